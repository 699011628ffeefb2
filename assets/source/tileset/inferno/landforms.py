"""Lava, cliffs and spikes of glass."""

import numpy as np

from ..canvas import Canvas
from ..fields import Field, outline, overlap, ramp
from ..floors import weathered
from ..materials import BLACK
from ..regions import Joins, depth_inside
from ..shapes import cells, scatter
from .materials import CLINKER, CRAG, HEAT, OBSIDIAN, SOOT, melt


def lava(canvas: Canvas, joins: Joins) -> None:
    """Molten in midstream, and crusting over towards a bank of clinker."""
    depth = depth_inside(canvas, joins)
    shore = 14 - depth + canvas.varied_noise(44) * 3.2
    canvas.stain(ramp(shore, 15, 3) * ramp(depth, 0, 5) * 0.85, SOOT)
    flow = canvas.varied_noise(120)
    skin = ramp(np.abs(np.sin(flow * 2.6 + depth / 12)), 0.55, 0)
    heat = 0.14 + 0.24 * ramp(shore, 4, -40) + 0.06 * flow + 0.27 * skin + 0.015 * canvas.varied_noise(8)
    melt(canvas, shore, heat)
    _crust(canvas, shore)
    bank = outline(shore - 2, 11) + canvas.varied_noise(14) * 1.8
    canvas.solid(bank, CLINKER.times(0.95), 5)
    canvas.stain(ramp(bank, 0.5, -0.5) * ramp(shore, 1, -5) * 0.7, HEAT[1])


def _crust(canvas: Canvas, shore: Field) -> None:
    """Floes packed along the shore, and now and then a raft adrift."""
    seams, _ = cells(canvas, 3.5)
    thaw = ramp(shore + canvas.varied_noise(50) * 4, -12, -42)
    if canvas.random.random() < 0.25:
        thaw *= ramp(canvas.disc(*scatter(canvas, 1, 16)[0], 0) + canvas.noise(40) * 3, 16, 40)
    floes = overlap(0.9 + thaw**2 * 18 - seams + canvas.varied_noise(9) * 0.3, shore)
    canvas.stain(ramp(floes, 6, 1) * ramp(shore, 0, -10) * 0.5, HEAT[2])
    canvas.solid(floes, CLINKER.times(1.05, 0.3), 2.5)
    canvas.stain(ramp(floes, 1, -0.5) * ramp(floes, -4, 0.5) * 0.8, HEAT[0])


def cliff(canvas: Canvas, joins: Joins) -> None:
    """Columns of dark rock, which fade with height into the rock round the map."""
    depth = depth_inside(canvas, joins)
    seams, height = cells(canvas, 2)
    edge = 7 - depth + height * 3 + ramp(seams, 4, 0) * 3
    canvas.stain(ramp(edge, 11, 0) * ramp(depth, -8, 4) * 0.7, BLACK)
    canvas.fill(edge, (20, 18, 26))
    for low, high, brightness in ((-2, -0.5, 1.0), (-0.5, 0.5, 1.2), (0.5, 2, 1.45)):
        columns = np.where((low < height) & (height <= high), overlap(1 - seams, edge), 2)
        canvas.solid(columns, CRAG.times(brightness), 5)
    canvas.stain(ramp(depth, 20, 50) * 0.62, (14, 14, 22))


def spikes(canvas: Canvas) -> None:
    """Blades of obsidian, each with a lit and a dark facet."""
    canvas.stain(ramp(canvas.disc(48, 60, 40, 0.8) + canvas.noise(12) * 2, 6, -10) * 0.8, SOOT)
    for x, foot, height, half in (
        (30, 56, 46, 13),
        (68, 58, 46, 13),
        (48, 72, 70, 17),
        (22, 82, 36, 11),
        (73, 84, 36, 12),
    ):
        tip = (x + (x - 48) * 0.35 + canvas.random.uniform(-5, 5), foot - height * canvas.random.uniform(0.85, 1))
        left, front, right = (x - half, foot - 7), (x + 1, foot + 2), (x + half, foot - 7)
        glass = weathered(canvas, OBSIDIAN, 0.12)
        canvas.solid(canvas.polygon([tip, right, front, left]), glass.times(0.75), 1.5, 4)
        canvas.solid(canvas.polygon([tip, front, left]), glass.times(1.9), 1.5)
        canvas.fill(canvas.line([tip, front], 1), (214, 196, 240), 0.6)


def pebbles(canvas: Canvas) -> None:
    for x, y in scatter(canvas, 7, 38):
        size = canvas.random.uniform(2, 6.5)
        shape = canvas.box(x - size, y - size * 0.7, x + size, y + size * 0.7, size / 2, x * y)
        canvas.solid(shape + canvas.noise(8) * 0.5, weathered(canvas, CRAG.times(1.5), 0.25), 3, 2)
