"""Where a figure can walk, and at what cost (B-2, B-6)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.board import Board, Ground
from game.core.figures import Figure
from game.core.geometry import STEPS, Footprint, Metric, Square
from game.core.state import State, filled_by

_SURVEYED_AT_ONCE = 40
_A_DIAGONAL = 2**-24
"""A walk's rank is its cost plus this for each diagonal: too little to outweigh a cost, and exact in a float."""


class Walker(NamedTuple):
    """How something travels."""

    size: int = 1
    metric: Metric = Metric.COUNTED
    blocked: frozenset[Square] = frozenset()
    door_cost: int | None = None
    """What opening a closed door adds to the step. With `None`, closed doors block."""
    slowed: bool = True
    """Whether difficult ground costs double."""
    burden: int = 0
    """Added to every step."""
    halts: frozenset[Square] = frozenset()
    """A walk that reaches one of these squares goes no further."""


@dataclass(frozen=True, slots=True)
class Walks:
    """The cheapest walk to every square reached, cheapest first. A large figure's square is its corner."""

    costs: dict[Square, float]
    previous: dict[Square, Square]

    def path_to(self, square: Square) -> tuple[Square, ...]:
        """The squares entered on the way, the last being `square`."""
        path = []
        while square in self.previous:
            path.append(square)
            square = self.previous[square]
        return tuple(reversed(path))

    def start_of(self, square: Square) -> Square:
        while square in self.previous:
            square = self.previous[square]
        return square


class _Step(NamedTuple):
    to: Square
    entered: tuple[Square, ...]
    diagonal: bool
    slow: bool
    doorways_entered: frozenset[Square]
    doorways_beside: frozenset[Square]


class _StepTable(dict[Square, tuple[_Step, ...]]):
    """The steps that the terrain allows from each square, worked out on first use."""

    def __init__(self, board: Board, size: int) -> None:
        super().__init__()
        self._board = board
        self._size = size

    def __missing__(self, start: Square) -> tuple[_Step, ...]:
        board, left = self._board, self._filled(start)
        steps = []
        for dx, dy in STEPS:
            to = start.moved(dx, dy)
            entered = tuple(square for square in self._filled(to) if square not in left)
            beside = self._filled(start.moved(dx, 0)) + self._filled(start.moved(0, dy)) if dx and dy else ()
            if board.passable.issuperset(entered + beside):
                slow = not board.slow.isdisjoint(entered)
                doorways = board.doorways.intersection(entered), board.doorways.intersection(beside)
                steps.append(_Step(to, entered, bool(beside), slow, *doorways))
        self[start] = tuple(steps)
        return self[start]

    def _filled(self, corner: Square) -> tuple[Square, ...]:
        return Footprint(corner, self._size).squares


class _Fares(dict[Square, list[tuple[int, float, float, _Step]]]):
    """For one way of walking: the place that each step leads to, and what it adds to the rank and to the cost."""

    def __init__(self, board: Board, size: int, metric: Metric, slowed: bool, burden: int) -> None:
        super().__init__()
        self._steps, self._height = _step_table(board, size), board.height
        self._costs = {
            (diagonal, slow): (metric.diagonal_step if diagonal else 1) * (2 if slow and slowed else 1) + burden
            for diagonal in (False, True)
            for slow in (False, True)
        }

    def __missing__(self, start: Square) -> list[tuple[int, float, float, _Step]]:
        priced = ((step, self._costs[step.diagonal, step.slow]) for step in self._steps[start])
        self[start] = [(self.place(step.to), cost + step.diagonal * _A_DIAGONAL, cost, step) for step, cost in priced]
        return self[start]

    def place(self, square: Square) -> int:
        """Sorts as the squares do, and is quicker to compare and to look up."""
        return square.x * self._height + square.y


_step_table = lru_cache(maxsize=16)(_StepTable)
_fares = lru_cache(maxsize=16)(_Fares)


def survey(board: Board, sizes: Iterable[int]) -> Iterator[None]:
    """Work out the map's steps ahead of the first long walk, a few squares for each `next`."""
    for size in sizes:
        table = _step_table(board, size)
        for count, square in enumerate(board.passable, 1):
            table[square]
            if count % _SURVEYED_AT_ONCE == 0:
                yield


@lru_cache(maxsize=512)
def walks(ground: Ground, starts: tuple[Square, ...], walker: Walker, budget: float = math.inf) -> Walks:
    """Walk out from the nearest of `starts`. Of two equally cheap walks, the one with fewer diagonals wins."""
    return _search(ground, starts, walker, budget, None)


def walks_within(ground: Ground, starts: Iterable[Square], walker: Walker, area: frozenset[Square]) -> Walks:
    """The walks that never leave the area."""
    return _search(ground, tuple(start for start in starts if start in area), walker, math.inf, area)


def _search(
    ground: Ground, starts: tuple[Square, ...], walker: Walker, budget: float, area: frozenset[Square] | None
) -> Walks:
    board, closed, blocked, halts, door_cost = *ground, walker.blocked, walker.halts, walker.door_cost
    fares = _fares(board, walker.size, walker.metric, walker.slowed, walker.burden)
    # The rank to beat, by place. Nothing beats 0, which keeps the walk off its starts and inside the area.
    best = [math.inf if area is None else 0] * (board.width * board.height)
    for square in area or ():
        best[fares.place(square)] = math.inf
    for square in filter(board.__contains__, starts):
        best[fares.place(square)] = 0
    costs: dict[Square, float] = {}
    previous: dict[Square, Square] = {}
    frontier: list[tuple[float, int, Square, float]] = sorted((0.0, fares.place(it), it, 0) for it in starts)
    while frontier:
        rank, _, square, cost = heappop(frontier)
        if square in costs:
            continue
        costs[square] = cost
        if cost >= budget or (halts and cost and square in halts):
            continue
        for place, weight, fare, step in fares[square]:
            # Most steps are no improvement, so that is tested before anything else.
            if rank + weight >= best[place]:
                continue
            to, entered, _, _, doorways_entered, doorways_beside = step
            if not blocked.isdisjoint(entered) or (doorways_beside and not closed.isdisjoint(doorways_beside)):
                continue
            toll = 0
            if doorways_entered and not closed.isdisjoint(doorways_entered):
                if door_cost is None or rank + weight + door_cost >= best[place]:
                    continue
                toll = door_cost
            if (total := cost + fare + toll) <= budget:
                best[place], previous[to] = rank + weight + toll, square
                heappush(frontier, (best[place], place, to, total))
    return Walks(costs, previous)


def stops(reached: Iterable[Square], size: int, occupied: frozenset[Square]) -> list[Square]:
    """Those of the squares on which a figure of that size may end its move."""
    if size == 1:
        return [square for square in reached if square not in occupied]
    return [square for square in reached if occupied.isdisjoint(Footprint(square, size).squares)]


def moves_of(state: State, figure: Figure, found: Walks) -> list[Square]:
    """Where the figure may end one of these walks, cheapest first: not on an ally, nor where it stands."""
    free = stops(found.costs, figure.size, filled_by(state.allies_of(figure)))
    return [square for square in free if square != figure.square]
