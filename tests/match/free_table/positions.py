"""Positions for the free table, on the carpet of the crossroads."""

from functools import cache

from game.core.geometry import Square
from game.match.free_table import casting
from game.match.free_table.skirmish import Skirmish
from game.match.free_table.tabletop import laid_out
from game.match.match import Match, Snapshot
from game.paths import MAPS
from game.storage.free_table.bare import bare_scenario
from game.storage.free_table.moulds import moulds_for
from game.systems.by_hand import Refereed
from game.systems.registry import SYSTEMS

REFEREED = [name for name, system in SYSTEMS.items() if isinstance(system.by_hand, Refereed)]
HERE, BESIDE, FAR_AWAY = Square(7, 6), Square(8, 6), Square(1, 3)


@cache
def bare(system):
    return bare_scenario(MAPS / "crossroads.tmx", SYSTEMS[system])


@cache
def moulds(system):
    return moulds_for(bare(system))


def lone_fighter(state, side):
    """The first profile of the library that suits the side, and makes one small figure."""
    suited = (it for it in moulds(state.setup.system).values() if not casting.flaws_of(state, it.sheet, side))
    wanted = (it for it in suited if (it.count, it.size) == (1, 1))
    if state.setup.sides[side].scripted:
        wanted = (it for it in wanted if casting.flaws_of(state, it.sheet, "blue"))
    return next(wanted)


def face_to_face(system, square=BESIDE):
    """A blue figure, and a red one on that square."""
    state = laid_out(bare(system).start)
    for side, place in ("blue", HERE), ("red", square):
        state = casting.add(state, lone_fighter(state, side), side, place).state
    return state, *state.figures.values()


def fought(state, attacker, defender, seed=1):
    """The first way of attacking, with every question at its default. Returns the table afterwards, and the events."""
    skirmish, answers = Skirmish(Match(Snapshot(state, seed)), attacker, defender), ()
    menu = None if skirmish.is_automatic else skirmish.ways()
    while menu:
        deed = next(deed for tool in menu.tools if not tool.slot.refusal and (deed := tool.deed()).possible)
        menu, answers = deed.opens and deed.opens(), deed.answers
    events = skirmish.advance(*answers)
    while not skirmish.over:
        events += skirmish.advance(skirmish.request.default)
    return skirmish.aftermath(), events
