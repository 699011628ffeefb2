"""The infiltration's two dice in the tray."""

from game.core.state import State
from game.stealth.noise import NOISE_DIE
from game.stealth.takedown import TAKEDOWN_DIE
from game.view.cast import billed
from game.view.dice import DieLook, FaceLook
from game.view.message import msg, pmsg
from game.view.panels import Billing

LOOKS = {
    NOISE_DIE.name: DieLook("#6b4fa8", tuple(FaceLook(numeral=str(carry)) for carry in NOISE_DIE.readings)),
    TAKEDOWN_DIE.name: DieLook("#e9dfc6", tuple(FaceLook(pips=pips) for pips in range(1, 7))),
}


def noise_billing(state: State, figure: str, dice: int = 0) -> Billing:
    return Billing(msg("Noise roll"), billed(state, figure), pools=((LOOKS[NOISE_DIE.name],) * dice,))


def takedown_billing(state: State, figure: str, guard: str, *, rolled: bool = False) -> Billing:
    pools = ((LOOKS[TAKEDOWN_DIE.name],) * rolled,)
    return Billing(pmsg("roll", "Takedown"), billed(state, figure), billed(state, guard), pools)
