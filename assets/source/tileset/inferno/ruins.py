"""What was built here, and what died here."""

import math
from itertools import pairwise

import numpy as np

from ..canvas import Canvas
from ..decor import long_bone, skull
from ..fields import TILE, outline, overlap, ramp, union
from ..floors import weathered
from ..materials import BLACK, BONE, IRON, Material
from ..shapes import horn, scatter
from ..stonework import plinth
from .materials import BASALT, BRIMSTONE, BRONZE, FORTRESS, OBSIDIAN, PAVING, SOOT, melt, smoulder


def low_wall_across(canvas: Canvas) -> None:
    canvas.solid(canvas.box(1, 34, 95, 72, 3), Material(SOOT), 2, 6)
    _courses(canvas, (0, 46, TILE, 72), 32, 13, BRIMSTONE.times(0.75))
    for left, right in pairwise((0, canvas.random.uniform(26, 38), canvas.random.uniform(58, 70), TILE)):
        coping = canvas.box(left, 24, right, 51, 4, canvas.random.uniform(-5, 5)) + 0.6 + canvas.noise(14) * 0.6
        canvas.solid(coping, weathered(canvas, BRIMSTONE.times(1.2, -0.08)), 4, 2)


def low_wall_along(canvas: Canvas) -> None:
    canvas.solid(canvas.box(30, 2, 66, TILE, 3), BRIMSTONE.times(0.55), 2, 8)
    for top, bottom in pairwise((0, canvas.random.uniform(24, 34), canvas.random.uniform(54, 64), 90)):
        coping = canvas.box(29, top, 63, bottom, 4, canvas.random.uniform(-6, 6)) + 0.6 + canvas.noise(14) * 0.6
        canvas.solid(coping, weathered(canvas, BRIMSTONE.times(1.2, -0.08)), 4, 2)


def rubble(canvas: Canvas) -> None:
    canvas.stain(ramp(canvas.disc(48, 48, 38) + canvas.noise(10) * 3, 7, -10) * 0.7, SOOT)
    for number, (x, y) in enumerate(scatter(canvas, 17, 38)):
        size = 4 + number * 0.7
        shape = canvas.box(x - size, y - size * 0.7, x + size, y + size * 0.7, 2, canvas.random.uniform(0, 180))
        stone = weathered(canvas, BRIMSTONE.times(1.1, -0.06) if number % 3 else OBSIDIAN.times(1.4), 0.15)
        canvas.solid(shape + canvas.noise(10) * 0.6, stone, 3, 3)


def bone_heap(canvas: Canvas) -> None:
    canvas.solid(canvas.disc(47, 50, 36, 0.92) + canvas.noise(12) * 2, BONE.times(0.36, 0.1), 14, 5)
    for _ in range(22):
        long_bone(canvas)
    for x, y in sorted(scatter(canvas, 5, 26), key=lambda point: point[1]):
        skull(canvas, x, y - 4)


def carcass(canvas: Canvas) -> None:
    """The skeleton of a great beast, three squares by two."""
    canvas.stain(ramp(canvas.disc(140, 98, 126, 0.66) + canvas.noise(24) * 5, 8, -40) * 0.55, SOOT)
    for x, reach in ((34, 50), (62, 70), (92, 82), (122, 84), (152, 76), (180, 58)):
        for side in (-1, 1):
            rib = horn(canvas, (x, 96), (x + 24, 96 + side * reach * 0.7), (x - 12, 96 + side * reach), 14)
            canvas.solid(rib, weathered(canvas, BONE.times(0.9), 0.06), 6, 6)
    for x in range(14, 212, 15):
        half = min(13, 4 + x / 9)
        canvas.solid(canvas.box(x - 7, 96 - half, x + 8, 96 + half, 5), BONE.times(0.95), 5, 3)
    for side in (-1, 1):
        canvas.solid(
            horn(canvas, (222, 96 + side * 16), (204, 96 + side * 80), (270, 96 + side * 74), 19), OBSIDIAN, 8, 6
        )
    canvas.solid(
        union(canvas.disc(230, 96, 28), canvas.polygon([(236, 74), (276, 88), (276, 104), (236, 118)]) - 4), BONE, 13, 6
    )
    for side in (-1, 1):
        canvas.fill(canvas.box(231, 90 + side * 13, 251, 102 + side * 13, 6, side * -24), SOOT)
        canvas.fill(canvas.disc(270, 96 + side * 4.5, 4, 0.5), SOOT)


def idol(canvas: Canvas) -> None:
    """A winged demon squatting on a plinth."""
    plinth(canvas, 9, PAVING.times(1.1))
    stone = OBSIDIAN.times(1.45)
    for side in (-1, 1):
        wrist = (47 + side * 31, 8)
        fingers = [(47 + side * 45, 46), (47 + side * 32, 52), (47 + side * 12, 50)]
        web = canvas.polygon([wrist, fingers[0], (47, 54), (47, 36)][::side])
        canvas.solid(overlap(web, -canvas.disc(47 + side * 35, 57, 11)), BRIMSTONE.times(0.75, 0.15), 2, 4)
        canvas.solid(union(*(canvas.line([wrist, end], 3) for end in fingers)), stone, 2)
    canvas.solid(canvas.disc(47, 52, 16, 1.25), stone, 12, 3)
    for side in (-1, 1):
        canvas.solid(canvas.line([(47 + side * 10, 66), (47 + side * 21, 57), (47 + side * 18, 74)], 10), stone, 5, 2)
        canvas.solid(canvas.line([(47 + side * 13, 42), (47 + side * 6, 73)], 7), stone.times(1.15), 4, 2)
        canvas.solid(horn(canvas, (47 + side * 6, 25), (47 + side * 23, 17), (47 + side * 11, 2), 8), BONE, 4, 2)
    canvas.solid(union(canvas.disc(47, 30, 12), canvas.disc(47, 38, 7)), stone.times(1.25), 8, 3)
    smoulder(canvas, union(*(canvas.line([(47 + side * 3, 33), (47 + side * 8, 29)], 3) for side in (-1, 1))), 4)


def obelisk(canvas: Canvas) -> None:
    plinth(canvas, 9, BASALT.times(1.3))
    canvas.solid(canvas.polygon([(33, 20), (61, 20), (68, 74), (26, 74)]), OBSIDIAN, 4, 6)
    canvas.solid(canvas.polygon([(47, 1), (62, 22), (32, 22)]), BRONZE, 5)
    knots = [(x, y) for x in (41, 47, 53) for y in (0, 5, 10)]
    runes = ([(x, top + y) for x, y in canvas.random.sample(knots, 4)] for top in (28, 43, 58))
    smoulder(canvas, union(*(canvas.line(rune, 2) for rune in runes)), 5)


def great_gate(canvas: Canvas) -> None:
    """Four squares by three: a gatehouse whose barred arch is the mouth of a horned skull."""
    canvas.fill(canvas.box(0, 0, canvas.width, canvas.height, 4), (16, 13, 18))
    _courses(canvas, (0, 0, canvas.width, 96), 48, 48, FORTRESS.cap)
    _courses(canvas, (0, 96, canvas.width, canvas.height), 48, 24, FORTRESS.brick)
    canvas.stain(ramp(canvas.y, 95, 97) * (ramp(canvas.y, 150, 96) * 0.55 + 0.12), BLACK)
    for left in (0, canvas.width - 72):
        _turret(canvas, left)
    _maw(canvas)
    _brow(canvas)


def _courses(canvas: Canvas, area: tuple[int, int, int, int], length: int, height: int, stone: Material) -> None:
    left, top, right, bottom = area
    for number, y in enumerate(range(top, bottom, height)):
        cuts = [left, *range(left + length // (1 + number % 2), right, length), right]
        for start, end in pairwise(cuts):
            canvas.solid(canvas.box(start, y, end, y + height, 5) + 1.1, weathered(canvas, stone, 0.16), 4)


def _turret(canvas: Canvas, left: int) -> None:
    canvas.solid(canvas.box(left, 40, left + 72, canvas.height, 4), Material(SOOT), 2, 9)
    _courses(canvas, (left, 64, left + 72, canvas.height), 36, 28, OBSIDIAN.times(1.3))
    canvas.solid(canvas.box(left, 0, left + 72, 70, 5), OBSIDIAN.times(1.6), 6, 6)
    canvas.solid(outline(canvas.disc(left + 36, 36, 22), 7), BRONZE, 3, 2)
    canvas.fill(canvas.disc(left + 36, 36, 19), SOOT)
    smoulder(canvas, overlap(canvas.disc(left + 36, 36, 15), -canvas.noise(7) * 2))
    slit = canvas.box(left + 32, 130, left + 40, 190, 4)
    canvas.fill(slit - 4, BLACK)
    smoulder(canvas, slit * 0.4, 4)


def _maw(canvas: Canvas) -> None:
    arch = canvas.box(128, 150, 256, 400, 50)
    canvas.solid(arch - 16, BONE.times(0.78), 10, 7)
    melt(canvas, arch, ramp(canvas.y + canvas.noise(18, 70) * 14, 165, 310) + arch.clip(-20) * -0.008 - 0.12)
    bars = union(np.abs(canvas.x % 20 - 12) - 2.6, np.abs(canvas.y % 34 - 20) - 2.2)
    canvas.solid(overlap(bars, arch), IRON.times(0.5), 2)
    for x in range(137, 250, 22):
        length = 62 if abs(x - 192) > 50 else 32
        canvas.solid(horn(canvas, (x, 168), (x, 180), (x + (192 - x) / 12, 172 + length), 20), BONE, 8, 3)


def _brow(canvas: Canvas) -> None:
    for side in (-1, 1):
        curl = horn(canvas, (192 + side * 44, 88), (192 + side * 146, 76), (192 + side * 84, 4), 40)
        canvas.solid(curl, BRONZE, 16, 7, np.sin(canvas.disc(192 + side * 30, 110, 0) * math.tau / 11) * 0.7)
    cheeks = canvas.box(116, 118, 268, 172, 24)
    canvas.solid(union(canvas.disc(192, 104, 68, 0.85), cheeks) + canvas.noise(40), BONE.times(0.95), 20, 7)
    for side in (-1, 1):
        socket = canvas.polygon([(192 + side * x, y) for x, y in ((14, 124), (54, 102), (50, 128), (30, 134))][::side])
        canvas.fill(socket - 6, SOOT)
        smoulder(canvas, (socket + 2) * 0.4, 3)
        canvas.fill(canvas.polygon([(192 + side * x, y) for x, y in ((2, 138), (12, 158), (2, 155))][::side]) - 1, SOOT)
    canvas.engrave(canvas.line([(200, 48), (192, 64), (201, 76), (190, 92), (193, 106)], 2))
