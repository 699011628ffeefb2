"""Where a beaten group is pushed back to (MU-7, MU-16)."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from statistics import fmean

from game.core.board import Board, Ground
from game.core.geometry import Footprint, Metric, Square
from game.core.paths import Walker, stops, walks
from game.core.state import State
from game.core.templates import Point, centre_of
from game.core.terrain import Terrain
from game.systems.muthos.battle import move_of
from game.systems.muthos.formation import Route
from game.systems.muthos.layout import Layout, Stand, filled, layout_of
from game.systems.muthos.melee import Melee

_MARGIN = 12
"""The open ground imagined round the map, as wide as the longest move."""
_SWERVE = 0.5
"""What a square off the straight line counts against a square along it."""


@dataclass(frozen=True, slots=True)
class Rout:
    group: str
    heading: Point
    """Of length 1."""
    routes: tuple[Route, ...]
    """Those of the figures that can move, as far as the edge of the map."""
    leaves_table: bool


def rout_of(state: State, melee: Melee, group: str) -> Rout:
    """What would happen to a group of this melee if it were pushed back now."""
    return _pushed(layout_of(state), group, move_of(state, group), heading_of(state, melee, group))


def heading_of(state: State, melee: Melee, group: str) -> Point:
    """Straight away from its opponents, and of length 1."""
    front = [member.id for member in melee.band(group).front]
    ours = _middle(state, front)
    theirs = _middle(state, list(dict.fromkeys(other for figure in front for other in melee.opponents_of(figure))))
    away = Point(ours.x - theirs.x, ours.y - theirs.y)
    if not any(away):
        away = Point(*state.figures[front[0]].facing.turned(4).step)
    length = math.hypot(*away)
    return Point(away.x / length, away.y / length)


def _middle(state: State, figures: list[str]) -> Point:
    centres = [centre_of(state.figures[figure].footprint) for figure in figures]
    return Point(fmean(centre.x for centre in centres), fmean(centre.y for centre in centres))


@lru_cache(maxsize=256)
def _pushed(layout: Layout, group: str, budget: int, heading: Point) -> Rout:
    board, routes, leaves = layout.ground.board, [], False
    for stand in sorted(layout.of(group), key=lambda it: -_along(heading, *it.base.corner)):
        path = _flight(layout, stand, budget, heading)
        on_board = _up_to_the_edge(board, stand.base.size, path)
        leaves |= on_board != path
        if on_board:
            routes.append(Route(stand.id, on_board))
        if path:
            layout = layout.with_moved(stand.at(path[-1]))
    return Rout(group, heading, tuple(routes), leaves)


def _flight(layout: Layout, stand: Stand, budget: int, heading: Point) -> tuple[Square, ...]:
    """The walk that goes furthest along the heading, out of contact if it can. It may run off the map."""
    enemies, (start, size) = layout.enemies(stand.side), stand.base
    ground = Ground(_with_margin(layout.ground.board), _shifted(layout.ground.closed))
    walker = Walker(size, Metric.MEASURED, _shifted(filled(enemies)))
    origin = start.moved(_MARGIN, _MARGIN)
    found, contact = walks(ground, (origin,), walker, budget), _shifted(layout.beside(stand, enemies))

    def gain(square: Square) -> float:
        dx, dy = square.x - origin.x, square.y - origin.y
        return round(_along(heading, dx, dy) - _SWERVE * abs(_along(heading, -dy, dx)), 6)

    ahead = [square for square in stops(found.costs, size, _shifted(layout.taken(but=stand))) if gain(square) > 0]
    end = max(ahead, key=lambda square: (square not in contact, gain(square)), default=origin)
    return tuple(square.moved(-_MARGIN, -_MARGIN) for square in found.path_to(end))


def _up_to_the_edge(board: Board, size: int, path: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(takewhile(lambda corner: all(square in board for square in Footprint(corner, size).squares), path))


def _along(heading: Point, dx: float, dy: float) -> float:
    return heading.x * dx + heading.y * dy


def _shifted(squares: frozenset[Square]) -> frozenset[Square]:
    return frozenset(square.moved(_MARGIN, _MARGIN) for square in squares)


@lru_cache(maxsize=4)
def _with_margin(board: Board) -> Board:
    side = (Terrain.FLOOR,) * _MARGIN
    band = ((Terrain.FLOOR,) * (board.width + 2 * _MARGIN),) * _MARGIN
    return Board((*band, *(side + row + side for row in board.rows), *band), _shifted(board.doorways))
