"""Floors, and what is laid flat on them."""

import math
from itertools import pairwise

import numpy as np

from .canvas import Canvas
from .fields import TILE, Field, outline, overlap, ramp, union
from .materials import (
    AZURE,
    BLACK,
    BRICK,
    CRIMSON,
    FLAGSTONE,
    GOLD,
    IRON,
    JOINT,
    MARBLE,
    MOSS,
    PINE,
    PLANK,
    THREAD,
    Colour,
    Material,
)

Slab = tuple[float, float, float, float]

WHOLE: tuple[Slab, ...] = ((0, 0, 96, 96),)
PAVINGS: tuple[tuple[Slab, ...], ...] = (
    *[WHOLE] * 10,
    ((0, 0, 96, 44), (0, 44, 96, 96)),
    ((0, 0, 54, 96), (54, 0, 96, 96)),
    ((0, 0, 96, 52), (0, 52, 42, 96), (42, 52, 96, 96)),
    ((0, 0, 44, 96), (44, 0, 96, 46), (44, 46, 96, 96)),
    ((0, 0, 50, 48), (50, 0, 96, 48), (0, 48, 44, 96), (44, 48, 96, 96)),
    ((0, 0, 58, 56), (58, 0, 96, 56), (0, 56, 36, 96), (36, 56, 96, 96)),
)


def weathered(canvas: Canvas, material: Material, spread: float = 0.1) -> Material:
    """The material in a tint of its own, as no two stones or planks match."""
    return material.times(1 + canvas.random.uniform(-spread, spread), canvas.random.uniform(-0.03, 0.035))


def block(canvas: Canvas, slab: Slab, material: Material, gap: float = 1.5, bevel: float = 4.5) -> None:
    """A hewn stone that fills the slab but for its joints."""
    shape = canvas.box(*slab, radius=canvas.random.uniform(5, 9)) + gap + canvas.noise(20) * 0.55
    canvas.solid(shape, material, bevel)


def crack(canvas: Canvas) -> None:
    x, y, heading = canvas.random.uniform(20, 76), 6.0, math.pi / 2
    points = [(x, y)]
    for _ in range(8):
        swerve = heading + canvas.random.uniform(-1.1, 1.1)
        x, y = x + math.cos(swerve) * 10, y + math.sin(swerve) * 10
        points.append((x, y))
    fork_x, fork_y = points[3]
    fork = canvas.line([points[3], (fork_x + 11, fork_y + 3), (fork_x + 17, fork_y + 13)], 0.9)
    shape = union(canvas.line(points, 1.9) + canvas.y / 110, fork) + canvas.noise(5) * 0.25
    canvas.engrave(shape.T if canvas.random.random() < 0.5 else shape, 0.65)


def flagstones(canvas: Canvas, slabs: tuple[Slab, ...]) -> None:
    """Every tile ends on a joint, so the floor shows the grid."""
    canvas.flood(JOINT)
    for slab in slabs:
        block(canvas, slab, weathered(canvas, FLAGSTONE), gap=1.4)
    joints = union(*(np.abs(canvas.box(*slab, radius=7)) for slab in slabs))
    canvas.stain(ramp(joints, 16, 0) * (0.13 + 0.06 * canvas.noise(18)), JOINT)
    canvas.engrave(2.9 - canvas.noise(4), 0.25)
    canvas.stain(ramp(joints + canvas.noise(3), 4.5, 1) * ramp(canvas.noise(45), 0.5, 1.3) * 0.75, MOSS)


def planks(canvas: Canvas) -> None:
    """Four boards, with a deeper joint round the tile to show the grid."""
    canvas.flood((46, 28, 18))
    for top in range(0, TILE, 24):
        cuts = [0, canvas.random.uniform(28, 68), TILE] if canvas.random.random() < 0.3 else [0, TILE]
        for left, right in pairwise(cuts):
            board = canvas.box(left - 0.3, top, right + 0.3, top + 24, 2) + 0.8 + canvas.noise(40, 10) * 0.18
            canvas.solid(board, weathered(canvas, PLANK, 0.11), 2)
            canvas.fill(union(canvas.disc(left + 5, top + 7, 1), canvas.disc(left + 5, top + 17, 1)), JOINT, 0.7)
        if canvas.random.random() < 0.25:
            knot = canvas.disc(canvas.random.uniform(20, 76), top + 12, 6, 0.5)
            canvas.fill(union(outline(knot, 1.4), knot + 3.5), (70, 40, 22), 0.45)
    canvas.stain(ramp(canvas.box(0, 0, TILE, TILE), -4, 0) * 0.25, BLACK)


def gravel(canvas: Canvas) -> None:
    """Pale chips on ochre sand, unlike any floor."""
    bed = canvas.box(2, 2, 94, 94, 20) + canvas.noise(10) * 2
    canvas.stain(ramp(bed, 2, -5) * (0.9 + canvas.noise(2) * 0.12), (128, 100, 62))
    chip = Material((226, 206, 166))
    for row in range(10):
        for column in range(10):
            x, y = (9 + step * 8.6 + canvas.random.uniform(-4, 4) for step in (column, row))
            if math.hypot(x - 48, y - 48) < 52:
                size = canvas.random.uniform(2, 4.6)
                shape = canvas.box(x - size, y - size * 0.7, x + size, y + size * 0.7, size / 2, x * y)
                canvas.solid(shape, weathered(canvas, chip, 0.22), 2, 1)


def loose_boards(canvas: Canvas) -> None:
    """Pale boards lying askew over a hole."""
    canvas.fill(canvas.box(8, 9, 88, 88, 3) + canvas.noise(30, 3) * 1.5, (22, 14, 12))
    for y in (19, 58, 39, 77):
        turn = canvas.random.uniform(5, 12) * (1 if y in (19, 58) else -1)
        left, right = canvas.random.uniform(4, 14), canvas.random.uniform(80, 92)
        splinters = canvas.noise(30, 3) * ramp(np.abs(canvas.x - 48), 26, 40) * 1.4
        board = canvas.box(left, y - 7.5, right, y + 7.5, 1, turn) + splinters
        canvas.solid(board, weathered(canvas, PINE.times(1.08)), 2, 3)
        for reach in (-28, 28):
            canvas.solid(canvas.disc(48 + reach, y + reach * math.radians(turn), 2), IRON, 2)


def rug(canvas: Canvas, cloth: Material) -> None:
    """Its pattern repeats with each tile, so a middle column can be laid any number of times."""
    edge = canvas.box(12, 10, canvas.width - 12, canvas.height - 10, 2)
    fringe = overlap(canvas.box(4, 12, canvas.width - 4, canvas.height - 12), np.abs(canvas.y % 4 - 2) - 1)
    canvas.fill(fringe, (226, 200, 146), 0.9)
    canvas.fill(edge - 1.5, BLACK, 0.4)
    canvas.fill(edge, cloth.colour)
    canvas.fill(outline(edge + 14, 16), cloth.times(0.55).colour)
    canvas.fill(union(outline(edge + 6, 2.6), outline(edge + 23, 1.6)), THREAD, 0.9)
    beads = (np.abs(canvas.x % 16 - 8) + np.abs(edge + 14.5)) - 4
    sides = (np.abs(canvas.y % 16 - 8) + np.abs(edge + 14.5)) - 4
    canvas.fill(np.where(np.abs(canvas.y - canvas.height / 2) > canvas.height / 2 - 33, beads, sides), THREAD, 0.7)
    _lozenges(canvas, edge + 28, cloth)
    weave = np.sin(canvas.x * math.tau / 3) * np.sin(canvas.y * math.tau / 3)
    canvas.stain(ramp(edge, 0, -1) * (0.1 + 0.07 * weave + 0.04 * canvas.seamless_noise(4)), BLACK)
    # The joints beneath show through as creases, so that squares can still be counted.
    from_centre = np.maximum(np.abs(canvas.x % TILE - 48), np.abs(canvas.y % TILE - 48))
    canvas.stain(ramp(edge, 0, -1) * ramp(from_centre, 43, 49) * 0.3, BLACK)


def _lozenges(canvas: Canvas, ground: Field, cloth: Material) -> None:
    down = np.abs(canvas.y - canvas.height / 2)
    large = (np.abs((canvas.x + 48) % TILE - 48) + down * 0.8) * 0.78
    small = (np.abs(canvas.x % TILE - 48) + np.abs(down - 38)) * 0.7
    canvas.fill(overlap(large - 34, ground), cloth.times(0.66).colour)
    canvas.fill(overlap(large - 19, ground), cloth.times(1.25).colour)
    threads = union(outline(large - 34, 2), outline(large - 19, 1.3), large - 6, outline(small - 7, 1.3))
    canvas.fill(overlap(threads, ground), THREAD, 0.85)


def mosaic(canvas: Canvas) -> None:
    """A compass rose, two squares wide."""
    radius = canvas.disc(96, 96, 0)
    angle = np.arctan2(canvas.y - 96, canvas.x - 96)
    canvas.fill(radius - 86, JOINT)
    voussoirs = (0.5 - np.abs(angle * 16 / math.tau % 1 - 0.5)) * 30
    canvas.solid(overlap(outline(radius - 76, 16), 0.9 - voussoirs), MARBLE.times(0.88), 2.5)
    canvas.solid(radius - 66, AZURE.times(1.15, 0.25), 2)
    spoke = np.abs(angle * 8 / math.tau % 1 - 0.5) * 2
    canvas.solid((radius - 20 - 43 * spoke**2) * 0.5, GOLD.times(0.82), 4)
    canvas.solid(radius - 14, CRIMSON, 2)
    grout = union(np.abs(radius % 8 - 4), np.abs((angle * (radius // 8 + 0.5) * 8) % 8 - 4))
    canvas.fill(overlap(grout - 0.4, radius - 66), JOINT, 0.3)


def dais(canvas: Canvas, stone: Material = MARBLE, inlay: Colour = (44, 54, 70)) -> None:
    """Three squares a side, with two steps; the middle row and column repeat."""
    canvas.solid(canvas.box(3, 3, 285, 283, 4), stone.times(0.56), 3, 3)
    canvas.solid(canvas.box(12, 10, 276, 271, 3), stone.times(0.68), 3, 4)
    top = canvas.box(22, 18, 266, 258, 3)
    canvas.solid(top, stone.times(0.8), 3, 4)
    across, down = np.abs(canvas.x % TILE - 48), np.abs(canvas.y % TILE - 48)
    canvas.fill(overlap((across + down - 46) * 0.7, top + 12), inlay, 0.5)
    canvas.engrave(overlap(47.2 - np.maximum(across, down), top - 18), 0.55)
    canvas.solid(outline(top + 9, 3), GOLD.times(0.85), 1.5)


def stairs(canvas: Canvas) -> None:
    """A flight that sinks westwards into the dark, between two kerbs."""
    canvas.fill(canvas.box(0, 2, canvas.width - 2, canvas.height - 2, 3), BLACK)
    for number, left in enumerate(range(0, canvas.width, 32)):
        narrowing = 22 - number * 3
        tread = canvas.box(left, narrowing, left + 31, canvas.height - narrowing, 3) + canvas.noise(20) * 0.4
        canvas.solid(tread, FLAGSTONE.times(0.4 + 0.16 * number, -0.14 + 0.03 * number), 3)
        if left + 32 < canvas.width:
            canvas.stain(ramp(tread, 1, 0) * ramp(canvas.x, left + 12, left + 33) * 0.6, BLACK)
    for top in (0, canvas.height - 15):
        for left in range(0, canvas.width, 48):
            canvas.solid(canvas.box(left, top, left + 48, top + 15, 4) + 0.6, weathered(canvas, BRICK), 3, 5)
