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


def noise_billing(state: State, figure: str) -> Billing:
    return Billing(msg("Noise roll"), billed(state, figure))


def takedown_billing(state: State, figure: str, guard: str) -> Billing:
    return Billing(pmsg("roll", "Takedown"), billed(state, figure), billed(state, guard))
