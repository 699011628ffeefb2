"""What the intruders know (I-13)."""

from dataclasses import replace
from functools import lru_cache

from game.core.board import Board, Ground
from game.core.figures import Figure, Status
from game.core.fixtures import Chest, Door
from game.core.geometry import STEPS, Facing, Footprint, Metric, Square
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
        elif _is_heard(guard.footprint, intruders):
            footsteps.add(guard.square)
    discovered = visible - heist.explored
    doors = frozenset(door.id for door in _misremembered(state) if is_noticed(state, door.id))
    if not (discovered or doors) and sighted == heist.sighted and footsteps == heist.footsteps:
        return None
    news = bool(discovered or doors or sighted - heist.sighted or footsteps - heist.footsteps)
    return Looked(discovered, frozenset(sighted), frozenset(footsteps), news, doors)


def is_noticed(state: State, door: str) -> bool:
    """Whether the intruders would see or hear it move. A door is seen with the floor beside it (I-28)."""
    heist, square = state.part(Heist), state.fixtures[door].square
    if not heist.fogged or _is_heard(Footprint(square), state.standing(heist.side)):
        return True
    return not in_sight(state).isdisjoint(square.moved(*step) for step in STEPS)


def as_remembered(state: State) -> State:
    """For the picture only: each door is as the intruders last knew it."""
    remembered = state.copy()
    for door in _misremembered(state) if state.part(Heist).fogged else ():
        amend(remembered.fixtures, door.id, open=not door.open)
    return remembered


def _misremembered(state: State) -> list[Door]:
    """A map that is reloaded may have lost some of them."""
    fixtures = map(state.fixtures.get, state.part(Heist).swung_unnoticed)
    return [door for door in fixtures if isinstance(door, Door)]


def _is_heard(source: Footprint, intruders: list[Figure]) -> bool:
    return any(Metric.COUNTED.distance(source, ear.footprint) <= FOOTSTEPS_CARRY for ear in intruders)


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
    """A copy for previews and bots, without the guards who are out of sight or to come, or what chests hold."""
    known = state.copy()
    for chest in state.fixtures_of(Chest):
        known.fixtures[chest.id] = replace(chest, contents=())
    heist = known.find_part(Heist)
    if heist and heist.fogged:
        for guard in (state.figures[name] for name in heist.guards):
            if guard.id not in heist.sighted and not guard.fallen:
                amend(known.figures, guard.id, status=Status.WAITING, square=_NOWHERE, facing=Facing.SOUTH)
                heist.guards[guard.id] = Guard(heist.guards[guard.id].traits, (_NOWHERE,))
    return known
