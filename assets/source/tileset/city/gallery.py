"""What stands in a museum."""

import math
from collections.abc import Callable

import numpy as np

from ..canvas import Canvas
from ..fields import TILE, Field, outline, overlap, ramp, union
from ..floors import weathered
from ..inferno.ruins import carcass
from ..materials import AZURE, BLACK, CRIMSON, CRYSTAL, GOLD, GREEN, LINEN, MARBLE, OAK, RUBY
from ..shapes import frame, horn, stripes
from ..stonework import plinth
from .materials import ENAMEL, GLARE, RUBBER, RUST, SLATE, STEEL, VELVET


def glaze(canvas: Canvas, pane: Field) -> None:
    canvas.fill(pane, (150, 210, 236), 0.14)
    slant = canvas.x + canvas.y
    canvas.fill(overlap(pane, union(stripes(slant - 52, 120, 13), stripes(slant - 66, 120, 4))), GLARE, 0.22)
    canvas.solid(outline(pane, 3), GOLD.times(0.8), 1.5)


def display_case(canvas: Canvas, exhibits: tuple[Callable[[Canvas, float], None], ...]) -> None:
    """One square wide for each exhibit, which is told where its middle is."""
    canvas.solid(canvas.box(10, 24, canvas.width - 12, 87, 2), OAK.times(0.7), 2, 7)
    canvas.solid(canvas.box(canvas.width / 2 - 11, 77, canvas.width / 2 + 9, 83, 1), GOLD, 1)
    top = canvas.box(10, 8, canvas.width - 12, 72, 2)
    canvas.solid(top, VELVET, 2)
    for number, exhibit in enumerate(exhibits):
        canvas.stain(ramp(canvas.disc(47 + number * TILE, 40, 0), 32, 0) * 0.4, (130, 150, 210))
        exhibit(canvas, 47 + number * TILE)
    glaze(canvas, top)


def mask(canvas: Canvas, x: float) -> None:
    headdress = union(canvas.disc(x, 32, 17), canvas.polygon([(x - 16, 28), (x + 16, 28), (x + 23, 58), (x - 23, 58)]))
    canvas.solid(headdress, GOLD, 5, 3)
    canvas.fill(overlap(headdress + 1, stripes(canvas.y, 7, 3)), AZURE.colour)
    canvas.solid(union(canvas.disc(x, 39, 10, 1.3), canvas.line([(x, 50), (x, 62)], 5)), GOLD.times(1.1), 7, 2)
    canvas.fill(union(canvas.disc(x - 4.5, 37, 3, 0.5), canvas.disc(x + 4.5, 37, 3, 0.5)), BLACK)


def jewels(canvas: Canvas, x: float) -> None:
    canvas.solid(outline(canvas.disc(x, 34, 18, 0.9), 3), GOLD, 1.5, 1)
    for step in range(-2, 3):
        gem = canvas.disc(x + math.sin(step * 0.6) * 21, 34 + math.cos(step * 0.6) * 20, 6 - abs(step))
        canvas.solid(gem, CRYSTAL if step % 2 else RUBY, 4, 1)


def dagger(canvas: Canvas, x: float) -> None:
    canvas.solid(horn(canvas, (x - 10, 48), (x + 14, 38), (x + 25, 17), 10), STEEL.times(1.35), 4, 2)
    hilt = union(canvas.line([(x - 15, 40), (x - 7, 57)], 4), canvas.line([(x - 11, 49), (x - 23, 55)], 6))
    canvas.solid(hilt, GOLD, 2.5, 2)


def bust(canvas: Canvas) -> None:
    plinth(canvas, 11, SLATE.times(1.9))
    canvas.solid(canvas.box(37, 56, 57, 70, 3), MARBLE.times(0.85), 3, 2)
    chest = overlap(canvas.box(22, 36, 72, 70, 12), canvas.disc(47, 30, 32))
    canvas.solid(chest, MARBLE.times(1.08), 8, 4, np.sin((canvas.x + canvas.y * 1.4) / 2.6) * 0.5)
    canvas.solid(canvas.disc(47, 17, 13) + canvas.noise(5), MARBLE, 6, 2, canvas.noise(4) * 0.5)
    canvas.solid(canvas.disc(47, 25, 10, 1.25), MARBLE.times(1.14), 8, 2)
    canvas.engrave(union(*(canvas.line([(x, y), (x + 4, y)], 1.3) for x, y in ((40, 23), (50, 23), (45, 32)))), 0.5)


def skeleton(canvas: Canvas) -> None:
    """A fossil on its stand, three squares by two."""
    stand = frame(canvas, 3, 22)
    canvas.solid(stand, RUST.times(0.7, -0.15), 4, 3)
    canvas.solid(outline(stand + 3, 5), GOLD.times(0.7), 2)
    carcass(canvas)


def bench(canvas: Canvas) -> None:
    """Two squares by one, in buttoned leather."""
    canvas.solid(canvas.box(16, 34, 174, 74, 3), OAK.times(0.6), 2, 7)
    for left in (12, 67, 122):
        canvas.solid(canvas.box(left, 22, left + 56, 66, 7), GREEN.times(0.95), 9, 1)
        canvas.solid(union(canvas.disc(left + 18, 44, 2), canvas.disc(left + 38, 44, 2)), GOLD.times(0.7), 2)


def desk(canvas: Canvas) -> None:
    """Two squares by one, with a watchman's screens."""
    canvas.solid(canvas.box(10, 26, 180, 86, 2), SLATE, 2, 8)
    canvas.solid(canvas.box(6, 14, 184, 76, 5), OAK.times(1.35, -0.1), 3)
    for left in (22, 72):
        screen = canvas.box(left, 9, left + 42, 37, 1)
        canvas.solid(screen - 3, RUBBER, 2, 4)
        canvas.fill(screen, (110, 214, 220))
        canvas.fill(overlap(screen + 3, stripes(canvas.y, 5, 2) + canvas.noise(8)), (24, 84, 104))
    keys = canvas.box(44, 50, 94, 66, 2)
    canvas.solid(keys, RUBBER, 2, 2)
    canvas.fill(overlap(keys + 2, stripes(canvas.x, 5, 3), stripes(canvas.y, 5, 3)), STEEL.colour, 0.7)
    for turn in (-12, 9):
        canvas.solid(canvas.box(132, 32, 158, 66, 1, turn), LINEN, 1, 1)
    canvas.solid(canvas.disc(169, 28, 6.5), ENAMEL, 2, 3)
    canvas.fill(canvas.disc(169, 28, 4), (70, 40, 22))


def rope(canvas: Canvas) -> None:
    """Slung between two posts, from west to east."""
    cord = canvas.line([(x, 62 - ((x - 48) / 8.4) ** 2) for x in range(8, 89, 8)], 5.5)
    canvas.solid(cord, CRIMSON.times(1.25), 3, 4)
    for x in (9, 87):
        canvas.solid(canvas.disc(x, 70, 9, 0.6), GOLD.times(0.75), 3, 2)
        canvas.solid(union(canvas.line([(x, 36), (x, 68)], 4.5), canvas.disc(x, 34, 5.5)), GOLD, 3, 2)


def palm(canvas: Canvas) -> None:
    canvas.solid(canvas.disc(47, 49, 25), ENAMEL.times(0.85), 5, 6)
    canvas.fill(canvas.disc(47, 49, 19), (50, 36, 28))
    for number in range(15):
        angle, reach = number * 2.4, 46 - number * 1.4
        bend, tip = (
            (47 + math.cos(angle + curl) * reach * part, 47 + math.sin(angle + curl) * reach * part)
            for curl, part in ((0, 0.7), (0.35, 1))
        )
        leaf = weathered(canvas, GREEN.times(0.9 + number / 22, 0.25))
        canvas.solid(horn(canvas, (47, 47), bend, tip, 15), leaf, 5, 2)
