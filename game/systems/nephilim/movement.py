"""Where a fighter can go, and at what pace (NE-7, NE-19)."""

from itertools import takewhile

from game.core.distances import distances_from
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.handling import barred_doors, walk
from game.core.paths import Walker, Walks, stops, walks
from game.core.state import State, filled_by
from game.core.table import Table
from game.core.tape import TapeTable
from game.systems.nephilim.battle import fighter_of, rules_of, turn_of
from game.systems.nephilim.events import MoveSpent, SetOff
from game.systems.nephilim.options import Pace

DOOR_COST = 1
_SIMPLIFIED = {Pace.WALK: 5, Pace.SPRINT: 30}


def allowances(state: State, figure: Figure) -> dict[Pace, int]:
    """The metres of a whole turn at each pace, slowest first."""
    if rules_of(state).simplified:
        return _SIMPLIFIED
    move = fighter_of(state, figure).initiative
    return {Pace.WALK: move, Pace.DOUBLE: 2 * move, Pace.SPRINT: 3 * move}


def pace_so_far(state: State, figure: Figure) -> Pace:
    if not (spent := turn_of(state, figure).spent):
        return Pace.WALK
    return next((pace for pace, metres in allowances(state, figure).items() if spent <= metres), Pace.SPRINT)


def move_left(state: State, figure: Figure, pace: Pace) -> float:
    return allowances(state, figure)[pace] - turn_of(state, figure).spent


def destinations(state: State, figure: Figure, pace: Pace) -> list[Square]:
    """The squares that take this pace and no slower one, cheapest first."""
    costs, least = _ways(state, figure, pace).costs, _slower_move_left(state, figure, pace)
    reached = takewhile(lambda square: costs[square] > least, reversed(costs))
    return stops(reached, figure.size, filled_by(state.allies_of(figure)))[::-1]


def has_room(state: State, figure: Figure, pace: Pace) -> bool:
    """Whether there is any destination, without listing them."""
    allies = filled_by(state.allies_of(figure))
    ways = distances_from(state.ground, (figure.square,), walker_of(state, figure))
    reached = ways.beyond(_slower_move_left(state, figure, pace), move_left(state, figure, pace))
    return any(stops([square], figure.size, allies) for square in reached)


def _slower_move_left(state: State, figure: Figure, pace: Pace) -> float:
    paces = list(allowances(state, figure))
    slower = paces[: paces.index(pace)]
    return max(0, move_left(state, figure, slower[-1])) if slower else 0


def walker_of(state: State, figure: Figure) -> Walker:
    blocked = filled_by(state.enemies_of(figure)) | barred_doors(state, figure)
    return Walker(figure.size, Metric.MEASURED, blocked, DOOR_COST)


def _ways(state: State, figure: Figure, pace: Pace) -> Walks:
    return walks(state.ground, (figure.square,), walker_of(state, figure), move_left(state, figure, pace))


def route(state: State, figure: Figure, pace: Pace, square: Square) -> tuple[tuple[Square, ...], float]:
    """The way to one of `destinations`, and its metres."""
    found = _ways(state, figure, pace)
    return found.path_to(square), found.costs[square]


def move(table: Table, figure: Figure, pace: Pace, square: Square) -> None:
    path, metres = route(table.state, figure, pace, square)
    table.emit(SetOff(figure.id, pace, square))
    walk(table, figure, path)
    table.emit(MoveSpent(figure.id, metres))


def after_move(state: State, figure: Figure, pace: Pace, square: Square) -> State:
    """A copy of the state in which the fighter has made this move, for previews and bots."""
    table = TapeTable(state.copy(), (), 0)
    move(table, figure, pace, square)
    return table.state
