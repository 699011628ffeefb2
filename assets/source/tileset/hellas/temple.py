"""What was built and offered to the gods."""

import math

import numpy as np

from ..canvas import Canvas
from ..fields import TILE, Field, outline, overlap, ramp, union
from ..inferno.materials import BRONZE
from ..materials import BLACK, COAL, CRIMSON, GOLD, JOINT, OAK
from ..shapes import frame, horn, stripes
from ..stonework import plinth
from .materials import AEGEAN, GLAZE, LAUREL, PENTELIC, TERRACOTTA

_KEY = ("######", "#.....", "#.###.", "#.#.#.", "#...#.", "#####.")


def _meander(along: Field, across: Field) -> Field:
    """1 on a Greek key, and 0 off it. Both ways are counted in repeats of the key, whose band runs from 0 to 1."""
    key = np.array([[cell == "#" for cell in row] for row in _KEY], float)
    rows, columns = ((np.floor(way * len(_KEY)) % len(_KEY)).astype(int) for way in (across, along))
    return np.asarray(key[rows, columns] * (across >= 0) * (across < 1))


def platform(canvas: Canvas) -> None:
    """Three squares a side, with two steps; the middle row and column repeat."""
    canvas.solid(canvas.box(2, 2, 285, 284, 2), PENTELIC.times(0.68), 3, 4)
    canvas.solid(canvas.box(11, 9, 277, 271, 2), PENTELIC.times(0.78), 3, 4)
    top = canvas.box(20, 16, 268, 258)
    canvas.solid(top, PENTELIC.times(0.88), 3, 4)
    sideways = np.abs(canvas.x - 144) - 124 > np.abs(canvas.y - 137) - 121
    canvas.stain(_meander(np.where(sideways, canvas.y, canvas.x) / 16, (-top - 6) / 16) * 0.8, AEGEAN)
    canvas.fill(outline(top + 26, 2), TERRACOTTA.colour, 0.8)
    canvas.engrave(overlap(union(stripes(canvas.x, TILE, 1.6), stripes(canvas.y, TILE, 1.6)), frame(canvas, 4)), 0.45)


def mosaic(canvas: Canvas) -> None:
    """Four squares a side: a sun within a Greek key."""
    middle = canvas.width / 2
    radius, turns = canvas.disc(middle, middle, 0), np.arctan2(canvas.y - middle, canvas.x - middle) / math.tau
    canvas.solid(radius - 184, PENTELIC, 3, 2)
    canvas.stain(_meander(turns * 36, (174 - radius) / 27), GLAZE)
    canvas.fill(radius - 140, TERRACOTTA.times(0.9).colour)
    canvas.fill(radius - 132, AEGEAN)
    rays = np.abs(turns * 16 % 1 - 0.5) * 2
    canvas.fill((radius - 70 - 56 * rays) * 0.4, PENTELIC.colour, 0.9)
    canvas.fill(radius - 76, GLAZE)
    grout = union(stripes(radius, 8, 0.8), stripes(turns * math.tau * (radius // 8 + 0.5) * 8, 8, 0.8))
    canvas.fill(overlap(grout, radius - 180), JOINT, 0.22)


def fleece(canvas: Canvas) -> None:
    """A golden ram's skin, spread over two squares by two."""
    legs = (
        horn(canvas, (96, 100 + y * 16), (96 + x * 50, 100 + y * 26), (96 + x * 60, 100 + y * 58), 36)
        for x in (-1, 1)
        for y in (-1, 1)
    )
    skin = union(canvas.disc(96, 104, 40, 1.35), *legs) + canvas.noise(9) * 1.6
    canvas.stain(ramp(skin, 22, -4) * 0.5, (255, 214, 110))
    canvas.solid(skin, GOLD, 7, 3, np.abs(canvas.noise(11)) * 1.5)
    for side in (-1, 1):
        curl = [
            (96 + side * (22 - math.cos(a) * (15 - a * 1.5)), 46 - math.sin(a) * (15 - a * 1.5))
            for a in np.arange(0, 8, 0.4)
        ]
        canvas.solid(canvas.line(curl, 8), BRONZE.times(1.1), 4, 2)
    canvas.solid(canvas.polygon([(89, 42), (103, 42), (99, 66), (93, 66)]) - 6, GOLD.times(1.1, -0.1), 8, 3)
    canvas.fill(union(canvas.disc(90, 50, 2), canvas.disc(102, 50, 2), canvas.disc(96, 67, 3, 0.6)), GLAZE)


def _break(canvas: Canvas, face: Field) -> None:
    canvas.solid(face + canvas.noise(12) * 0.7, PENTELIC.times(1.05), 2, relief=canvas.noise(16) * 1.3)


def stump(canvas: Canvas) -> None:
    plinth(canvas, 12, PENTELIC)
    around = np.arcsin(np.clip((canvas.x - 47) / 25, -0.95, 0.95))
    shaft = union(canvas.disc(47, 54, 25, 0.75), canvas.box(22, 36, 72, 54))
    canvas.solid(shaft, PENTELIC.times(0.85), 2, 4, np.cos(around) * 20 + np.cos(around * 14) * 0.8)
    _break(canvas, canvas.disc(47, 36, 25, 0.75))


def fallen_column(canvas: Canvas) -> None:
    """Two squares by one, in three drums."""
    for left, right, turn in ((8, 66, -4), (68, 122, 2), (129, 178, 12)):
        across = (canvas.y - 46 - (canvas.x - (left + right) / 2) * math.radians(turn)) / 27
        around = np.arcsin(np.clip(across, -0.95, 0.95))
        drum = canvas.box(left, 20, right, 72, 3, turn) + canvas.noise(14) * 0.6
        canvas.solid(drum, PENTELIC, 2, 7, np.cos(around) * 20 + np.cos(around * 14) * 0.8)
    _break(canvas, canvas.box(169, 25, 184, 77, 7, 12))


def altar(canvas: Canvas) -> None:
    """Two squares by one; its flame belongs in the middle, 38 pixels down."""
    canvas.solid(canvas.box(14, 26, 176, 88, 2), PENTELIC.times(0.72), 3, 7)
    canvas.stain(_meander(canvas.x / 14, (canvas.y - 70) / 14) * (np.abs(canvas.x - 95) < 76), CRIMSON.colour)
    canvas.solid(canvas.box(10, 10, 180, 66, 3), PENTELIC.times(1.05), 3, 2)
    for x in (22, 168):
        canvas.solid(canvas.box(x - 12, 6, x + 12, 66, 8), PENTELIC.times(1.08), 11, 3)
        canvas.engrave(outline(canvas.disc(x, 57, 5), 1.4), 0.5)
    canvas.solid(outline(canvas.disc(96, 38, 28, 0.7), 6), LAUREL, 3, 1, canvas.noise(5))
    canvas.solid(canvas.disc(96, 38, 20, 0.7), BRONZE, 3, 2)
    canvas.solid(canvas.disc(96, 38, 14, 0.7), COAL, 2)


def amphorae(canvas: Canvas) -> None:
    for x, y in ((27, 36), (67, 39), (46, 60)):
        handles = (outline(canvas.disc(x + side * 10, y - 17, 6, 1.3), 2.8) for side in (-1, 1))
        canvas.solid(union(*handles), TERRACOTTA.times(0.8), 1.5, 1)
        belly = union(canvas.disc(x, y, 17), canvas.polygon([(x - 15, y + 8), (x + 15, y + 8), (x, y + 29)]))
        body = union(belly, canvas.box(x - 6, y - 26, x + 6, y), canvas.disc(x, y + 26, 8, 0.4))
        canvas.solid(body, TERRACOTTA, 12, 4)
        canvas.fill(overlap(body + 0.5, np.abs(canvas.y - y - 1) - 6), GLAZE, 0.85)
        canvas.stain(_meander(canvas.x / 9, (canvas.y - y + 3.5) / 9) * ramp(body, -1, -2), TERRACOTTA.colour)
        canvas.solid(canvas.disc(x, y - 26, 9, 0.5), TERRACOTTA.times(1.1), 2)
        canvas.fill(canvas.disc(x, y - 26, 5.5, 0.45), BLACK)


def lost_shield(canvas: Canvas) -> None:
    canvas.solid(canvas.line([(10, 80), (74, 24)], 3.5), OAK.times(1.2), 2, 2)
    canvas.solid(horn(canvas, (72, 26), (80, 19), (89, 11), 8), BRONZE.times(1.2), 3, 2)
    shield = canvas.disc(48, 54, 21)
    canvas.solid(shield, BRONZE.times(1.15), 10, 3)
    canvas.engrave(outline(shield + 4, 1.2))
    canvas.fill(canvas.line([(40, 63), (48, 44), (56, 63)], 3.5), GLAZE, 0.8)
