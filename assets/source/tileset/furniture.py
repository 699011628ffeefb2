"""Things to hide behind."""

import math

import numpy as np

from .canvas import Canvas
from .decor import candle, open_book
from .fields import outline, overlap, ramp, union
from .floors import weathered
from .materials import AZURE, BLACK, CRIMSON, GOLD, GREEN, IRON, LINEN, OAK, PINE, SACKING, THREAD, Material

BINDINGS = (CRIMSON, AZURE, GREEN, SACKING, CRIMSON.times(1.3), OAK.times(1.3))


def barrel(canvas: Canvas, x: float = 46, y: float = 45, radius: float = 34) -> None:
    body = canvas.disc(x, y, radius)
    canvas.solid(body, OAK.times(1.15), 8, 7)
    staves = np.abs(np.arctan2(canvas.y - y, canvas.x - x) * 14 / math.tau % 1 - 0.5) * 12
    canvas.fill(overlap(staves - 0.5, body), BLACK, 0.5)
    canvas.solid(outline(body + radius * 0.2, 4), IRON.times(1.3), 2, 1)
    lid = body + radius * 0.3
    canvas.solid(lid, weathered(canvas, PINE.times(0.9)).turned(), 1.5)
    canvas.engrave(overlap(np.abs((canvas.x - x) % 12 - 6) - 0.6, lid))
    canvas.stain(ramp(lid, -6, 0) * ramp(lid, 0.5, 0) * 0.4, BLACK)
    canvas.solid(canvas.disc(x, y + radius * 0.3, 3), OAK, 2, 1)


def kegs(canvas: Canvas) -> None:
    for x, y, radius in ((28, 28, 23), (68, 37, 21), (41, 68, 22)):
        barrel(canvas, x, y, radius)


def crate(canvas: Canvas, x: float = 46, y: float = 45, half: float = 33) -> None:
    turn = canvas.random.uniform(-10, 10)
    body = canvas.box(x - half, y - half, x + half, y + half, 2, turn)
    canvas.solid(body, PINE.times(0.68), 2, 7)
    across = (canvas.y - y) * math.cos(math.radians(turn)) - (canvas.x - x) * math.sin(math.radians(turn))
    canvas.engrave(overlap(np.abs(across % 13 - 6.5) - 0.7, body))
    brace = canvas.box(x - half * 1.2, y - 5, x + half * 1.2, y + 5, 0, turn + 45)
    canvas.solid(brace, PINE.times(0.92), 2, 2)
    canvas.solid(outline(body + 4.5, 9), PINE, 2, 2)
    for corner in range(4):
        angle = math.radians(turn + 45 + 90 * corner)
        reach = (half - 4.5) * math.sqrt(2)
        canvas.solid(canvas.disc(x + math.cos(angle) * reach, y + math.sin(angle) * reach, 2), IRON, 2)


def crates(canvas: Canvas) -> None:
    crate(canvas, 35, 34, 26)
    crate(canvas, 62, 62, 22)


def sacks(canvas: Canvas) -> None:
    for x, y, turn in ((42, 28, -6), (43, 66, 7), (47, 47, -24)):
        run, rise = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        cloth = weathered(canvas, SACKING.times(1.1))
        mouth = canvas.box(x + run * 34 - 5, y + rise * 34 - 9, x + run * 34 + 5, y + rise * 34 + 9, 2, turn)
        canvas.solid(mouth + canvas.noise(6) * 0.8, cloth, 3, 2)
        body = canvas.box(x - 31, y - 17, x + 31, y + 17, 12, turn) + canvas.noise(26) * 0.8
        canvas.solid(body, cloth, 12, 5)
        stripes = outline(np.abs((canvas.y - y) * run - (canvas.x - x) * rise) - 3, 2.2)
        canvas.fill(overlap(stripes, body + 2), AZURE.colour, 0.55)


def bed(canvas: Canvas, blanket: Material) -> None:
    """One square by two, with its head to the north."""
    canvas.solid(canvas.box(12, 6, 82, 172, 4), OAK.turned(), 3, 7)
    canvas.solid(canvas.box(17, 14, 77, 164, 8), LINEN.times(0.86), 6, 1)
    canvas.solid(canvas.box(24, 20, 70, 48, 11, canvas.random.uniform(-7, 7)), LINEN, 11, 3)
    wool = Material(blanket.times(1.1).colour, rough=1.5, grain=(30, 60))
    cover = canvas.box(14, 60, 80, 164, 6) + canvas.noise(30) * 0.7
    canvas.solid(cover, wool, 8, 2)
    canvas.fill(overlap(cover + 1, union(np.abs(canvas.y - 140) - 2, np.abs(canvas.y - 147) - 0.8)), THREAD, 0.6)
    canvas.solid(canvas.box(14, 56, 80, 73, 5, 2), LINEN, 5, 2)
    for y in (9, 169):
        canvas.solid(canvas.box(12, y - 4, 82, y + 4, 2), OAK.times(1.15), 3, 2)
        canvas.solid(union(canvas.disc(13, y, 6), canvas.disc(81, y, 6)), OAK.times(1.3), 6, 2)


def table(canvas: Canvas) -> None:
    """Two squares by one, laid for study."""
    canvas.solid(canvas.box(10, 24, 180, 84, 3), OAK.times(0.5), 2, 9)
    for top in (10, 32, 54):
        canvas.solid(canvas.box(7, top, 183, top + 22, 3), weathered(canvas, PINE, 0.07), 2.5)
    runner = canvas.box(6, 21, 184, 65, 1)
    canvas.solid(runner, GREEN.times(0.85), 1.5, 1)
    canvas.fill(outline(runner + 3, 1.2), THREAD, 0.8)
    open_book(canvas, 58, 43)
    canvas.solid(canvas.box(104, 24, 134, 62, 1, 14), LINEN, 1.5, 1.5)
    for y in range(32, 58, 5):
        x = 119 - (y - 43) / 4
        canvas.fill(canvas.box(x - 10, y - 0.5, x + 10, y + 0.5, 0, 14), BLACK, 0.4)
    canvas.solid(canvas.box(146, 46, 172, 66, 2, -12), CRIMSON, 2, 3)
    canvas.solid(canvas.disc(156, 30, 9), GOLD.times(0.8), 3, 2)
    candle(canvas, 156, 30, 14)
    canvas.solid(canvas.disc(20, 28, 5), IRON.times(0.6), 4, 2)


def shelves(canvas: Canvas) -> None:
    """A bookcase seen from the south."""
    canvas.solid(canvas.box(2, 0, 94, 82, 2), OAK.turned(), 2, 7)
    for top in (19, 50):
        canvas.fill(canvas.box(8, top, 88, top + 27), (24, 14, 10))
        left = 9.0
        while left < 81:
            width, height = canvas.random.uniform(5, 8), canvas.random.uniform(17, 25)
            if canvas.random.random() < 0.9:
                spine = canvas.box(left, top + 27 - height, left + width, top + 27, 1)
                canvas.solid(spine, weathered(canvas, canvas.random.choice(BINDINGS).times(1.15), 0.2), 2.5)
                canvas.fill(overlap(spine + 1, outline(np.abs(canvas.y - top - 27 + height / 2) - 5, 1.2)), THREAD, 0.8)
            left += width + 0.3
        canvas.stain(ramp(canvas.box(8, top, 88, top + 27), 0.4, 0) * ramp(canvas.y, top + 11, top) * 0.6, BLACK)
    canvas.solid(canvas.box(0, 0, 96, 16, 2), OAK.times(1.2), 3, 2)


def pew(canvas: Canvas) -> None:
    """One square by two, facing east."""
    canvas.solid(canvas.box(26, 12, 68, 176, 3), OAK.times(1.2).turned(), 3, 8)
    canvas.solid(canvas.box(39, 22, 64, 166, 7), CRIMSON.times(0.9), 7, 1)
    for y in range(40, 160, 27):
        canvas.solid(canvas.disc(51.5, y, 1.8), GOLD, 2)
    canvas.solid(canvas.box(20, 10, 33, 178, 3), OAK.times(1.35).turned(), 4, 5)
    for y in (12, 175):
        canvas.solid(canvas.box(18, y - 5, 72, y + 5, 4), OAK.times(1.3), 4, 3)
        canvas.solid(canvas.disc(25, y, 7), OAK.times(1.5), 7, 2)
