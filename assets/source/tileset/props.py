"""Sprites that the game draws itself, because they change state."""

from collections.abc import Callable
from functools import partial

import numpy as np

from .canvas import Canvas
from .fields import Field, outline, overlap, ramp, union
from .materials import AZURE, BLACK, CRIMSON, CRYSTAL, GOLD, IRON, MARBLE, OAK, PINE, RUBY, SACKING
from .stonework import plinth

DOOR = PINE.times(0.98, 0.16)
FRAME = MARBLE.times(0.86)


def _strap(canvas: Canvas, shape: Field, rivets: list[tuple[float, float]]) -> None:
    canvas.solid(shape, IRON.times(0.85), 2, 1.5)
    canvas.solid(union(*(canvas.disc(x, y, 1.8) for x, y in rivets)), IRON.times(2.4), 2)


def _posts_across(canvas: Canvas) -> None:
    for left in (0, 84):
        for top in (6, 36, 66):
            canvas.solid(canvas.box(left, top, left + 12, top + 30, 3), FRAME, 3, 2)


def door_across_closed(canvas: Canvas) -> None:
    canvas.solid(canvas.box(0, 2, 96, 94, 5), FRAME.times(0.85), 3)
    leaf = overlap(canvas.box(13, 13, 83, 160, 28), canvas.y - 93)
    canvas.fill(leaf - 2.5, BLACK)
    canvas.solid(leaf, DOOR.turned(), 2.5)
    canvas.engrave(overlap(np.abs((canvas.x + 1) % 14 - 7) - 0.7, leaf), 0.7)
    for y in (38, 77):
        _strap(canvas, canvas.box(13, y - 4.5, 83, y + 4.5, 1), [(x, y) for x in range(20, 80, 14)])
    canvas.solid(outline(canvas.disc(67, 59, 6.5), 3.4), GOLD, 2, 2)
    canvas.solid(canvas.disc(67, 52, 3.4), GOLD, 3, 1)
    _posts_across(canvas)
    canvas.solid(canvas.polygon([(39, 0), (57, 0), (54, 17), (42, 17)]), MARBLE, 3, 2)


def door_across_open(canvas: Canvas) -> None:
    leaf = canvas.polygon([(11, 10), (31, 24), (31, 94), (11, 82)])
    canvas.solid(leaf, DOOR.times(0.9).turned(), 2.5, 6)
    for y in (30, 66):
        _strap(canvas, overlap(canvas.line([(8, y - 2), (34, y + 14)], 7), leaf), [(17, y + 3.5), (26, y + 9)])
    canvas.solid(canvas.disc(31, 60, 3.5), GOLD, 3, 1)
    _posts_across(canvas)


def _posts_along(canvas: Canvas) -> None:
    for top in (0, 85):
        canvas.solid(canvas.box(12, top, 84, top + 11, 3), FRAME, 3, 3)


def door_along_closed(canvas: Canvas) -> None:
    """Two leaves on a dark sill, hinged at each post."""
    canvas.solid(canvas.box(17, 4, 79, 92, 2), IRON.times(0.75), 2)
    for top, strap, ring in ((9, 21, 38), (48.5, 75, 58)):
        leaf = canvas.box(25, top, 71, top + 38.5, 1.5)
        canvas.solid(leaf, DOOR.turned(), 2.5, 5)
        canvas.engrave(overlap(np.abs((canvas.x + 3.5) % 11.5 - 5.5) - 0.6, leaf + 2), 0.7)
        _strap(canvas, canvas.box(24, strap - 3.5, 72, strap + 3.5, 1), [(x, strap) for x in (31, 48, 65)])
        canvas.solid(outline(canvas.disc(48, ring, 5.5), 3.2), GOLD, 2, 2)
    _posts_along(canvas)


def door_along_open(canvas: Canvas) -> None:
    _posts_along(canvas)
    for y, turn in ((18, 9), (77, -9)):
        canvas.solid(canvas.box(42, y - 7, 93, y + 7, 2, turn), DOOR, 3, 5)
        middle = y - turn / 4
        _strap(canvas, canvas.box(50, middle - 7.5, 58, middle + 7.5, 1, turn), [(54, middle)])
        canvas.solid(canvas.disc(84, y + turn * 1.2, 3.4), GOLD, 3, 1)


def _chest_body(canvas: Canvas) -> None:
    body = canvas.box(15, 46, 79, 79, 3)
    canvas.solid(body, OAK, 3, 7)
    canvas.engrave(overlap(np.abs(canvas.y - 66) - 0.6, body))
    canvas.solid(outline(body + 2.5, 5), GOLD.times(0.8), 2, 1)


def chest_closed(canvas: Canvas) -> None:
    _chest_body(canvas)
    lid = canvas.box(13, 18, 81, 55, 8)
    canvas.solid(lid, OAK.times(1.35), 14, 3)
    canvas.engrave(overlap(np.abs(canvas.y % 10 - 5) - 0.5, lid + 1), 0.5)
    for x in (24, 70):
        canvas.solid(canvas.box(x - 4.5, 17, x + 4.5, 56, 3), GOLD, 3, 1.5)
    canvas.solid(canvas.box(39, 45, 55, 65, 4), GOLD, 3, 2)
    canvas.fill(union(canvas.disc(47, 53, 2.6), canvas.box(46, 53, 48, 60)), BLACK)


def chest_open(canvas: Canvas) -> None:
    lid = canvas.box(15, 7, 79, 34, 7)
    canvas.solid(lid, CRIMSON.times(0.75), 6, 5)
    canvas.solid(outline(lid + 2, 4.5), GOLD.times(0.8), 2)
    _chest_body(canvas)
    mouth = canvas.box(15, 32, 79, 59, 3)
    canvas.fill(mouth, (26, 16, 12))
    canvas.solid(outline(mouth + 2, 4.5), GOLD.times(0.85), 2, 2)
    canvas.solid(canvas.box(41, 58, 53, 68, 3), GOLD, 2, 1)


def lever(canvas: Canvas, *, pulled: bool) -> None:
    canvas.solid(canvas.box(22, 22, 72, 78, 7), MARBLE.times(0.8), 4, 6)
    plate = canvas.box(31, 28, 63, 72, 5)
    canvas.solid(plate, IRON, 2, 1)
    canvas.solid(outline(plate, 2.5), GOLD, 1.5)
    canvas.fill(canvas.box(43, 33, 51, 67, 3), BLACK)
    canvas.solid(canvas.box(36, 45, 58, 55, 4), GOLD.times(0.8), 5, 1)
    end = 78 if pulled else 16
    canvas.solid(canvas.line([(47, 50), (47, end)], 7), IRON.times(2.3), 3.5, 4)
    canvas.solid(canvas.disc(47, end, 10), CRYSTAL.times(0.85, 0.3) if pulled else RUBY, 10, 4)


def objective_taken(canvas: Canvas) -> None:
    plinth(canvas)
    cushion = canvas.box(18, 32, 76, 74, 9)
    canvas.solid(cushion, CRIMSON, 9, 3)
    canvas.fill(outline(cushion + 3, 1.3), GOLD.colour)
    canvas.stain(ramp(canvas.box(30, 44, 64, 64, 4), 4, -4) * 0.3, BLACK)


def objective(canvas: Canvas) -> None:
    objective_taken(canvas)
    canvas.solid(canvas.box(23, 40, 71, 67, 2), GOLD, 3, 5)
    for x, gem in ((33, AZURE.times(1.5)), (47, RUBY), (61, AZURE.times(1.5))):
        canvas.fill(canvas.box(x - 5.5, 46, x + 5.5, 63, 5), (110, 66, 14))
        canvas.solid(canvas.disc(x, 54.5, 4.2, 1.5), gem, 4)
    roof = canvas.polygon([(30, 22), (64, 22), (75, 43), (19, 43)])
    canvas.solid(roof, GOLD.times(1.1), 4, 2)
    lattice = union(np.abs((canvas.x + canvas.y) % 9 - 4.5), np.abs((canvas.x - canvas.y) % 9 - 4.5))
    canvas.fill(overlap(lattice - 0.6, roof + 4), (150, 90, 20), 0.6)
    cross = union(canvas.line([(47, 4), (47, 22)], 4.5), canvas.line([(40, 10), (54, 10)], 4.5))
    canvas.solid(union(cross, canvas.disc(30, 21, 3.5), canvas.disc(64, 21, 3.5)), GOLD.times(1.1), 2.5, 2)
    canvas.solid(canvas.disc(47, 33, 5), CRYSTAL, 5, 1)


def bundle(canvas: Canvas) -> None:
    canvas.solid(canvas.polygon([(33, 16), (63, 19), (52, 38), (42, 38)]) - 2 + canvas.noise(8), SACKING, 5, 3)
    canvas.solid(canvas.disc(47, 57, 27, 0.88) + canvas.noise(30) * 0.8, SACKING, 20, 6)
    folds = union(*(canvas.line([(47 + side * 3, 38), (47 + side * 12, 52)], 1.2) for side in (-1, 0.2, 1)))
    canvas.engrave(folds, 0.35)
    canvas.solid(canvas.line([(38, 35), (56, 35), (63, 45)], 4.5), CRIMSON.times(1.2), 2, 1.5)
    for x, y in ((72, 76), (62, 81), (24, 78)):
        canvas.solid(canvas.disc(x, y, 5.5, 0.8), GOLD, 2, 1.5)


PROPS: dict[str, Callable[[Canvas], None]] = {
    "door_across_closed": door_across_closed,
    "door_across_open": door_across_open,
    "door_along_closed": door_along_closed,
    "door_along_open": door_along_open,
    "chest_closed": chest_closed,
    "chest_open": chest_open,
    "lever_up": partial(lever, pulled=False),
    "lever_down": partial(lever, pulled=True),
    "objective": objective,
    "objective_taken": objective_taken,
    "bundle": bundle,
}
