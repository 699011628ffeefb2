"""Doors, locks, chests, levers and exits, which work alike in every phase (B-10 to B-15). Each phase sets the costs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum

from game.core.events import DoorMoved, Left, LeverPulled, Stepped, Took, Unlocked
from game.core.figures import Figure
from game.core.fixtures import Chest, Container, Door, Fixture, Lever
from game.core.geometry import Square
from game.core.objectives import missing_prize
from game.core.sight import contact_corners
from game.core.state import State, filled_by
from game.core.table import Option, Refusal, Table


@dataclass(frozen=True, slots=True)
class Handle(Option):
    fixture: str


@dataclass(frozen=True, slots=True)
class Swing(Handle):
    """Open or close a door."""


@dataclass(frozen=True, slots=True)
class Force(Handle):
    pass


@dataclass(frozen=True, slots=True)
class Use(Handle):
    pass


@dataclass(frozen=True, slots=True)
class Drink(Option):
    item: str


@dataclass(frozen=True, slots=True)
class Leave(Option):
    pass


@dataclass(frozen=True, slots=True)
class GoTo(Option):
    """The last stage of anything that is aimed at a square."""

    square: Square


@dataclass(frozen=True, slots=True)
class EndTurn(Option):
    pass


class Obstacle(Enum):
    TOO_DEAR = "too_dear"
    DOORWAY_OCCUPIED = "doorway_occupied"
    PRIZE_MISSING = "prize_missing"
    NO_ROOM = "no_room"


def too_dear(cost: int, points: int) -> Refusal | None:
    return Refusal(Obstacle.TOO_DEAR, cost) if cost > points else None


def handling_options(
    state: State, figure: Figure, costs: Mapping[type[Option], int], points: int
) -> dict[Option, Refusal | None]:
    """What the figure could do with the objects round it, each with what prevents it."""
    candidates: dict[Option, Refusal | None] = {}
    for fixture in within_reach(state, figure):
        if option := way_to_handle(figure, fixture):
            candidates[option] = _blocked(state, fixture) or too_dear(costs[type(option)], points)
    if not state.setup.exits.isdisjoint(figure.footprint.squares):
        prize = missing_prize(state, figure.side)
        candidates[Leave()] = Refusal(Obstacle.PRIZE_MISSING, subject=prize) if prize else None
    return candidates


def within_reach(state: State, figure: Figure) -> Iterator[Fixture]:
    around = contact_corners(state.ground, 1, figure.footprint)
    return (it for it in state.fixtures.values() if it.square in around)


def way_to_handle(figure: Figure, fixture: Fixture) -> Handle | None:
    """How this figure would deal with the object, if anything is left to do with it."""
    match fixture:
        case Door(open=True):
            return Swing(fixture.id)
        case Door(locked=True) | Chest(locked=True) if fixture.key not in figure.carrying:
            return Force(fixture.id)
        case Door():
            return Swing(fixture.id)
        case Lever(pulled=False) | Container(emptied=False):
            return Use(fixture.id)
    return None


def handle(table: Table, figure: Figure, option: Handle | Leave) -> None:
    if isinstance(option, Leave):
        table.emit(Left(figure.id))
        return
    fixture = table.state.fixtures[option.fixture]
    match fixture:
        case Door(locked=True, open=False) | Chest(locked=True):
            table.emit(Unlocked(figure.id, fixture.id, forced=isinstance(option, Force)))
    match fixture:
        case Door():
            table.emit(DoorMoved(figure.id, fixture.id, open=not fixture.open))
        case Lever():
            table.emit(LeverPulled(figure.id, fixture.id))
        case Container():
            table.emit(Took(figure.id, fixture.id, fixture.contents, surprise=isinstance(fixture, Chest)))


def barred_doors(state: State, figure: Figure) -> frozenset[Square]:
    """The doors that the figure would have to force."""
    return frozenset(door.square for door in state.fixtures_of(Door) if isinstance(way_to_handle(figure, door), Force))


def walk(table: Table, figure: Figure, path: Iterable[Square]) -> None:
    """The figure opens the closed doors on its way."""
    for step in path:
        for door in table.state.closed_doors_on(figure.at(step).squares):
            handle(table, figure, Swing(door.id))
        table.emit(Stepped(figure.id, step))


def doorway_is_occupied(state: State, door: Door) -> bool:
    """A fallen figure blocks no walk, but it does keep a door from closing."""
    return door.square in filled_by([figure for figure in state.figures.values() if figure.standing or figure.fallen])


def _blocked(state: State, fixture: Fixture) -> Refusal | None:
    if isinstance(fixture, Door) and fixture.open and doorway_is_occupied(state, fixture):
        return Refusal(Obstacle.DOORWAY_OCCUPIED)
    return None
