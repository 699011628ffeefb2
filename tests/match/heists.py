"""A small theft: `A` stands on the exit with the relic, and the guard `b` is walled off."""

from game.core.geometry import Facing
from game.core.objectives import Steal
from game.core.setup import Item, Phase
from game.core.words import Words
from game.stealth.heist import Guard, Heist, Intruder, Traits
from tests.support.boards import FOES, HEROES
from tests.systems.malhya.skirmish import skirmish

ITEMS = {"relic": Item(Words.of("Relic")), "gold": Item(Words.of("Gold"), treasure=True)}


def theft(picture="A.#b", changes=None, heist=None, **details):
    usual = {"starts_in": Phase.INFILTRATION, "items": ITEMS, "winner_at_limit": FOES}
    state = skirmish(
        picture,
        under={"A": ">"},
        objectives={HEROES: [Steal("relic")]},
        changes={"A": {"carrying": ("relic",)}} | (changes or {}),
        **usual | details,
    )
    if state.phase is Phase.INFILTRATION:
        guards = {"b": Guard(Traits(), (state.figures["b"].square,), (Facing.SOUTH,))}
        state.parts += (Heist(HEROES, {"A": Intruder(Traits())}, guards, **heist or {}),)
    state.phase = Phase.BRIEFING
    return state
