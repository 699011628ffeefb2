"""The infiltration's two dice in the tray."""

from game.core.state import State
from game.stealth.heist import Topic
from game.stealth.noise import NOISE_DIE
from game.stealth.takedown import NEEDS, TAKEDOWN_DIE
from game.view.cast import billed
from game.view.dice import DieLook, FaceLook
from game.view.luck import Measure, Roll, Tally
from game.view.message import msg, pmsg
from game.view.panels import Billing

LOOKS = {
    NOISE_DIE.name: DieLook("#6b4fa8", tuple(FaceLook(numeral=str(carry)) for carry in NOISE_DIE.readings)),
    TAKEDOWN_DIE.name: DieLook("#e9dfc6", tuple(FaceLook(pips=pips) for pips in range(1, 7))),
}


def luck(roll: Roll) -> list[Tally]:
    if roll.why.topic is Topic.NOISE:
        return [roll.each_die(Measure(msg("Noise"), "sound-waves", wanted=False), int)]
    return [roll.each_die(Measure(msg("Takedowns"), "knockout"), int)]


def noise_billing(state: State, figure: str, dice: int = 0) -> Billing:
    legend = (msg("The noise carries as many squares as the dice add up to."),)
    return Billing(msg("Noise roll"), billed(state, figure), pools=((LOOKS[NOISE_DIE.name],) * dice,), legend=legend)


def takedown_billing(state: State, figure: str, guard: str, *, rolled: bool = False) -> Billing:
    pools = ((LOOKS[TAKEDOWN_DIE.name],) * rolled,)
    legend = (msg("On {least} or more the guard falls. On less, the alarm rings.", least=NEEDS),)
    return Billing(pmsg("roll", "Takedown"), billed(state, figure), billed(state, guard), pools, legend)
