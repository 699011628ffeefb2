"""Pillars, statues, tombs and rubble."""

import math

import numpy as np

from .canvas import Canvas
from .fields import Field, outline, overlap, ramp, union
from .floors import weathered
from .materials import BLACK, BRICK, FLAGSTONE, GOLD, IRON, JOINT, MARBLE, Material


def plinth(canvas: Canvas, inset: float = 8, stone: Material = MARBLE) -> None:
    canvas.solid(canvas.box(inset, inset + 14, 94 - inset, 97 - inset, 3), stone.times(0.5), 2, 6)
    canvas.solid(canvas.box(inset, inset + 10, 94 - inset, 88 - inset, 3), stone.times(0.84), 3)


def pillar(canvas: Canvas, stone: Material = MARBLE) -> None:
    plinth(canvas, stone=stone)
    canvas.solid(canvas.disc(47, 54, 33, 0.78), stone.times(0.92), 5, 5)
    shaft = union(canvas.disc(47, 54, 26, 0.75), canvas.box(21, 24, 73, 54))
    canvas.solid(shaft, stone, 2, 2)
    around = np.arcsin(np.clip((canvas.x - 47) / 26, -1, 1))
    canvas.stain(ramp(shaft, 0.4, -0.4) * (ramp(around, -0.7, 1.4) * 0.6 + 0.12 * (1 + np.cos(around * 15))), BLACK)
    top = canvas.disc(47, 25, 31, 0.76)
    canvas.solid(canvas.disc(47, 30, 31, 0.76), stone.times(0.66), 3, 3)
    canvas.solid(top, stone.times(1.06), 4)
    canvas.engrave(outline(top + 9, 1.6), 0.4)


def statue(canvas: Canvas) -> None:
    """A hooded angel leaning on a sword."""
    plinth(canvas, 11)
    for side in (-1, 1):
        for feather in range(5):
            tip = (47 + side * (39 - feather * 4), 34 + feather * 8)
            wing = canvas.line([(47 + side * 8, 30), (47 + side * (31 - feather * 4), 10 + feather * 4), tip], 8)
            canvas.solid(wing, MARBLE.times(0.92), 4, 2)
    robe = canvas.polygon([(36, 28), (58, 28), (63, 73), (31, 73)]) - 3
    canvas.solid(robe, MARBLE, 10, 4)
    canvas.engrave(union(canvas.line([(39, 50), (36, 73)], 1.2), canvas.line([(55, 50), (58, 73)], 1.2)), 0.35)
    canvas.solid(canvas.disc(47, 19, 11, 1.15), MARBLE.times(1.08), 9, 3)
    canvas.fill(canvas.disc(47, 22, 5.5, 1.2), JOINT, 0.9)
    canvas.solid(_sword(canvas, 47, 40, 76), GOLD.times(0.85), 2, 2)
    canvas.solid(canvas.line([(34, 33), (36, 42), (47, 41), (58, 42), (60, 33)], 7), MARBLE, 3.5, 2)


def _sword(canvas: Canvas, x: float, top: float, bottom: float) -> Field:
    guard = top + (bottom - top) / 4
    blade = canvas.polygon([(x - 3, guard), (x + 3, guard), (x + 2.5, bottom - 6), (x, bottom), (x - 2.5, bottom - 6)])
    hilt = union(canvas.line([(x, top), (x, guard)], 3.5), canvas.disc(x, top, 3))
    return union(blade, hilt, canvas.line([(x - 9, guard), (x + 9, guard)], 3.5))


def sarcophagus(canvas: Canvas) -> None:
    """One square by two, with a crowned effigy."""
    corners = [(26, 6), (68, 6), (86, 48), (73, 170), (21, 170), (8, 48)]
    canvas.solid(canvas.polygon([(x, y + 12) for x, y in corners]), MARBLE.times(0.48), 2, 7)
    lid = canvas.polygon(corners)
    canvas.solid(lid, MARBLE.times(0.86), 5)
    canvas.engrave(outline(lid + 8, 1.4), 0.45)
    canvas.solid(canvas.box(31, 20, 63, 46, 5), MARBLE.times(0.78), 4, 1)
    canvas.solid(union(canvas.disc(41, 152, 5, 1.5), canvas.disc(53, 152, 5, 1.5)), MARBLE, 5, 2)
    canvas.solid(canvas.polygon([(32, 56), (62, 56), (56, 144), (38, 144)]) - 5, MARBLE, 12, 3)
    canvas.solid(canvas.disc(47, 38, 10, 1.2), MARBLE.times(1.06), 9, 3)
    canvas.engrave(union(canvas.line([(41, 39), (44, 39)], 1.3), canvas.line([(50, 39), (53, 39)], 1.3)))
    points = union(*(canvas.polygon([(x, 20), (x + 4, 30), (x - 4, 30)]) for x in (40, 47, 54)))
    canvas.solid(union(points, canvas.box(36, 28, 58, 33, 1)), GOLD.times(0.85), 2, 1)
    canvas.solid(_sword(canvas, 47, 72, 144), IRON.times(1.7), 2.5, 2)
    canvas.solid(canvas.line([(28, 58), (28, 78), (47, 80), (66, 78), (66, 58)], 8), MARBLE, 4, 2)


def tombstone(canvas: Canvas) -> None:
    """A grave's slab, flush with the floor."""
    slab = canvas.box(0, 0, 96, 96, 7) + 1.5
    canvas.solid(slab, FLAGSTONE.times(0.86, -0.05), 4.5)
    cross = union(canvas.box(45, 18, 51, 58), canvas.box(33, 29, 63, 35), outline(canvas.disc(48, 32, 10), 1.6))
    epitaph = overlap(canvas.box(24, 63, 72, 80), np.abs(canvas.y % 7 - 3.5) - 1.1 + canvas.noise(3) * 0.7)
    canvas.engrave(union(outline(slab + 9, 1.4), cross, epitaph), 0.45)


def stones(canvas: Canvas, count: int, largest: float, spread: float) -> None:
    """Broken masonry, with the largest pieces on top and nearest the middle."""
    for number in range(count):
        part = (number + 1) / count
        size = 2 + (largest - 2) * part**2
        angle, reach = number * 2.4, (spread - size) * canvas.random.uniform(0.55, 1) * (1.1 - part * 0.3)
        x, y = 46 + math.cos(angle) * reach, 46 + math.sin(angle) * reach
        turn = canvas.random.uniform(0, 180)
        shape = overlap(
            canvas.box(x - size, y - size * 0.72, x + size, y + size * 0.72, 1, turn),
            canvas.box(x - size, y - size * 0.95, x + size, y + size * 0.95, 1, turn + 38),
        )
        material = weathered(canvas, canvas.random.choice((BRICK, FLAGSTONE)).times(1.12), 0.14)
        canvas.solid(shape + canvas.noise(9) * 0.35, material, 1 + size / 4, 1 + size / 4)


def rubble(canvas: Canvas) -> None:
    canvas.stain(ramp(canvas.disc(48, 48, 38) + canvas.noise(10) * 3, 7, -10) * 0.7, JOINT)
    stones(canvas, 30, 17, 44)
