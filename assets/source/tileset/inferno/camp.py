"""What a company brings with it."""

import math

import numpy as np

from ..canvas import Canvas
from ..decor import skull
from ..fields import outline, overlap, ramp, union
from ..floors import weathered
from ..furniture import barrel, crate
from ..materials import BLACK, BONE, GOLD, IRON, LINEN, OAK, PINE, SACKING, THREAD, Material
from ..shapes import horn
from .materials import BASALT, BRONZE, SOOT, smoulder


def tent(canvas: Canvas, cloth: Material, stripe: Material) -> None:
    """A round pavilion, two squares wide, open to the south."""
    for x, y in ((10, 14), (182, 14), (10, 180), (182, 180)):
        canvas.solid(canvas.line([(96, 90), (x, y)], 2), SACKING, 1, 2)
        canvas.solid(canvas.disc(x, y, 4), OAK, 3, 2)
    skirt = canvas.disc(96, 108, 80, 0.9)
    canvas.solid(skirt, cloth.times(0.6), 4, 10, np.sin(canvas.x / 2.5))
    canvas.fill(overlap(canvas.polygon([(96, 120), (120, 182), (72, 182)]), skirt), (20, 14, 16))
    gores = np.arctan2(canvas.y - 66, canvas.x - 96) * 16 / math.tau
    sag = np.abs(np.sin(gores * math.pi))
    roof, slope = canvas.disc(96, 82, 80, 0.86) - sag * 4, canvas.disc(96, 66, 0)
    relief = -7 * np.sqrt(slope + 4) - sag * slope * 0.035
    canvas.solid(roof, cloth, 3, 5, relief)
    canvas.solid(overlap(roof, np.sin(gores * math.pi) * slope / 8), stripe, 1, relief=relief)
    canvas.fill(outline(roof + 7, 2), THREAD, 0.8)
    canvas.solid(canvas.disc(96, 66, 8), GOLD, 7, 4)


def cart(canvas: Canvas) -> None:
    """Two squares by one, with its shafts to the east."""
    for y in (9, 83):
        canvas.solid(canvas.box(36, y - 6, 104, y + 6, 5), IRON, 5, 4)
        canvas.solid(canvas.box(62, y - 8, 78, y + 8, 3), BRONZE, 4)
    for y, end in ((28, 35), (64, 57)):
        canvas.solid(canvas.line([(120, y), (184, end)], 7), OAK.times(1.2), 3, 4)
    bed = canvas.box(8, 16, 138, 76, 3)
    canvas.solid(bed, OAK.times(0.85), 2, 7)
    canvas.engrave(overlap(np.abs(canvas.y % 12 - 4) - 0.7, bed))
    canvas.solid(outline(bed + 3, 7), PINE.times(0.85), 2, 3)
    barrel(canvas, 36, 46, 20)
    crate(canvas, 78, 45, 18)
    canvas.solid(canvas.box(102, 25, 128, 67, 11, 8) + canvas.noise(20), SACKING, 10, 3)


def barricade(canvas: Canvas) -> None:
    """Sharpened stakes crossed over a beam that runs north to south."""
    for lean in (-1, 1):
        for y in (17, 47, 77):
            drop = lean * canvas.random.uniform(7, 13)
            stake = horn(
                canvas, (48 - lean * 28, y + abs(drop)), (48 + lean * 20, y), (48 + lean * 42, y - abs(drop)), 11
            )
            canvas.solid(stake, weathered(canvas, PINE.times(0.9)), 4, 4)
        if lean < 0:
            canvas.solid(canvas.box(40, 0, 56, 96, 4), OAK.turned(), 7, 4)
    for y in (20, 50, 80):
        canvas.solid(canvas.box(44, y - 8, 52, y + 8, 2), IRON.times(1.2), 2, 1)


def campfire(canvas: Canvas) -> None:
    """Its flame belongs at the centre of the square."""
    canvas.stain(ramp(canvas.disc(48, 50, 0) + canvas.noise(8) * 2, 44, 20) * 0.9, SOOT)
    for turn in (20, 80, 140):
        canvas.solid(canvas.box(27, 46, 69, 55, 4, turn), OAK.times(0.6), 4, 2)
    for number in range(11):
        angle = number * math.tau / 11
        stone = canvas.disc(48 + math.cos(angle) * 30, 50 + math.sin(angle) * 28, 7.5) + canvas.noise(12)
        canvas.solid(stone, weathered(canvas, BASALT, 0.2), 5, 2)


def banner(canvas: Canvas, cloth: Material) -> None:
    """A ragged hanging for a wall's face, with a burning eye."""
    shape = overlap(canvas.box(28, 36, 68, 96), canvas.y - 86 - np.abs(canvas.x % 10 - 5) * 1.8)
    canvas.solid(shape, cloth.times(1.15), 2, 3, np.sin(canvas.x / 3) * 0.8)
    eye = overlap(canvas.disc(48, 51, 18), canvas.disc(48, 71, 18))
    canvas.fill(eye - 1.5, BONE.colour)
    canvas.fill(eye, BLACK)
    smoulder(canvas, canvas.disc(48, 61, 2.2, 2.6), 3)
    canvas.solid(canvas.line([(23, 37), (73, 37)], 4), BRONZE, 2, 2)


def stake(canvas: Canvas) -> None:
    """A skull on a pike, as a warning."""
    canvas.stain(ramp(canvas.line([(48, 78), (78, 88)], 3), 4, -2) * 0.4, BLACK)
    canvas.solid(canvas.disc(48, 78, 11, 0.55) + canvas.noise(8), BASALT.times(0.8), 4, 2)
    canvas.solid(horn(canvas, (48, 78), (48, 20), (50, 6), 6), OAK.turned(), 3, 1)
    canvas.solid(horn(canvas, (49, 50), (62, 46), (72, 60), 8), LINEN.times(0.7, 0.1), 2, 2)
    skull(canvas, 49, 31)


def lost_arms(canvas: Canvas) -> None:
    """A sword and a buckler that nobody came back for."""
    canvas.solid(horn(canvas, (32, 66), (70, 30), (80, 20), 7), IRON.times(2.1), 3, 2)
    canvas.solid(union(canvas.line([(26, 58), (40, 73)], 4), canvas.line([(32, 66), (21, 77)], 4)), BRONZE, 2, 2)
    buckler = canvas.disc(62, 62, 16)
    canvas.solid(buckler, OAK, 5, 3)
    canvas.solid(union(outline(buckler + 1, 3), buckler + 11), IRON.times(1.5), 3, 1)
