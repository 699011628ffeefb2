"""Which squares a shape stands on. Every length here is in squares."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from game.core.geometry import Square

Point: TypeAlias = tuple[float, float]
Run: TypeAlias = tuple[int, range]
"""A row, and columns side by side in it."""


def square_at(point: Point) -> Square:
    return Square(math.floor(_steady(point[0])), math.floor(_steady(point[1])))


def middle(polygon: Sequence[Point]) -> Point:
    """The middle of the widest stretch at half height: the centre of a regular shape, and inside any other."""
    xs, ys = zip(*polygon, strict=True)
    y = (min(ys) + max(ys)) / 2
    left, right = max(_stretches(polygon, y), key=lambda ends: ends[1] - ends[0], default=(min(xs), max(xs)))
    return _steady((left + right) / 2), _steady(y)


def halfway(line: Sequence[Point]) -> Point:
    to_go = sum(math.dist(start, end) for start, end in pairwise(line)) / 2
    for start, end in pairwise(line):
        length = math.dist(start, end)
        if to_go < length:
            share = to_go / length
            return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        to_go -= length
    return line[-1]


def covered(polygon: Sequence[Point], grid_size: tuple[int, int]) -> Iterator[Run]:
    """The squares whose centre is inside. A centre on an edge counts for the shape to its right or below it."""
    width, height = grid_size
    ys = [y for _, y in polygon]
    for row in _centres_between(min(ys), max(ys), height):
        for left, right in _stretches(polygon, row + 0.5):
            if columns := _centres_between(left, right, width):
                yield row, columns


def crossed(line: Sequence[Point], grid_size: tuple[int, int]) -> Iterator[Run]:
    """The squares that a line passes through. Touching a corner is not enough."""
    width, height = grid_size
    for start, end in pairwise(line):
        top, bottom = sorted((start[1], end[1]))
        for row in _squares_between(top, bottom, height):
            if top == bottom:
                xs = start[0], end[0]
            else:
                xs = _x_at(max(top, row), start, end), _x_at(min(bottom, row + 1), start, end)
            if columns := _squares_between(min(xs), max(xs), width):
                yield row, columns


def tracing_steps(outline: Sequence[Point], grid_size: tuple[int, int]) -> float:
    """About what it costs to find a shape's squares: each of its rows is filled, and tried against every edge."""
    width, height = (
        min(max(axis) - min(axis) + 1, side) for axis, side in zip(zip(*outline, strict=True), grid_size, strict=True)
    )
    return height * (width + len(outline))


def _stretches(polygon: Sequence[Point], y: float) -> Iterator[tuple[float, float]]:
    """Where a horizontal line enters and leaves the polygon."""
    edges = pairwise((*polygon, polygon[0]))
    xs = sorted(_x_at(y, start, end) for start, end in edges if (start[1] <= y) != (end[1] <= y))
    return zip(xs[::2], xs[1::2], strict=True)


def _x_at(y: float, start: Point, end: Point) -> float:
    return _steady(start[0] + (end[0] - start[0]) * (y - start[1]) / (end[1] - start[1]))


def _centres_between(low: float, high: float, count: int) -> range:
    return range(max(0, math.ceil(low - 0.5)), min(count, math.ceil(high - 0.5)))


def _squares_between(low: float, high: float, count: int) -> range:
    first = math.floor(low)
    return range(max(0, first), min(count, max(first + 1, math.ceil(high))))


def _steady(length: float) -> float:
    """Without the rounding error that would put 2.9999999 in the wrong square."""
    return round(length, 6)
