"""What the intruders know (I-13)."""

from dataclasses import replace
from functools import lru_cache

from game.core.board import Board, Ground
from game.core.figures import Figure, Status
from game.core.fixtures import Chest
from game.core.geometry import Facing, Metric, Square
from game.core.sight import field_of_view
from game.core.state import State, amend
from game.core.table import Table
from game.stealth.events import Looked
from game.stealth.heist import Guard, Heist, Mood, on_duty

SIGHT = 16
"""As far as the keenest guard notices, so that whoever can see an intruder is seen in return."""
FOOTSTEPS_CARRY = 6
_NOWHERE = Square(-1, -1)


def in_sight(state: State) -> frozenset[Square]:
    heist, ground = state.part(Heist), state.ground
    eyes: list[Square] = []
    for figure in state.standing(heist.side):
        eyes += figure.footprint.squares
        if keyhole := heist.intruders[figure.id].peeking:
            eyes.append(keyhole)
    return _seen_from(ground, tuple(eyes))


@lru_cache(maxsize=32)
def _seen_from(ground: Ground, eyes: tuple[Square, ...]) -> frozenset[Square]:
    return frozenset[Square]().union(*(field_of_view(ground, eye, SIGHT) for eye in eyes))


def look(table: Table) -> None:
    """Bring what the intruders know up to date."""
    if news := survey(table.state):
        table.emit(news)


def survey(state: State) -> Looked | None:
    """What the intruders see and hear now, if it differs from what they knew. An alerted guard gives itself away."""
    heist = state.part(Heist)
    if not heist.fogged:
        return None
    visible, intruders = in_sight(state), state.standing(heist.side)
    sighted, footsteps = set(), set()
    for guard in on_duty(state):
        if heist.guards[guard.id].mood is Mood.ALERTED or not visible.isdisjoint(guard.footprint.squares):
            sighted.add(guard.id)
        elif any(Metric.COUNTED.distance(guard.footprint, ear.footprint) <= FOOTSTEPS_CARRY for ear in intruders):
            footsteps.add(guard.square)
    discovered = visible - heist.explored
    if not discovered and sighted == heist.sighted and footsteps == heist.footsteps:
        return None
    news = bool(discovered or sighted - heist.sighted or footsteps - heist.footsteps)
    return Looked(discovered, frozenset(sighted), frozenset(footsteps), news)


def known_guards(state: State) -> list[Figure]:
    heist = state.part(Heist)
    return [guard for guard in on_duty(state) if not heist.fogged or guard.id in heist.sighted]


def unexplored(state: State) -> frozenset[Square]:
    heist = state.part(Heist)
    return _left_to_explore(state.setup.board, heist.explored) if heist.fogged else frozenset()


@lru_cache(maxsize=8)
def _left_to_explore(board: Board, explored: frozenset[Square]) -> frozenset[Square]:
    return board.passable - explored


def as_known(state: State) -> State:
    """A copy for previews and bots, without the guards who are out of sight or the contents of closed chests."""
    known = state.copy()
    for chest in state.fixtures_of(Chest):
        known.fixtures[chest.id] = replace(chest, contents=())
    heist = known.find_part(Heist)
    if heist and heist.fogged:
        for guard in on_duty(state):
            if guard.id not in heist.sighted:
                amend(known.figures, guard.id, status=Status.WAITING, square=_NOWHERE, facing=Facing.SOUTH)
                heist.guards[guard.id] = Guard(heist.guards[guard.id].traits, (_NOWHERE,))
    return known
