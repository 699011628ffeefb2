"""Floors, roads and the harbour's water. Every tile ends on a joint, so the ground shows the grid."""

from itertools import pairwise, product

import numpy as np

from ..canvas import Canvas
from ..fields import TILE, Field, outline, overlap, ramp, union
from ..floors import weathered
from ..materials import BLACK, JOINT, PALE, THREAD, Material
from ..regions import Joins, distance_outside
from ..shapes import frame, scatter, stripes
from .materials import ASPHALT, CONCRETE, GLARE, GRANITE, HAZARD, PARQUET, STEEL, TAR, WOOL


def marble(canvas: Canvas, stone: Material) -> None:
    canvas.flood(stone.times(0.45).colour)
    slab = frame(canvas, 0.7, 1)
    canvas.solid(slab, weathered(canvas, stone, 0.025), 1.6)
    slant = canvas.x * canvas.random.uniform(-1, 1) + canvas.y
    for period, colour, strength in ((27, stone.times(0.55).colour, 0.34), (19, PALE, 0.22)):
        vein = np.abs(np.sin(slant / period + canvas.noise(90) * 0.55 + canvas.random.uniform(0, 3)))
        canvas.stain(
            (ramp(vein, 0.09, 0) + 0.4 * ramp(vein, 0.5, 0)) * ramp(canvas.noise(70), -1, 1) * strength, colour
        )
    corners = (TILE - np.abs(canvas.x - 48) - np.abs(canvas.y - 48) - 9) * 0.7
    canvas.fill(corners, (62, 66, 72))


def parquet(canvas: Canvas) -> None:
    """Four panels of slats, in a basket weave."""
    canvas.flood((70, 46, 30))
    for left, top, step in product((0, 48), (0, 48), (0, 12, 24, 36)):
        wood = weathered(canvas, PARQUET, 0.08)
        if left == top:
            canvas.solid(canvas.box(left, top + step, left + 48, top + step + 12) + 0.3, wood, 1)
        else:
            canvas.solid(canvas.box(left + step, top, left + step + 12, top + 48) + 0.3, wood.times(0.93).turned(), 1)
    canvas.stain(ramp(frame(canvas), -2.5, 0) * 0.5, BLACK)


def carpet(canvas: Canvas) -> None:
    canvas.solid(frame(canvas, -9), WOOL)
    trellis = union(stripes(canvas.x + canvas.y, 48, 2), stripes(canvas.x - canvas.y, 48, 2))
    canvas.fill(trellis, WOOL.times(1.3).colour, 0.5)
    canvas.fill(
        overlap(stripes(canvas.x + canvas.y + 24, 48, 7), stripes(canvas.x - canvas.y + 24, 48, 7)), THREAD, 0.4
    )
    canvas.stain(ramp(frame(canvas), -3, 0) * 0.35, BLACK)


def asphalt(canvas: Canvas) -> None:
    canvas.solid(frame(canvas, -9), ASPHALT)
    canvas.stain(ramp(canvas.varied_noise(60), -0.5, 2) * 0.16, TAR)
    canvas.fill(2.3 - canvas.noise(2), PALE, 0.3)
    canvas.stain(ramp(frame(canvas) + canvas.noise(12) * 0.4, -2.4, 0) * 0.55, TAR)


def concrete(canvas: Canvas) -> None:
    canvas.flood(CONCRETE.times(0.45).colour)
    canvas.solid(frame(canvas, 0.9, 2), CONCRETE.times(canvas.random.uniform(0.95, 1.04)), 2)
    canvas.stain(ramp(canvas.noise(50) + ramp(frame(canvas), -18, 0), 0.3, 3) * 0.22, JOINT)
    canvas.engrave(2.7 - canvas.noise(3), 0.25)


def quay(canvas: Canvas) -> None:
    """Granite setts."""
    canvas.flood(GRANITE.times(0.5).colour)
    for number, top in enumerate(range(0, TILE, 24)):
        for left, right in pairwise((0, 32, 64, TILE) if number % 2 else (0, 19, 48, 77, TILE)):
            sett = canvas.box(left, top, right, top + 24, 5) + 0.6 + canvas.noise(14) * 0.3
            canvas.solid(sett, weathered(canvas, GRANITE, 0.09), 3)
    canvas.stain(ramp(frame(canvas), -3, 0) * 0.45, BLACK)


def water(canvas: Canvas, joins: Joins) -> None:
    """The harbour, below the coping of its quay."""
    distance = distance_outside(canvas, joins)
    swell = np.sin(canvas.y * np.pi / 16 + canvas.varied_noise(60) * 1.7)
    canvas.flood((22, 66, 90))
    canvas.stain(ramp(swell, -1, 1) * (0.3 + 0.1 * canvas.varied_noise(50)), (44, 116, 138))
    canvas.stain(ramp(swell, 0.86, 1) * ramp(canvas.varied_noise(30), 0.2, 1.4) * 0.5, (160, 216, 230))
    canvas.stain(ramp(distance, 40, 12) * 0.7, (6, 18, 30))
    canvas.fill(outline(distance - 20 + canvas.seamless_noise(16) * 1.4, 1.3), GLARE, 0.3)
    canvas.fill(distance - 15, TAR)
    joints = union(stripes(canvas.x + 24, 48, 1.6), stripes(canvas.y + 24, 48, 1.6))
    canvas.solid(overlap(outline(distance - 7, 14), -joints), CONCRETE.times(1.12), 3)


def hazard(canvas: Canvas, band: Field) -> None:
    canvas.fill(band, TAR)
    canvas.fill(overlap(band, stripes(canvas.x + canvas.y, 24, 12)), HAZARD)


def platform(canvas: Canvas) -> None:
    """A deck of chequer plate, three squares a side; the middle row and column repeat."""
    canvas.solid(canvas.box(4, 12, 284, 284, 2), STEEL.times(0.3), 2, 4)
    truss = union(stripes(canvas.x + canvas.y, 24, 4), stripes(canvas.x - canvas.y, 24, 4))
    canvas.solid(overlap(truss, canvas.box(6, 250, 282, 282)), STEEL.times(0.7), 1.5)
    deck = canvas.box(3, 3, 285, 263, 3)
    canvas.solid(deck, STEEL.times(0.95), 3, 3)
    lean = np.where((canvas.x // 12 + canvas.y // 12) % 2, 1, -1)
    x, y = canvas.x % 12 - 6, (canvas.y % 12 - 6) * lean
    canvas.solid(overlap(np.hypot((x + y) / 4.5, (x - y) / 1.4) - 1.5, deck + 14), STEEL.times(1.08), 1.2)
    canvas.engrave(overlap(union(stripes(canvas.x, TILE, 2), stripes(canvas.y, TILE, 2)), deck))
    hazard(canvas, outline(deck + 7, 9))


def broken_glass(canvas: Canvas) -> None:
    canvas.stain(ramp(frame(canvas, 8, 24) + canvas.noise(12) * 3, 6, -12) * 0.4, (36, 72, 88))
    for x, y in scatter(canvas, 34, 42):
        size, turn = canvas.random.uniform(3, 11), canvas.random.uniform(0, 6)
        shard = canvas.polygon([(x + np.cos(turn + a) * size, y + np.sin(turn + a) * size) for a in (0, 2.5, 3.7)])
        canvas.fill(shard, (150, 214, 228), canvas.random.uniform(0.5, 0.9))
        canvas.fill(outline(shard, 0.9), GLARE, 0.9)


def road_line(canvas: Canvas) -> None:
    """A worn dash along the north of the square."""
    canvas.stain(ramp(canvas.box(14, 1, 82, 9), 0.4, -0.4) * ramp(canvas.noise(4), -5, 1) * 0.7, PALE)


def oil(canvas: Canvas) -> None:
    canvas.stain(ramp(canvas.disc(48, 48, 20, 0.7) + canvas.noise(24) * 5, 9, -5) * 0.45, TAR)
