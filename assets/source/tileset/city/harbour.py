"""What stands on a quay."""

import numpy as np

from ..canvas import Canvas
from ..fields import outline, overlap, ramp, union
from ..floors import weathered
from ..materials import BLACK, IRON, PALE, PINE, RUBY, SACKING, Material
from ..shapes import stripes
from .ground import hazard
from .materials import CONCRETE, ENAMEL, GLARE, LAMPLIGHT, MUSTARD, PETROL, RUBBER, RUST, STEEL, WINDSCREEN


def container(canvas: Canvas, paint: Material) -> None:
    """Fills its picture, with ribs across the shorter way."""
    right, eave, foot = canvas.width - 5, canvas.height - 46, canvas.height - 5
    side = canvas.box(3, 30, right, foot, 2)
    canvas.solid(side, paint.times(0.6), 2, 7, np.sin(canvas.x / 2).clip(-0.6, 0.6) * 1.4)
    canvas.solid(outline(side + 3, 6), paint.times(0.5), 2)
    label = overlap(canvas.box(22, eave + 13, 92, eave + 27), stripes(canvas.x, 11, 8) + canvas.noise(4) * 0.9)
    canvas.fill(label, PALE, 0.65)
    roof = canvas.box(3, 3, right, eave, 2)
    along = canvas.x if canvas.width > canvas.height else canvas.y
    canvas.solid(roof, paint, 2, 2, np.sin(along / 3.2).clip(-0.5, 0.5) * 2.2)
    canvas.solid(outline(roof + 4, 8), paint.times(0.88), 2.5, 2)
    wear = ramp(canvas.noise(34) + canvas.noise(4) * 0.4 + ramp(roof, -22, 0), 1.3, 2.6)
    canvas.stain(wear * ramp(union(roof, side), 0, -1) * 0.6, (88, 48, 30))
    for x in (10, right - 7):
        for y in (10, eave - 7):
            canvas.solid(canvas.box(x - 7, y - 7, x + 7, y + 7, 2), IRON.times(1.3), 2, 1)
            canvas.fill(canvas.disc(x, y, 3), BLACK)


def van(canvas: Canvas) -> None:
    """Four squares by two, facing east."""
    canvas.solid(canvas.box(8, 50, 374, 174, 24), ENAMEL.times(0.6), 8, 10)
    canvas.fill(canvas.box(14, 150, 250, 157), PETROL.colour)
    for x in (76, 304):
        canvas.solid(canvas.disc(x, 173, 27, 0.6), RUBBER, 5, 2)
        canvas.solid(canvas.disc(x, 174, 13, 0.6), STEEL, 4)
    canvas.solid(canvas.box(276, 3, 286, 24, 3), RUBBER, 3, 2)
    body = union(canvas.box(8, 14, 280, 142, 12), canvas.box(200, 14, 376, 142, 36))
    canvas.solid(body, ENAMEL.times(0.95), 12)
    screen = overlap(canvas.disc(196, 78, 128), -canvas.disc(150, 78, 132), body + 10, 262 - canvas.x)
    canvas.solid(screen - 2, RUBBER, 1)
    canvas.solid(screen, WINDSCREEN, 4)
    canvas.fill(overlap(screen, stripes(canvas.x + canvas.y, 70, 16)), GLARE, 0.2)
    for y in range(42, 120, 24):
        canvas.solid(canvas.box(30, y - 4, 236, y + 4, 4), ENAMEL, 3)
    for x in (62, 196):
        canvas.solid(canvas.line([(x, 22), (x, 134)], 6), STEEL.times(0.5), 3, 4)
    for y, turn in ((33, 40), (123, -40)):
        canvas.fill(canvas.box(348, y - 5, 370, y + 5, 4, turn), LAMPLIGHT)
        canvas.solid(canvas.box(7, y - 9, 14, y + 9, 2), RUBY, 2)
    canvas.engrave(union(canvas.line([(330, 52), (366, 58)], 1.3), canvas.line([(330, 104), (366, 98)], 1.3)), 0.3)


def boat(canvas: Canvas) -> None:
    """A launch, three squares by one, to moor on the water."""
    hull = overlap(canvas.disc(110, -308, 398), canvas.disc(110, 400, 398), 10 - canvas.x)
    canvas.solid(hull, ENAMEL.times(0.9), 4, 5)
    canvas.solid(hull + 7, PINE.times(0.8), 1)
    canvas.engrave(overlap(hull + 7, stripes(canvas.y, 8, 1)), 0.4)
    canvas.solid(canvas.box(116, 19, 186, 73, 16), WINDSCREEN, 4, 4)
    canvas.solid(canvas.box(98, 18, 166, 74, 8), RUST.times(1.1), 6, 3)
    canvas.solid(canvas.box(3, 35, 30, 57, 6), RUBBER, 6, 2)
    canvas.solid(outline(canvas.disc(62, 46, 11), 7), ENAMEL, 3, 2)


def pallets(canvas: Canvas) -> None:
    """With a load of cartons."""
    for top in range(10, 84, 16):
        canvas.solid(canvas.box(6, top, 88, top + 12, 1), weathered(canvas, PINE.times(0.8)), 1.5, 3)
    for x, y in ((29, 29), (65, 31), (38, 62)):
        turn = canvas.random.uniform(-8, 8)
        carton = canvas.box(x - 17, y - 15, x + 17, y + 15, 1, turn)
        canvas.solid(np.roll(carton, 12, 0), SACKING.times(0.6), 1, 4)
        canvas.solid(carton, weathered(canvas, Material(SACKING.colour, 0.02, 0.04)), 1.5)
        canvas.fill(canvas.box(x - 17, y - 2.5, x + 17, y + 2.5, 0, turn), PALE, 0.5)


def drums(canvas: Canvas) -> None:
    for x, y in ((27, 25), (68, 32), (42, 62)):
        paint = canvas.random.choice((RUST, PETROL, MUSTARD))
        canvas.solid(canvas.line([(x, y), (x, y + 9)], 40), paint.times(0.6), 6, 5)
        lid = canvas.disc(x, y, 20)
        canvas.solid(lid, paint, 1)
        canvas.solid(outline(lid + 2, 4), paint.times(1.15), 2, 2)
        canvas.solid(canvas.disc(x + 8, y - 5, 3.2), STEEL, 2, 1)


def barrier_across(canvas: Canvas) -> None:
    canvas.solid(canvas.box(2, 28, 94, 74, 3), CONCRETE.times(0.85), 5, 6)
    hazard(canvas, canvas.box(5, 50, 91, 65))
    canvas.solid(canvas.box(2, 26, 94, 45, 3), CONCRETE.times(1.3), 3, 2)


def barrier_along(canvas: Canvas) -> None:
    canvas.solid(canvas.box(25, 2, 69, 94, 3), CONCRETE.times(1.1), 12, 7)
    top = canvas.box(36, 2, 58, 84, 3)
    canvas.solid(top, CONCRETE.times(1.3), 3, 2)
    hazard(canvas, top + 3)


def bollard(canvas: Canvas) -> None:
    for radius in (26, 21, 16):
        coil = outline(canvas.disc(48, 52, radius, 0.85), 5)
        canvas.solid(coil, SACKING, 2.5, 2, np.sin(canvas.x + canvas.y) * 0.4)
    canvas.solid(canvas.line([(48, 42), (48, 52)], 20), IRON.times(0.7), 6, 3)
    canvas.solid(canvas.disc(48, 40, 14, 0.8), IRON.times(1.2), 8, 2)


def cones(canvas: Canvas) -> None:
    for x, y in ((30, 42), (64, 74)):
        canvas.solid(canvas.box(x - 12, y - 7, x + 12, y + 8, 3), RUBBER, 2, 2)
        cone = canvas.polygon([(x - 2, y - 27), (x + 2, y - 27), (x + 8, y + 2), (x - 8, y + 2)])
        canvas.solid(cone, RUST.times(1.3, 0.1), 5, 2)
        canvas.fill(overlap(cone, np.abs(canvas.y - y + 12) - 3), PALE)
