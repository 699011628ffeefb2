"""The `banner` set of props, whose objective is a war standard."""

from collections.abc import Callable

import numpy as np

from ..canvas import Canvas
from ..fields import outline, overlap, union
from ..materials import BLACK, BONE, CRIMSON, GOLD, OAK, THREAD
from ..shapes import horn
from .materials import BRONZE, OBSIDIAN, smoulder


def socket(canvas: Canvas) -> None:
    canvas.solid(canvas.disc(48, 79, 27, 0.5), OBSIDIAN, 4, 4)
    canvas.solid(canvas.disc(48, 76, 17, 0.5), BRONZE, 4, 2)
    canvas.fill(canvas.disc(48, 75, 6, 0.55), BLACK)


def standard(canvas: Canvas) -> None:
    socket(canvas)
    canvas.solid(canvas.line([(48, 10), (48, 74)], 6), OAK.times(1.2).turned(), 3, 2)
    cloth = overlap(canvas.box(21, 17, 75, 72), -canvas.polygon([(48, 56), (76, 73), (20, 73)]))
    canvas.solid(cloth, CRIMSON.times(1.3), 2, 5, np.sin(canvas.x / 3.4))
    canvas.fill(outline(cloth + 3.5, 2), THREAD)
    eye = overlap(canvas.disc(48, 27, 21), canvas.disc(48, 51, 21))
    canvas.fill(eye - 2, BONE.colour)
    canvas.fill(eye, BLACK)
    smoulder(canvas, canvas.disc(48, 39, 2.6, 2.6), 3)
    horns = (horn(canvas, (48, 16), (48 + side * 24, 16), (48 + side * 17, 1), 8) for side in (-1, 1))
    canvas.solid(union(*horns), BONE, 4, 1)
    canvas.solid(union(canvas.line([(15, 18), (81, 18)], 5), canvas.disc(48, 13, 6.5)), GOLD, 3, 2)


PROPS: dict[str, Callable[[Canvas], None]] = {"objective": standard, "objective_taken": socket}
