"""Walls of plaster and of brick, and what hangs on their faces."""

from collections.abc import Callable

import numpy as np

from ..canvas import Canvas
from ..fields import TILE, outline, overlap, ramp, union
from ..floors import weathered
from ..materials import BLACK, GOLD, GREEN, PALE, THREAD, Colour
from ..regions import FACE_TOP, OFFSETS, Joins
from ..shapes import frame, stripes
from .ground import hazard
from .materials import CREAM, GLARE, LAMPLIGHT, PLASTER, RED_BRICK, RUBBER, SLATE, STEEL, WINDSCREEN

_CAP = FACE_TOP - 10


def wall(canvas: Canvas, joins: Joins, face: Callable[[Canvas], None]) -> None:
    """A rimmed slab, above a face where the south is open."""
    canvas.flood((14, 15, 22))
    if Joins.S not in joins:
        face(canvas)
        canvas.stain(ramp(canvas.y, _CAP + 14, _CAP) * 0.5 + ramp(canvas.y, 84, 100) * 0.3, BLACK)
    beyond = (
        canvas.box(x * TILE, _CAP if y > 0 else y * TILE, (x + 1) * TILE, (y + 1) * TILE)
        for side, (x, y) in OFFSETS.items()
        if side not in joins
    )
    depth = union(np.full_like(canvas.x, TILE), *beyond)
    canvas.solid(-depth, SLATE.times(1.15), 1)
    canvas.stain(ramp(depth, 24, 10) * ramp(depth, 0, 1) * 0.45, BLACK)
    canvas.solid(outline(depth - 7, 13), SLATE.times(2.1, 0.08), 3)


def plaster(canvas: Canvas) -> None:
    """A gallery's red, over a panelled dado."""
    canvas.solid(frame(canvas, -9), PLASTER)
    canvas.solid(canvas.box(-9, 78, 105, 105), CREAM.times(0.95), 1)
    for left in (0, 48):
        canvas.engrave(outline(canvas.box(left + 5, 83, left + 43, 91), 1), 0.35)
    canvas.solid(canvas.box(-9, 75, 105, 79), CREAM.times(1.15), 2)


def brick(canvas: Canvas) -> None:
    canvas.flood((92, 80, 72))
    for number, top in enumerate(range(TILE - 10, _CAP - 10, -10)):
        for left in range(-12 * (number % 2), TILE, 24):
            # A brick that runs on into the next tile must have the same tint there.
            clay = weathered(canvas, RED_BRICK, 0.2) if 0 <= left <= TILE - 24 else RED_BRICK
            canvas.solid(canvas.box(left, top, left + 24, top + 10, 1.5) + 0.7, clay, 1.6)


def painting(canvas: Canvas, sky: Colour) -> None:
    """A landscape in a gilt frame."""
    picture = canvas.box(20, 39, 76, 73)
    canvas.solid(picture - 5, GOLD.times(0.85), 3, 3)
    canvas.fill(picture, sky)
    canvas.fill(overlap(picture, canvas.disc(canvas.random.uniform(30, 66), 50, 5)), LAMPLIGHT)
    for top, brightness in ((55, 1.3), (63, 0.7)):
        hills = top + np.sin(canvas.x / 9 + canvas.random.uniform(0, 6)) * 4 - canvas.y
        canvas.fill(overlap(picture, hills), GREEN.times(brightness).colour)
    canvas.fill(outline(picture, 1.2), BLACK, 0.6)


def portrait(canvas: Canvas) -> None:
    picture = canvas.box(33, 37, 63, 76, 12)
    canvas.solid(picture - 5, GOLD.times(0.85), 3, 3)
    canvas.fill(picture, (40, 44, 42))
    canvas.fill(overlap(picture, canvas.disc(48, 76, 14)), (60, 84, 150))
    canvas.fill(canvas.disc(48, 62, 7, 0.4), PALE)
    canvas.fill(canvas.disc(48, 51, 8, 1.15), (110, 66, 36))
    canvas.fill(canvas.disc(48, 54, 5.5, 1.25), (232, 190, 156))


def window(canvas: Canvas) -> None:
    glass = canvas.box(20, 42, 76, 74)
    canvas.solid(glass - 4, STEEL.times(0.8), 2, 2)
    canvas.solid(glass, WINDSCREEN.times(1.3), 1)
    canvas.fill(overlap(glass, stripes(canvas.x + canvas.y, 34, 9)), GLARE, 0.25)
    canvas.fill(overlap(glass, union(stripes(canvas.x - 1, 19, 2), stripes(canvas.y, 58, 2))), RUBBER.colour)


def shutter(canvas: Canvas) -> None:
    """A roller door, two squares wide."""
    door = canvas.box(18, 40, 174, 110)
    hazard(canvas, door - 8)
    canvas.solid(door, STEEL.times(0.85), 1, relief=np.sin(canvas.y * 0.9) * 0.7)
    canvas.solid(canvas.box(8, 30, 184, 43, 3), STEEL.times(0.6), 5, 3)


def wall_lamp(canvas: Canvas) -> None:
    """For a wall's face; its light belongs 62 pixels down."""
    canvas.stain(ramp(canvas.disc(48, 60, 0), 36, 4) * 0.45, THREAD)
    canvas.solid(canvas.box(32, 47, 64, 56, 4), STEEL.times(0.5), 3, 2)
    canvas.fill(overlap(canvas.disc(48, 55, 13, 0.95), 56 - canvas.y), LAMPLIGHT)


def floor_lamp(canvas: Canvas) -> None:
    """Set flush in the floor; its light belongs at the centre of the square."""
    lens = canvas.disc(48, 48, 9)
    canvas.solid(lens - 5, STEEL.times(0.6), 3, 1)
    canvas.fill(lens, LAMPLIGHT)


def street_lamp(canvas: Canvas) -> None:
    """Its light belongs at the centre of the square."""
    canvas.solid(canvas.disc(16, 80, 10), STEEL.times(0.45), 4, 3)
    canvas.solid(canvas.line([(16, 80), (18, 34), (30, 26), (46, 34)], 5), STEEL.times(0.6), 2.5, 5)
    canvas.fill(canvas.disc(48, 48, 11, 0.8), LAMPLIGHT)
    canvas.solid(overlap(canvas.disc(48, 46, 16, 0.9), canvas.y - 46), GREEN.times(0.8), 6, 2)
