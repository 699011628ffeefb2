"""Shapes and patterns that several tilesets draw with."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from .canvas import Canvas, Point
from .fields import TILE, Field, overlap, union

_CELLS = ((8, 12), (44, 4), (74, 22), (30, 38), (60, 50), (4, 54), (34, 74), (72, 80))


def plates(canvas: Canvas, centres: Sequence[Point]) -> list[Field]:
    """For each centre, the shape that is nearer to it than to any other, with wavering edges."""
    x, y = canvas.x + canvas.noise(22) * 1.5, canvas.y + canvas.noise(22) * 1.5
    squares = {centre: (x - centre[0]) ** 2 + (y - centre[1]) ** 2 for centre in centres}
    return [
        overlap(*((squares[own] - squares[other]) / (2 * math.dist(own, other)) for other in centres if other != own))
        for own in centres
    ]


def scatter(canvas: Canvas, count: int, spread: float) -> list[Point]:
    """Points strewn evenly round the middle of the tile, from the outside in."""
    start = canvas.random.uniform(0, math.tau)
    polar = (
        (start + number * 2.4 + canvas.random.uniform(-0.3, 0.3), spread * math.sqrt((number - 0.5) / count))
        for number in range(count, 0, -1)
    )
    return [(48 + math.cos(angle) * reach, 48 + math.sin(angle) * reach) for angle, reach in polar]


def horn(canvas: Canvas, root: Point, bend: Point, tip: Point, width: float) -> Field:
    """A curve that leans towards `bend` and tapers to a point."""
    parts = np.linspace(0, 1, 13)[:, None]
    points = (1 - parts) ** 2 * root + 2 * parts * (1 - parts) * bend + parts**2 * tip
    return union(*(canvas.line(ends, width * (1 - (step / 12) ** 1.5)) for step, ends in enumerate(pairwise(points))))


def cells(canvas: Canvas, waver: float) -> tuple[Field, Field]:
    """A net of cells that runs on from tile to tile: the distance to their edges, and a number from -1 to 1 each."""
    x, y = canvas.x + canvas.varied_noise(70) * waver, canvas.y + canvas.varied_noise(71) * waver
    near = np.array([np.hypot((x - cx + 48) % TILE - 48, (y - cy + 48) % TILE - 48) for cx, cy in _CELLS])
    nearest, second = np.sort(near, axis=0)[:2]
    return (second - nearest) / 2, np.sin(near.argmin(0) * 2.4)


def stripes(along: Field, period: float, width: float) -> Field:
    """Bands centred wherever `along` is a multiple of the period."""
    return np.asarray(np.abs((along + period / 2) % period - period / 2) - width / 2)


def frame(canvas: Canvas, inset: float = 0, radius: float = 0) -> Field:
    """The whole picture, less a margin."""
    return canvas.box(inset, inset, canvas.width - inset, canvas.height - inset, radius)
