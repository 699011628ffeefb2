"""Sets of squares as the bits of one number, so that a whole crowd of squares takes a step in a few operations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from game.core.board import Board, Ground
from game.core.geometry import STEPS, Footprint, Square
from game.core.paths import Walker

Bits: TypeAlias = int
_Offsets: TypeAlias = frozenset[Square]


class Grid:
    """A board for figures of one size, row after row. Blank bits end each row, so that no step wraps round."""

    def __init__(self, board: Board, size: int) -> None:
        self._width, self._height = board.width, board.height
        self.row = board.width + size
        self.whole = (1 << self.row * board.height) - 1
        self.impassable = self.whole ^ self.bits(board.passable)
        self.slow = self.bits(board.slow)

    def bits(self, squares: Iterable[Square]) -> Bits:
        """Those that are off the board are left out."""
        width, height, row, bits = self._width, self._height, self.row, 0
        for x, y in squares:
            if 0 <= x < width and 0 <= y < height:
                bits |= 1 << y * row + x
        return bits

    def squares(self, bits: Bits) -> Iterator[Square]:
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            yield Square(place % self.row, place // self.row)

    def moved(self, bits: Bits, dx: int, dy: int) -> Bits:
        shift = dy * self.row + dx
        return bits << shift if shift > 0 else bits >> -shift

    def touching(self, bits: Bits, offsets: _Offsets) -> Bits:
        """The squares that have one of these at one of the offsets."""
        return reduce(or_, (self.moved(bits, -dx, -dy) for dx, dy in offsets), 0) if bits else 0

    def clear_of(self, bits: Bits, offsets: _Offsets) -> Bits:
        """The squares that have, at each of the offsets, a square of the board that is not one of these."""
        free, clear = self.whole ^ bits, self.whole
        for dx, dy in offsets:
            clear &= self.moved(free, -dx, -dy)
        return clear


class Strides(NamedTuple):
    """The steps that cost the same wherever they end. For a small figure that counts squares, that is all eight."""

    lift: int
    """A shift to the left, after which every step is a shift to the right."""
    forwards: tuple[tuple[int, Bits], ...]
    """Each step's shift, and where it may end."""
    backwards: tuple[tuple[int, Bits], ...]
    """The shift that undoes it, and where it may start."""
    prices: tuple[tuple[float, Bits], ...]
    """Each cost, and the squares on which a step ends at that cost."""

    def after(self, bits: Bits) -> Bits:
        return _shifted(bits << self.lift, self.forwards)

    def before(self, bits: Bits) -> Bits:
        return _shifted(bits << self.lift, self.backwards)


def _shifted(lifted: Bits, steps: tuple[tuple[int, Bits], ...]) -> Bits:
    reached = 0
    for shift, allowed in steps:
        reached |= lifted >> shift & allowed
    return reached


grid_of = lru_cache(maxsize=16)(Grid)


@lru_cache(maxsize=32)
def strides_of(ground: Ground, walker: Walker) -> tuple[Strides, ...]:
    """The steps of `paths.walks` (B-2, B-6). `halts` are left to the search."""
    grid = grid_of(ground.board, walker.size)
    closed = grid.bits(ground.closed & ground.board.doorways)
    barred = grid.impassable | grid.bits(walker.blocked) | (closed if walker.door_cost is None else 0)
    lift, alike = grid.row + 1, defaultdict(list)
    for (dx, dy), entered, beside in _shapes(walker.size):
        ends = grid.clear_of(barred, entered) & grid.clear_of(grid.impassable | closed, beside)
        shift, length = dy * grid.row + dx, walker.metric.diagonal_step if beside else 1
        alike[entered, length].append(((lift - shift, ends), (lift + shift, grid.moved(ends, -dx, -dy))))
    return tuple(
        Strides(lift, tuple(it for it, _ in steps), tuple(it for _, it in steps), _prices(grid, walker, closed, *kind))
        for kind, steps in alike.items()
    )


def _prices(
    grid: Grid, walker: Walker, closed: Bits, entered: _Offsets, length: float
) -> tuple[tuple[float, Bits], ...]:
    slow = grid.touching(grid.slow, entered) if walker.slowed else 0
    doors = grid.touching(closed, entered) if walker.door_cost else 0
    return tuple(
        (fare + walker.burden + toll, squares)
        for fare, ground in ((length, grid.whole ^ slow), (2 * length, slow))
        for toll, way in ((0, grid.whole ^ doors), (walker.door_cost or 0, doors))
        if (squares := ground & way)
    )


@lru_cache(maxsize=8)
def _shapes(size: int) -> tuple[tuple[tuple[int, int], _Offsets, _Offsets], ...]:
    """Each step, the squares that it enters, and those that a diagonal brushes: all from the corner that it ends on."""

    def filled(x: int, y: int) -> _Offsets:
        return frozenset(Footprint(Square(x, y), size).squares)

    return tuple(
        ((dx, dy), filled(0, 0) - filled(-dx, -dy), filled(-dx, 0) | filled(0, -dy) if dx and dy else frozenset())
        for dx, dy in STEPS
    )
