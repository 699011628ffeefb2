"""Squares, the eight directions, and the two ways to measure (B-1, B-3)."""

import math
from enum import Enum
from functools import lru_cache
from typing import NamedTuple


class Square(NamedTuple):
    """Column and row, from the north-west corner."""

    x: int
    y: int

    def moved(self, dx: int, dy: int) -> "Square":
        return Square(self.x + dx, self.y + dy)

    @property
    def reading_order(self) -> tuple[int, int]:
        return self.y, self.x


class Facing(Enum):
    """Listed clockwise."""

    NORTH = "north"
    NORTH_EAST = "north_east"
    EAST = "east"
    SOUTH_EAST = "south_east"
    SOUTH = "south"
    SOUTH_WEST = "south_west"
    WEST = "west"
    NORTH_WEST = "north_west"

    @property
    def step(self) -> tuple[int, int]:
        return STEPS[_CLOCKWISE.index(self)]

    def turned(self, eighths: int) -> "Facing":
        return _CLOCKWISE[(_CLOCKWISE.index(self) + eighths) % 8]

    @staticmethod
    def towards(start: Square, end: Square) -> "Facing":
        """The direction nearest to the line from `start` to `end`."""
        bearing = math.atan2(end.x - start.x, start.y - end.y)
        return _CLOCKWISE[round(bearing / (math.pi / 4)) % 8]


_CLOCKWISE = tuple(Facing)
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Footprint(NamedTuple):
    """The squares that a figure fills: `size` a side, from its north-west `corner`."""

    corner: Square
    size: int = 1

    @property
    def squares(self) -> tuple[Square, ...]:
        return (self.corner,) if self.size == 1 else _block(self)

    def corners_within(self, distance: int, size: int) -> tuple[Square, ...]:
        """Where a base of that size would be no more than `distance` columns and rows away, row by row."""
        span = range(-distance - size + 1, distance + self.size)
        return tuple(self.corner.moved(dx, dy) for dy in span for dx in span)

    def gap(self, other: "Footprint") -> tuple[int, int]:
        """The columns and rows from one to the other, between their nearest squares."""
        (x, y), size = self
        (other_x, other_y), other_size = other
        across = other_x - x - size + 1 if other_x > x else x - other_x - other_size + 1
        down = other_y - y - size + 1 if other_y > y else y - other_y - other_size + 1
        return across if across > 0 else 0, down if down > 0 else 0


@lru_cache(maxsize=2048)
def _block(base: Footprint) -> tuple[Square, ...]:
    return tuple(base.corner.moved(dx, dy) for dy in range(base.size) for dx in range(base.size))


class Metric(Enum):
    COUNTED = "counted"
    MEASURED = "measured"

    @property
    def diagonal_step(self) -> float:
        return 1 if self is Metric.COUNTED else 1.5

    def distance(self, one: Footprint, other: Footprint) -> float:
        gap = one.gap(other)
        return max(gap) if self is Metric.COUNTED else math.hypot(*gap)
