"""Where a fighter can walk, run, charge or retreat (HD-11, HD-18, HD-19)."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.board import Ground
from game.core.engagement import contact_squares, engaged_with
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import barred_doors, walk
from game.core.paths import Walker, Walks, stops, walks
from game.core.state import State, filled_by
from game.core.table import Table
from game.systems.hell_dorado.battle import activation_of, fighter_of
from game.systems.hell_dorado.events import MoveSpent, SetOff
from game.systems.hell_dorado.options import Gait

DOOR_COST = 1
SHORTEST_CHARGE = 3


class Route(NamedTuple):
    path: tuple[Square, ...]
    cost: float


def move_left(state: State, figure: Figure, gait: Gait) -> float:
    """In toises, once the doors that it has already handled are paid for."""
    move = fighter_of(state, figure).sheet.move
    return (2 * move if gait in (Gait.RUN, Gait.CHARGE) else move) - activation_of(state, figure).spent


def destinations(state: State, figure: Figure, gait: Gait) -> list[Square]:
    """Where the gait could take it, cheapest first. A run lists only the squares that are too far for a walk."""
    if gait is Gait.CHARGE:
        return list(_charges(state, figure))
    found = _ways(state, figure, gait)
    least = max(0, move_left(state, figure, Gait.WALK)) if gait is Gait.RUN else 0
    barred = contact_squares(state, figure, engaged_with(state, figure))
    free = stops(found.costs, figure.size, filled_by(state.allies_of(figure)))
    return [square for square in free if found.costs[square] > least and square not in barred]


def route(state: State, figure: Figure, gait: Gait, square: Square) -> Route:
    """The way to one of `destinations`."""
    if gait is Gait.CHARGE:
        return _charges(state, figure)[square]
    found = _ways(state, figure, gait)
    return Route(found.path_to(square), found.costs[square])


def walker_of(state: State, figure: Figure) -> Walker:
    """Every walk ends on coming into contact with an enemy that the fighter does not already engage."""
    engaged, enemies = engaged_with(state, figure), state.enemies_of(figure)
    locked = barred_doors(state, figure)
    halts = contact_squares(state, figure, [enemy for enemy in enemies if enemy not in engaged])
    return Walker(figure.size, Metric.MEASURED, filled_by(enemies) | locked, DOOR_COST, halts=halts)


def _ways(state: State, figure: Figure, gait: Gait) -> Walks:
    return walks(state.ground, (figure.square,), walker_of(state, figure), move_left(state, figure, gait))


def move(table: Table, figure: Figure, gait: Gait, square: Square) -> None:
    state = table.state
    path, cost = route(state, figure, gait, square)
    table.emit(SetOff(figure.id, gait, square))
    walk(table, figure, path)
    table.emit(MoveSpent(figure.id, cost))


def _charges(state: State, figure: Figure) -> dict[Square, Route]:
    contacts = contact_squares(state, figure, state.enemies_of(figure))
    others = filled_by([other for other in state.standing() if other.id != figure.id])
    return _clear_lines(state.ground, figure.footprint, contacts, others, move_left(state, figure, Gait.CHARGE))


@lru_cache(maxsize=256)
def _clear_lines(
    ground: Ground, base: Footprint, contacts: frozenset[Square], others: frozenset[Square], budget: float
) -> dict[Square, Route]:
    routes = {}
    for end in contacts:
        if SHORTEST_CHARGE <= math.dist(base.corner, end) <= budget:
            path = _straight_line(base.corner, end)
            steps = list(pairwise((base.corner, *path)))
            cost = sum(Metric.MEASURED.diagonal_step if a.x != b.x and a.y != b.y else 1 for a, b in steps)
            is_unhindered = cost <= budget and contacts.isdisjoint(path[:-1])
            if is_unhindered and all(_is_clear(ground, base.size, others, *step) for step in steps):
                routes[end] = Route(path, cost)
    return dict(sorted(routes.items(), key=lambda item: (item[1].cost, item[0])))


def _straight_line(start: Square, end: Square) -> tuple[Square, ...]:
    dx, dy = end.x - start.x, end.y - start.y
    count = max(abs(dx), abs(dy))
    return tuple(start.moved(round(dx * step / count), round(dy * step / count)) for step in range(1, count + 1))


def _is_clear(ground: Ground, size: int, others: frozenset[Square], start: Square, end: Square) -> bool:
    board = ground.board
    entered = set(Footprint(end, size).squares).difference(Footprint(start, size).squares)
    brushed = entered.union(*(Footprint(Square(*at), size).squares for at in ((start.x, end.y), (end.x, start.y))))
    is_open = board.passable.issuperset(brushed) and ground.closed.isdisjoint(brushed)
    return is_open and others.isdisjoint(entered) and board.slow.isdisjoint(entered)
