"""Trees, reeds and rocks."""

import math

import numpy as np

from ..canvas import Canvas
from ..fields import TILE, overlap, ramp, union
from ..floors import weathered
from ..materials import BLACK, MOSS, OAK, Material
from ..shapes import horn, scatter
from .materials import CYPRESS, LIMESTONE, REED


def _bough(canvas: Canvas, x: float, y: float, radius: float, leaf: Material) -> None:
    """A dark mass, under leaves that pale towards the sun."""
    canvas.solid(canvas.disc(x, y, radius) + canvas.noise(7) * 1.6, leaf.times(0.58), radius * 0.7, 4)
    for brightness, reach, count in ((0.85, 1, 26), (1.1, 0.75, 16), (1.38, 0.5, 8)):
        shift = (1 - reach) * radius * 0.55 + 48
        spots = [(x + dx - shift, y + dy - shift) for dx, dy in scatter(canvas, count, radius * reach)]
        leaves = (canvas.box(a - 5, b - 2, a + 5, b + 2, 2, canvas.random.uniform(0, 180)) for a, b in spots)
        canvas.solid(union(*leaves), leaf.times(brightness), 1.5)


def tree(canvas: Canvas, leaf: Material) -> None:
    """Two squares a side."""
    canvas.stain(ramp(canvas.disc(104, 122, 72, 0.8) + canvas.noise(12) * 4, 8, -10) * 0.42, BLACK)
    limbs = (horn(canvas, (96 + lean / 6, 166), (90, 130), (96 + lean, 70), 24) for lean in (-50, 0, 50))
    canvas.solid(union(*limbs), OAK.times(0.85, -0.2).turned(), 8, 3, canvas.noise(5, 30))
    for number, (x, y) in enumerate(scatter(canvas, 19, 70)):
        radius = canvas.random.uniform(21, 26)
        _bough(canvas, x + 47, 84 + (y - 48) * 0.8, radius, leaf.times(0.88 + number * 0.015))


def shrub(canvas: Canvas, leaf: Material) -> None:
    for x, y in scatter(canvas, 4, 22):
        _bough(canvas, x - 1, y - 1, 19, weathered(canvas, leaf))


def cypress(canvas: Canvas) -> None:
    canvas.stain(ramp(canvas.disc(58, 76, 30, 0.5) + canvas.noise(8) * 2, 5, -6) * 0.45, BLACK)
    canvas.solid(canvas.line([(46, 70), (46, 86)], 8), OAK.times(0.8), 3)
    for foot, width in ((60, 52), (46, 44), (33, 32), (22, 20)):
        flame = horn(canvas, (46, foot), (46, foot * 0.6), (47, max(2, foot - 48)), width)
        canvas.solid(flame + canvas.noise(3, 10) * 1.3, CYPRESS.times(1.55 - foot / 120), 13, 1)


def reeds(canvas: Canvas) -> None:
    for x, y in sorted(scatter(canvas, 6, 28), key=lambda point: point[1]):
        for lean in (-16, 15, -7, 6):
            tip = (x + lean + canvas.random.uniform(-3, 3), y - canvas.random.uniform(8, 22))
            canvas.solid(horn(canvas, (x, y + 16), (x + lean / 5, y - 6), tip, 4), weathered(canvas, REED, 0.22), 2, 1)
        canvas.solid(canvas.line([(x, y + 14), (x + 1, y - 16)], 1.6), REED, 1)
        canvas.solid(canvas.line([(x + 0.6, y - 7), (x + 1, y - 16)], 4.5), OAK, 2, 1)


def _rock(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A worn crown, and flat facets that fall away from it."""
    start = canvas.random.uniform(0, math.tau)
    angles = (start + side * math.tau / 7 + canvas.random.uniform(-0.25, 0.25) for side in range(7))
    facets = [(canvas.x - x) * math.cos(angle) + (canvas.y - y) * math.sin(angle) * 1.12 for angle in angles]
    shape = overlap(*(facet - radius * canvas.random.uniform(0.8, 1) for facet in facets))
    relief = np.minimum(-shape, radius * 0.45 + (canvas.x - x) * 0.15) * 0.8
    canvas.solid(shape + canvas.noise(14) * 0.5, weathered(canvas, LIMESTONE), 2, 1 + radius / 5, relief)
    canvas.stain(ramp(shape, 0, -1) * ramp(canvas.noise(22) + canvas.noise(3) * 0.5, 0.9, 1.8) * 0.55, MOSS)


def rocks(canvas: Canvas, count: int, largest: float) -> None:
    """The largest lies in the middle, on top of the others."""
    scale = canvas.width / TILE
    for number, (x, y) in enumerate(scatter(canvas, count, 33), 1):
        part = number / count
        pull = scale * (1 - 0.7 * part**4)
        x, y = canvas.width / 2 - 2 + (x - 48) * pull, canvas.height / 2 - 2 + (y - 48) * pull
        _rock(canvas, x, y, largest * (0.36 + 0.64 * part**2))
