"""Tiles that fit their eight neighbours: walls, the shade at their foot, and water."""

from dataclasses import dataclass
from enum import IntFlag
from itertools import pairwise

import numpy as np

from .canvas import Canvas
from .fields import TILE, Field, outline, overlap, ramp, union
from .floors import block, weathered
from .materials import BLACK, BRICK, CAPSTONE, MARBLE, MOSS, ROCK, Colour, Material

FACE_TOP = 38
COURSES = (FACE_TOP, 57, 76, TILE)


class Joins(IntFlag):
    """The neighbours that belong to the same region, in the order of a Tiled Wang id."""

    N = 1
    NE = 2
    E = 4
    SE = 8
    S = 16
    SW = 32
    W = 64
    NW = 128


CORNERS = {
    Joins.NE: Joins.N | Joins.E,
    Joins.SE: Joins.S | Joins.E,
    Joins.SW: Joins.S | Joins.W,
    Joins.NW: Joins.N | Joins.W,
}
OFFSETS = dict(zip(Joins, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True))

# A corner only counts between two joined sides, which leaves 47 tiles.
BLOB = tuple(
    joins
    for joins in map(Joins, range(256))
    if all(sides in joins for corner, sides in CORNERS.items() if corner in joins)
)
# The tiles that a region repeats come in several variants.
WALLS = BLOB + (Joins.E | Joins.W, Joins.N | Joins.S) * 3
_BANKS = tuple(joins for joins in BLOB if joins.bit_count() == 5 and (joins & sum(CORNERS)).bit_count() == 2)
PATCHES = BLOB + _BANKS * 2 + (~Joins(0),) * 4


@dataclass(frozen=True)
class Masonry:
    """What a wall is built of. `growth` stains the foot of its face."""

    cap: Material
    core: Material
    brick: Material
    growth: Colour


ABBEY = Masonry(CAPSTONE, ROCK, BRICK, MOSS)


def wall(canvas: Canvas, joins: Joins, masonry: Masonry = ABBEY) -> None:
    """Capstones rim the dark rock, above a brick face where the south is open."""
    canvas.flood((14, 15, 22))
    if any(corner in joins for corner in CORNERS):
        canvas.solid(canvas.box(-20, -20, 116, 116), masonry.core)
    if Joins.S in joins:
        _cap_column(canvas, masonry.cap, 0, Joins.NW in joins, Joins.SW in joins)
        _cap_column(canvas, masonry.cap, 48, Joins.NE in joins, Joins.SE in joins)
        return
    _face(canvas, joins, masonry)
    for left, right in pairwise([0, canvas.random.uniform(34, 62), TILE]):
        block(canvas, (left, 0, right, FACE_TOP + 2), weathered(canvas, masonry.cap, 0.16), 1.2, 5)


def _cap_column(canvas: Canvas, cap: Material, left: float, rock_above: bool, rock_below: bool) -> None:
    cuts: list[float]
    if rock_above or rock_below:
        cuts = [48 if rock_above else 0, 48 if rock_below else TILE] if rock_above != rock_below else []
    else:
        cuts = [0, canvas.random.uniform(*((30, 42) if left else (54, 66))), TILE]
    for top, bottom in pairwise(cuts):
        block(canvas, (left, top, left + 48, bottom), weathered(canvas, cap, 0.16), 1.2, 5)


def _face(canvas: Canvas, joins: Joins, masonry: Masonry) -> None:
    canvas.fill(FACE_TOP - canvas.y, (40, 34, 32))
    for number, (top, bottom) in enumerate(pairwise(COURSES)):
        middle = canvas.random.uniform(42, 54)
        cuts = [0, middle, TILE] if number == 1 else [-24, 24, 72, 120]
        for left, right in pairwise(cuts):
            # A brick that runs on into the next tile must have the same tint there.
            brick = masonry.brick if left < 0 or right > TILE else weathered(canvas, masonry.brick, 0.16)
            canvas.solid(canvas.box(left, top, right, bottom, 5) + 1.1 + canvas.noise(14) * 0.35, brick, 3.5)
    canvas.stain(ramp(canvas.y, 72, 100) * ramp(canvas.noise(16), 0.2, 1.5) * 0.6, masonry.growth)
    canvas.stain(ramp(canvas.y, 54, FACE_TOP) * 0.5 + ramp(canvas.y, 70, 100) * 0.35, BLACK)
    for side, edge in ((Joins.W, 0), (Joins.E, TILE)):
        if side not in joins:
            canvas.stain(ramp(np.abs(canvas.x - edge), 5, 0) * 0.7, BLACK)


def distance_outside(canvas: Canvas, joins: Joins) -> Field:
    """How far each point is from the nearest neighbour that is not in the region."""
    squares = [
        canvas.box(x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE)
        for side, (x, y) in OFFSETS.items()
        if side not in joins
    ]
    return union(np.full_like(canvas.x, TILE), *squares)


def depth_inside(canvas: Canvas, joins: Joins) -> Field:
    """How far each point is from the region's edge, up to half a tile, once its corners are rounded off."""
    half = TILE / 2
    beyond = np.zeros_like(canvas.x)
    for side, (x, y) in OFFSETS.items():
        if side not in joins and CORNERS.get(side, joins) in joins:
            beyond += np.maximum(half - canvas.box(x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE), 0) ** 2
    return np.asarray(half - np.sqrt(beyond))


def shade(canvas: Canvas, joins: Joins) -> None:
    """Darkens a room's floor towards its walls."""
    distance = distance_outside(canvas, joins)
    canvas.stain(ramp(distance, 46, -16) * 0.62 + ramp(distance, 8, -2) * 0.25, BLACK)


def gloom(canvas: Canvas) -> None:
    """Sinks the face of an outer wall into the dark."""
    canvas.stain(ramp(canvas.y, FACE_TOP, FACE_TOP + 3) * (0.55 + 0.45 * ramp(canvas.y, FACE_TOP, TILE)), (8, 9, 14))


def water(canvas: Canvas, joins: Joins) -> None:
    """Deep water within a stone kerb."""
    distance = distance_outside(canvas, joins)
    canvas.flood((20, 84, 128))
    canvas.stain(ramp(distance, 52, 8) * 0.75, (52, 156, 176))
    canvas.stain(ramp(ripples(canvas), 3.2, -0.5) * (0.24 + 0.1 * canvas.seamless_noise(40)), (176, 236, 250))
    canvas.stain(ramp(distance, 27, 11) * 0.6, (6, 26, 44))
    canvas.fill(outline(distance - 17 + canvas.seamless_noise(16) * 0.9, 1.1), (196, 240, 250), 0.4)
    canvas.fill(distance - 14, (30, 32, 36))
    joints = union(np.abs(canvas.x % 48 - 24), np.abs(canvas.y % 48 - 24))
    canvas.solid(overlap(outline(distance - 7, 13), 0.8 - joints), MARBLE.times(0.84), 3)


def ripples(canvas: Canvas) -> Field:
    """The distance to a net of wavering cells, as light draws on the bed of a pool."""
    x, y = canvas.x + canvas.seamless_noise(60) * 3, canvas.y + canvas.seamless_noise(61) * 3
    centres = [(10, 14), (52, 6), (78, 36), (36, 44), (8, 66), (60, 72)]
    near = [np.hypot((x - cx + 48) % TILE - 48, (y - cy + 48) % TILE - 48) for cx, cy in centres]
    nearest, second = np.sort(near, axis=0)[:2]
    return np.asarray(second - nearest)
