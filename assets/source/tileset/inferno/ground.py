"""Ground, and what lies flat on it."""

import math

import numpy as np

from ..canvas import Canvas, Point
from ..decor import skull
from ..fields import TILE, outline, overlap, ramp, union
from ..floors import Slab, block, weathered
from ..materials import BLACK, BONE, Material
from ..regions import Joins, depth_inside
from ..shapes import plates, scatter
from .materials import ASH, BASALT, BRIMSTONE, BRONZE, CLINKER, OBSIDIAN, PAVING, SOOT, SULPHUR, smoulder


def basalt(canvas: Canvas, pieces: int) -> None:
    """The deepest cracks run round the tile, so the ground shows the grid."""
    canvas.flood(BASALT.times(0.5).colour)
    tile = canvas.box(0, 0, TILE, TILE, 6) + 1.1 + canvas.noise(16) * 0.6
    canvas.fill(tile + 1, BASALT.times(0.72).colour)
    for plate in plates(canvas, scatter(canvas, pieces, 46)):
        shape = overlap(plate + 0.3 + canvas.noise(30) * 0.4, tile)
        canvas.solid(shape, BASALT.times(canvas.random.uniform(0.94, 1.06)), 2.2)
    canvas.engrave(2.6 - canvas.noise(4), 0.3)
    canvas.stain(ramp(canvas.varied_noise(50) + canvas.noise(2) * 0.3, 0.1, 1.8) * 0.5, ASH.colour)


def ash(canvas: Canvas, joins: Joins) -> None:
    """Rippled by the wind, and thinning out at its edge. The cracks beneath show as creases."""
    ripples = np.sin((canvas.x + 3 * canvas.y) * math.tau / 48 + canvas.varied_noise(70) * 1.5)
    dunes = ripples * (0.32 + 0.16 * canvas.varied_noise(50)) + canvas.varied_noise(60) * 0.6
    canvas.solid(canvas.box(-9, -9, 105, 105), ASH, relief=dunes + canvas.noise(2) * 0.06)
    canvas.engrave(2.7 - canvas.noise(3), 0.35)
    depth = depth_inside(canvas, joins)
    cover = ramp(depth + canvas.varied_noise(40) * 8 + canvas.noise(2) * 3, 4, 36) * ramp(depth, 0, 8)
    canvas.erase(1 - cover * (0.94 - 0.5 * ramp(canvas.box(0, 0, TILE, TILE), -3.5, 0)))


def cinders(canvas: Canvas, joins: Joins) -> None:
    """A dark drift of clinker, still alight here and there."""
    edge = 7 - depth_inside(canvas, joins) + canvas.varied_noise(24) * 2.5
    canvas.stain(ramp(edge + canvas.noise(2) * 2, 5, -6) * 0.85, CLINKER.times(1.5).colour)
    smoulder(canvas, overlap((1.25 - canvas.varied_noise(16)) * 3, edge + 12), 4)
    for size, brightness in ((9, 1.8), (13, 2.4)):
        lumps = (0.55 - canvas.varied_noise(size)) * 3 + ramp(edge, -8, 6) * 9
        canvas.solid(lumps, CLINKER.times(brightness), 3, 1)


def road(canvas: Canvas, slabs: tuple[Slab, ...], stone: Material = PAVING, *, broken: bool = False) -> None:
    """Laid over the ground, which shows where a broken road has lost its flags."""
    lost = canvas.random.sample(slabs, len(slabs) // 2 if broken else 0)
    for slab in (slab for slab in slabs if slab not in lost):
        canvas.fill(canvas.box(*slab, radius=6 if broken else 2), SOOT, 0.75)
        block(canvas, slab, weathered(canvas, stone, 0.08))
        grime = ramp(canvas.box(*slab), -16, 0) * (0.16 + 0.08 * canvas.noise(18))
        canvas.stain(grime * ramp(canvas.box(*slab, radius=6), 0, -1), SOOT)


def bridge(canvas: Canvas) -> None:
    """The kerbs of a bridge that runs west to east, to lay over a road. Its middle row and column repeat."""
    for top in (0, canvas.height - 17):
        for left in range(0, canvas.width, 48):
            canvas.solid(canvas.box(left, top, left + 48, top + 17, 3), weathered(canvas, OBSIDIAN.times(1.3)), 4, 5)
        for x in (15, canvas.width - 15):
            y = max(13, top + 3)
            canvas.solid(canvas.box(x - 14, y - 13, x + 14, y + 13, 3), BRIMSTONE, 4, 4)
            skull(canvas, x, y - 2)


def bone_gravel(canvas: Canvas) -> None:
    bed = canvas.box(2, 2, 94, 94, 20) + canvas.noise(10) * 2
    canvas.stain(ramp(bed, 2, -5) * 0.85, (136, 106, 68))
    for x, y in scatter(canvas, 90, 47):
        length = canvas.random.uniform(2, 7)
        splinter = canvas.box(x - length, y - 1.8, x + length, y + 1.8, 1.7, canvas.random.uniform(0, 180))
        canvas.solid(splinter, weathered(canvas, BONE.times(1.05), 0.12), 2, 1)


def fissure(canvas: Canvas) -> None:
    """A hairline crack with fire at the bottom."""
    cracks = union(*(np.abs(plate) for plate in plates(canvas, scatter(canvas, 9, 36))))
    reach = canvas.disc(48, 48, 0) + canvas.noise(30) * 4
    canvas.stain(ramp(cracks, 30, 0) * ramp(reach, 46, 8) * 0.75, SOOT)
    canvas.engrave(cracks - 3 + (reach / 25) ** 2, 0.8)
    smoulder(canvas, cracks - 1.4 + (reach / 24) ** 2, 5)


def scorch(canvas: Canvas) -> None:
    centre = canvas.disc(canvas.width / 2, canvas.height / 2, 0) / (canvas.width / 2)
    rays = np.sin(np.arctan2(canvas.y - canvas.height / 2, canvas.x - canvas.width / 2) * 17 + canvas.noise(50) * 2)
    canvas.stain(ramp(centre * (1 + 0.09 * rays) + canvas.noise(12) * 0.05, 0.9, 0.1) * 0.6, SOOT)


def vent(canvas: Canvas) -> None:
    """A fumarole, crusted with sulphur."""
    centre = canvas.disc(48, 48, 0, 0.85) + canvas.noise(20) * 2.5
    canvas.stain(ramp(centre + canvas.noise(3) * 4, 38, 8) * 0.55, SULPHUR.colour)
    canvas.solid(outline(centre - 12, 11), SULPHUR.times(0.8), 5, 2)
    canvas.fill(centre - 8, SOOT)
    smoulder(canvas, centre - 2.5, 5)


def seal(canvas: Canvas) -> None:
    """Four squares a side: rings of runes round a bronze star."""
    middle = canvas.width / 2
    radius, angle = canvas.disc(middle, middle, 0), np.arctan2(canvas.y - middle, canvas.x - middle)
    canvas.fill(radius - 184, SOOT, 0.3)
    joints = (0.5 - np.abs(angle * 20 / math.tau % 1 - 0.5)) * 50
    canvas.solid(overlap(outline(radius - 164, 36), 1 - joints), OBSIDIAN.times(1.25), 3, 2)

    def at(turns: float, reach: float) -> Point:
        return middle + math.cos(turns * math.tau) * reach, middle + math.sin(turns * math.tau) * reach

    knots = [(across, out) for across in (0.35, 0.5, 0.65) for out in (154, 164, 174)]
    runes = [[at((stone + a) / 20, out) for a, out in canvas.random.sample(knots, 4)] for stone in range(20)]
    smoulder(canvas, union(*(canvas.line(rune, 2.4) for rune in runes)), 5)
    star = canvas.line([at(point * 3 / 8 + 1 / 16, 138) for point in range(9)], 5)
    canvas.solid(union(star, outline(radius - 141, 5), outline(radius - 46, 4)), BRONZE, 2.5, 1.5)
    eye = overlap(canvas.disc(middle, middle - 26, 44), canvas.disc(middle, middle + 26, 44))
    canvas.solid(eye, OBSIDIAN, 4, 2)
    smoulder(canvas, canvas.disc(middle, middle, 13) * 0.2, 2)
    canvas.fill(canvas.disc(middle, middle, 3, 4), BLACK)
