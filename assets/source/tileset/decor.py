"""Dressing that changes no rule."""

import math
from itertools import pairwise

import numpy as np

from .canvas import Canvas, Point
from .fields import outline, overlap, ramp, union
from .materials import (
    BLACK,
    BONE,
    COAL,
    CRIMSON,
    CRYSTAL,
    GOLD,
    GREEN,
    IRON,
    LINEN,
    MARBLE,
    MOSS,
    PALE,
    THREAD,
    Material,
)


def web(canvas: Canvas) -> None:
    """Spun in the north-west corner."""
    angles = [math.radians(degrees) for degrees in (2, 24, 45, 67, 88)]

    def at(angle: float, reach: float) -> Point:
        return math.cos(angle) * reach, math.sin(angle) * reach

    threads = [canvas.line([(0, 0), at(angle, 76)], 1.1) for angle in angles]
    for reach in (16, 29, 42, 55, 68):
        for first, second in pairwise(angles):
            sag = at((first + second) / 2, reach * 0.89)
            threads.append(canvas.line([at(first, reach), sag, at(second, reach)], 0.9))
    canvas.stain(ramp(canvas.disc(0, 0, 0), 60, 0) * 0.22, PALE)
    canvas.fill(union(*threads), PALE, 0.7)


def skull(canvas: Canvas, x: float, y: float) -> None:
    canvas.solid(union(canvas.disc(x, y, 10), canvas.box(x - 6, y, x + 6, y + 14, 3)), BONE, 6, 2.5)
    holes = union(canvas.disc(x - 4, y + 2, 2.9), canvas.disc(x + 4, y + 2, 2.9), canvas.disc(x, y + 7, 1.2, 1.5))
    teeth = union(*(canvas.line([(x + step, y + 11), (x + step, y + 14)], 0.7) for step in (-2.6, 0, 2.6)))
    canvas.fill(union(holes, teeth), (34, 26, 24))


def long_bone(canvas: Canvas) -> None:
    x, y, angle = canvas.random.uniform(26, 70), canvas.random.uniform(26, 70), canvas.random.uniform(0, math.pi)
    run, rise = math.cos(angle), math.sin(angle)
    ends = [(x + run * reach, y + rise * reach) for reach in (-13, 13)]
    knobs = [canvas.disc(ex - rise * side, ey + run * side, 2.8) for ex, ey in ends for side in (-2, 2)]
    canvas.solid(union(canvas.line(ends, 3.8), *knobs), BONE.times(0.94), 2.5, 2)


def bones(canvas: Canvas) -> None:
    for _ in range(4):
        long_bone(canvas)
    skull(canvas, canvas.random.uniform(30, 66), canvas.random.uniform(30, 60))


def candle(canvas: Canvas, x: float, y: float, height: float) -> None:
    canvas.solid(canvas.box(x - 4, y - height, x + 4, y + 2, 3), BONE, 4, 2)
    canvas.solid(canvas.disc(x, y - height + 2, 4, 0.7), BONE.times(1.1), 1)
    canvas.fill(canvas.line([(x, y - height + 2), (x + 0.5, y - height - 2)], 1.2), BLACK)


def candles(canvas: Canvas) -> None:
    """The tallest wick is at the centre, for a light to sit on."""
    spots = ((34, 54, 13), (62, 56, 16), (48, 68, 20), (30, 72, 8), (64, 75, 9))
    wax = union(*(canvas.disc(x, y, 8, 0.7) for x, y, _ in spots)) + canvas.noise(8) * 1.2
    canvas.solid(wax, BONE.times(0.85), 2, 1)
    for x, y, height in spots:
        candle(canvas, x, y, height)


def open_book(canvas: Canvas, x: float = 48, y: float = 48) -> None:
    canvas.solid(canvas.box(x - 24, y - 16, x + 24, y + 17, 2), CRIMSON.times(0.8), 2, 2)
    for left in (x - 21, x):
        page = canvas.box(left, y - 14, left + 21, y + 14, 2)
        canvas.solid(page, LINEN.times(1.05), 4)
        canvas.fill(overlap(page + 4, np.abs(canvas.y % 4 - 2) - 0.5 + canvas.noise(2) * 0.25), BLACK, 0.45)
    canvas.fill(canvas.line([(x, y - 8), (x + 2, y + 21)], 2), CRIMSON.colour)


def moss(canvas: Canvas) -> None:
    spread = ramp(canvas.disc(48, 48, 0) + canvas.noise(30) * 7, 46, 10) * ramp(canvas.disc(48, 48, 0), 48, 38)
    canvas.stain(spread * 0.35, MOSS)
    tufts = (2.1 - spread * 2.4 - canvas.noise(9) * ramp(spread, 0, 0.2)) * 2
    canvas.solid(tufts, Material(MOSS, mottle=0.16, rough=0.5, grain=(4, 4)), 3)


def puddle(canvas: Canvas) -> None:
    pools = union(canvas.disc(42, 44, 25, 0.62), canvas.disc(60, 60, 19, 0.6), canvas.disc(25, 72, 6, 0.7))
    shape = pools + canvas.noise(30) * 2.2
    canvas.stain(ramp(shape, 7, -2) * 0.3, BLACK)
    canvas.stain(ramp(shape, 0.5, -1) * (0.3 + 0.1 * np.sin((canvas.x + canvas.y) / 7)), (104, 160, 196))
    canvas.fill(overlap(shape, -np.roll(shape, (-3, -2), (0, 1))), PALE, 0.55)
    canvas.fill(union(*(outline(canvas.disc(42, 44, radius, 0.6), 1) for radius in (5, 11))), PALE, 0.3)


def straw(canvas: Canvas) -> None:
    for _ in range(46):
        x, y = (min(max(canvas.random.gauss(48, 15), 14), 82) for _ in range(2))
        stalk = canvas.box(x - 10, y - 0.6, x + 10, y + 0.6, 0, canvas.random.gauss(25, 40))
        canvas.fill(stalk, Material(THREAD).times(canvas.random.uniform(0.7, 1.05)).colour, 0.9)


def lilies(canvas: Canvas) -> None:
    for x, y, radius in ((36, 38, 12), (60, 56, 10), (38, 64, 7)):
        notch = canvas.polygon([(x, y), (x + 16, y - 12), (x + 18, y - 2)])
        canvas.solid(overlap(canvas.disc(x, y, radius), -notch), GREEN.times(1.4, 0.2), 2, 2)
    petals = union(*(canvas.box(27, 35, 41, 39, 2, turn) for turn in range(0, 180, 45)))
    canvas.solid(petals, LINEN.times(1.1), 2, 1)
    canvas.fill(canvas.disc(34, 37, 2), THREAD)


def crystals(canvas: Canvas) -> None:
    for x, tip, top in ((38, 24, 40), (58, 72, 42), (43, 37, 27), (54, 59, 31), (48, 48, 20)):
        shard = canvas.polygon([(tip, top), (tip + 6, top + 11), (x + 4, 68), (x - 4, 68), (tip - 6, top + 11)])
        canvas.solid(shard, CRYSTAL, 6, 2)


def drain(canvas: Canvas) -> None:
    hole = canvas.disc(48, 48, 22)
    canvas.fill(hole, BLACK)
    canvas.solid(union(overlap(np.abs(canvas.x % 8 - 4) - 1.8, hole), outline(hole, 5)), IRON.times(1.2), 2, 1)


def brazier(canvas: Canvas) -> None:
    """Its flame belongs at the centre of the square."""
    for degrees in (30, 150, 270):
        foot = (48 + math.cos(math.radians(degrees)) * 30, 52 + math.sin(math.radians(degrees)) * 30)
        canvas.solid(union(canvas.line([(48, 52), foot], 6), canvas.disc(*foot, 4.5)), IRON, 3, 3)
    bowl = canvas.disc(48, 49, 24)
    canvas.solid(bowl, COAL.times(0.6), 2, 6)
    for number in range(14):
        reach = 4.6 * math.sqrt(number)
        lump = canvas.disc(48 + math.cos(number * 2.4) * reach, 49 + math.sin(number * 2.4) * reach, 4.5)
        canvas.solid(lump + canvas.noise(5) * 0.7, COAL.times(canvas.random.uniform(1, 2.2)), 3)
    canvas.solid(outline(bowl + 1, 6), GOLD.times(0.72), 3, 1)


def sconce(canvas: Canvas) -> None:
    """For a wall's face; its flame belongs 62 pixels down."""
    canvas.stain(ramp(canvas.disc(48, 52, 0, 1.4), 16, 2) * 0.5, BLACK)
    canvas.solid(canvas.box(41, 70, 55, 90, 5), IRON, 2, 2)
    canvas.solid(canvas.polygon([(43, 66), (53, 66), (50, 92), (46, 92)]), GOLD.times(0.55), 3, 2)
    canvas.solid(canvas.polygon([(38, 62), (58, 62), (54, 73), (42, 73)]), IRON.times(1.2), 3, 2)
    canvas.solid(canvas.disc(48, 62, 9, 0.4), COAL, 2)


def side_sconce(canvas: Canvas) -> None:
    """For the floor beside a west wall; its flame belongs 16 pixels from that wall."""
    canvas.solid(union(canvas.box(0, 38, 5, 60, 2), canvas.line([(2, 50), (16, 50)], 5)), IRON, 2, 4)
    canvas.solid(canvas.disc(16, 49, 9), GOLD.times(0.6), 3, 4)
    canvas.solid(canvas.disc(16, 49, 5.5), COAL, 2)


def banner(canvas: Canvas, cloth: Material) -> None:
    """For a wall's face, with the abbey's bell."""
    notch = canvas.polygon([(48, 85), (72, 97), (24, 97)])
    shape = overlap(canvas.box(29, 36, 67, 94), -notch)
    canvas.solid(shape, Material(cloth.times(1.15).colour, rough=0.7, grain=(12, 70)), 2, 3)
    canvas.fill(outline(shape + 3.5, 1.2), THREAD, 0.9)
    bell = union(canvas.disc(48, 57, 6.5), canvas.polygon([(41.5, 57), (54.5, 57), (58, 70), (38, 70)]))
    canvas.solid(union(bell, canvas.disc(48, 72, 2.5), canvas.disc(48, 49, 2)), GOLD, 3)
    canvas.solid(canvas.line([(24, 37), (72, 37)], 4), GOLD.times(0.75), 2, 2)


def _arch(canvas: Canvas, half: float, top: float, bottom: float) -> None:
    opening = canvas.box(48 - half, top, 48 + half, 160, half * 0.9)
    canvas.solid(overlap(opening - 6, canvas.y - bottom - 4), MARBLE.times(0.8), 2.5, 2)
    canvas.fill(overlap(opening, canvas.y - bottom), (14, 12, 18))


def niche(canvas: Canvas) -> None:
    _arch(canvas, 17, 48, 85)
    skull(canvas, 48, 69)


def gate(canvas: Canvas) -> None:
    """A portcullis in a wall's face."""
    _arch(canvas, 34, 26, 96)
    bars = union(np.abs(canvas.x % 12 - 6) - 1.8, np.abs(canvas.y % 20 - 6) - 1.6)
    canvas.solid(overlap(bars, canvas.box(14, 26, 82, 160, 30)), IRON.times(1.6), 2)


def window(canvas: Canvas) -> None:
    """Stained glass in a wall's face."""
    _arch(canvas, 17, 42, 87)
    glass = overlap(canvas.box(32, 43, 64, 160, 15), canvas.y - 86)
    canvas.fill(glass, (74, 140, 236))
    rose = canvas.disc(48, 60, 9)
    canvas.fill(overlap(glass, np.abs(canvas.x - 48) - 4), (226, 64, 72))
    leads = union(np.abs((canvas.x + canvas.y) % 12 - 6), np.abs((canvas.x - canvas.y) % 12 - 6)) - 0.7
    canvas.fill(overlap(leads, glass), BLACK, 0.7)
    canvas.fill(rose, (252, 214, 104))
    canvas.fill(outline(rose, 1.4), BLACK, 0.8)
