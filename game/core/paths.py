"""Where a figure can walk, and at what cost (B-2, B-6)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.board import Board, Ground
from game.core.geometry import STEPS, Footprint, Metric, Square

_SURVEYED_AT_ONCE = 40


@dataclass(frozen=True, slots=True)
class Walker:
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


_step_table = lru_cache(maxsize=16)(_StepTable)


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
    table = _step_table(ground.board, walker.size)
    closed, blocked, diagonal_cost = ground.closed, walker.blocked, walker.metric.diagonal_step
    found = Walks({}, {})
    best: dict[Square, tuple[float, int]] = dict.fromkeys(starts, (0, 0))
    frontier: list[tuple[float, int, Square]] = sorted((0, 0, start) for start in starts)
    while frontier:
        cost, diagonals, square = heappop(frontier)
        if square in found.costs:
            continue
        found.costs[square] = cost
        if cost and square in walker.halts:
            continue
        for to, entered, diagonal, slow, doorways_entered, doorways_beside in table[square]:
            if to in found.costs or not blocked.isdisjoint(entered):
                continue
            if doorways_beside and not closed.isdisjoint(doorways_beside):
                continue
            total = cost + (diagonal_cost if diagonal else 1) * (2 if slow and walker.slowed else 1) + walker.burden
            if doorways_entered and not closed.isdisjoint(doorways_entered):
                if walker.door_cost is None:
                    continue
                total += walker.door_cost
            rank = (total, diagonals + diagonal)
            if total <= budget and (to not in best or rank < best[to]):
                best[to] = rank
                found.previous[to] = square
                heappush(frontier, (*rank, to))
    return found


def stops(reached: Iterable[Square], size: int, occupied: frozenset[Square]) -> list[Square]:
    """Those of the squares on which a figure of that size may end its move."""
    if size == 1:
        return [square for square in reached if square not in occupied]
    return [square for square in reached if occupied.isdisjoint(Footprint(square, size).squares)]
