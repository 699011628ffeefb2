"""Grass, bare ground, marsh and open water."""

import numpy as np

from ..canvas import Canvas
from ..fields import Field, outline, overlap, ramp, union
from ..materials import PALE, Colour, Material
from ..regions import Joins, depth_inside
from ..shapes import cells, frame, scatter
from .materials import MEADOW, MUD, REED, SAND


def _crease(canvas: Canvas, strength: float = 0.26) -> None:
    """A faint line round the tile, so that squares can be counted."""
    canvas.stain(ramp(frame(canvas), -2.2, 0) * strength, (44, 44, 28))


def blades(canvas: Canvas, count: int, spread: float, height: float) -> Field:
    """Tufts, each a fan of three blades."""
    return union(
        *(
            canvas.line([(x + lean / 3, y + height / 2), (x + lean, y - height * canvas.random.uniform(0.1, 0.6))], 1.4)
            for x, y in scatter(canvas, count, spread)
            for lean in (-height * 0.4, canvas.random.uniform(-1, 1), height * 0.4)
        )
    )


def grass(canvas: Canvas, turf: Material) -> None:
    canvas.solid(frame(canvas, -9), turf)
    patches = canvas.varied_noise(44)
    canvas.stain(ramp(patches, 0, 2) * 0.3, turf.times(1.2, 0.06).colour)
    canvas.stain(ramp(patches, 0, -2) * 0.3, turf.times(0.8, -0.06).colour)
    for brightness in (0.72, 1.25):
        canvas.fill(blades(canvas, canvas.random.randint(5, 10), 45, 9), turf.times(brightness).colour, 0.7)
    _crease(canvas)


def _fray(canvas: Canvas, joins: Joins, fade: float) -> None:
    depth = depth_inside(canvas, joins)
    ragged = depth + canvas.varied_noise(40) * 6 + canvas.noise(2, 7) * 3
    canvas.erase(1 - ramp(ragged, 8, 8 + fade) * ramp(depth, 0, 6))


def meadow(canvas: Canvas, joins: Joins) -> None:
    grass(canvas, MEADOW)
    _fray(canvas, joins, 34)


def bare(canvas: Canvas, joins: Joins, soil: Material) -> None:
    canvas.solid(frame(canvas, -9), soil, relief=canvas.varied_noise(40) * 0.7)
    canvas.stain(ramp(canvas.varied_noise(50), 0, 2) * 0.3, soil.times(1.16).colour)
    canvas.solid((2.6 - canvas.noise(6)) * 2, soil.times(1.15, -0.06), 2)
    _crease(canvas, 0.22)
    _fray(canvas, joins, 14)


def marsh(canvas: Canvas, joins: Joins) -> None:
    """Mud and standing water, between tussocks."""
    depth = depth_inside(canvas, joins)
    edge = 9 - depth + canvas.varied_noise(36) * 4
    canvas.stain(ramp(edge + canvas.noise(3), 5, -4) * ramp(depth, 0, 4), MUD.colour)
    pools = overlap(edge + 7, (canvas.varied_noise(27) - 0.5 - ramp(frame(canvas), -20, 0) * 1.3) * 5)
    canvas.fill(pools, (66, 102, 84))
    canvas.stain(ramp(pools, 0, -7) * 0.7, (92, 134, 112))
    canvas.fill(overlap(pools, -np.roll(pools, (-3, -2), (0, 1))), (190, 220, 200), 0.5)
    canvas.solid(overlap(edge + 5, 2 - pools), MEADOW.times(0.95), 4)
    canvas.fill(overlap(pools, 1.7 - canvas.noise(4)), REED.colour, 0.7)
    tufts = overlap(blades(canvas, 5, 34, 17), edge)
    canvas.fill(np.roll(tufts, 3, 1), MUD.times(0.5).colour, 0.6)
    canvas.fill(tufts, REED.times(1.1).colour)
    canvas.stain(ramp(frame(canvas), -2.2, 0) * ramp(edge, 0, -4) * 0.25, MUD.times(0.4).colour)


def water(canvas: Canvas, joins: Joins) -> None:
    """Clear over sand at the shore, and deep beyond."""
    depth = depth_inside(canvas, joins)
    shore = 13 - depth + canvas.varied_noise(50) * 2.6
    canvas.stain(ramp(shore + canvas.noise(3), 10, 4) * ramp(depth, 0, 4), SAND.times(0.85).colour)
    canvas.fill(shore, (116, 184, 168))
    canvas.stain(ramp(shore, 0, -16), (58, 150, 158))
    canvas.stain(ramp(shore, -10, -34), (34, 116, 146))
    seams, _ = cells(canvas, 4)
    canvas.stain(ramp(seams, 2, -0.4) * ramp(shore, 0, -6) * (0.2 + 0.1 * canvas.varied_noise(40)), (196, 244, 244))
    canvas.fill(outline(shore + 1, 1.6) + canvas.varied_noise(12) * 0.5, PALE, 0.6)


def flowers(canvas: Canvas, petal: Colour) -> None:
    canvas.fill(blades(canvas, 8, 30, 12), MEADOW.times(0.75).colour)
    for x, y in scatter(canvas, 9, 33):
        canvas.solid(canvas.disc(x, y, 3.2) + canvas.noise(4) * 0.5, Material(petal), 1.5, 1)
        canvas.fill(canvas.disc(x, y, 1.1), (120, 84, 24))
