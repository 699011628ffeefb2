"""The `modern` set of props: steel doors, a flight case, a switch and a display case."""

from collections.abc import Callable
from functools import partial

from ..canvas import Canvas
from ..fields import Field, outline, overlap, ramp, union
from ..materials import BLACK, CRYSTAL, GOLD, RUBY
from ..shapes import stripes
from ..stonework import plinth
from .gallery import glaze
from .ground import hazard
from .materials import ENAMEL, GLARE, MUSTARD, PETROL, RUBBER, STEEL, VELVET, WINDSCREEN

_LEAF = PETROL.times(1.3)


def _pane(canvas: Canvas, pane: Field) -> None:
    canvas.solid(pane - 2, STEEL.times(1.2), 1.5)
    canvas.solid(pane, WINDSCREEN, 1)
    canvas.fill(overlap(pane, stripes(canvas.x + canvas.y, 26, 7)), GLARE, 0.35)


def door_across(canvas: Canvas, *, shut: bool) -> None:
    if shut:
        canvas.fill(canvas.box(4, 8, 92, 94), BLACK)
        for left, handle in ((9, 42), (48.5, 54)):
            canvas.solid(canvas.box(left, 17, left + 38.5, 93, 1), _LEAF, 2)
            _pane(canvas, canvas.box(left + 10, 27, left + 28, 50, 2))
            canvas.solid(canvas.box(left + 2, 81, left + 36.5, 91), STEEL, 1)
            canvas.solid(canvas.line([(handle, 58), (handle, 73)], 3.5), STEEL.times(1.4), 2, 2)
        canvas.solid(canvas.box(0, 3, 96, 17, 2), STEEL, 3, 2)
    else:
        canvas.solid(canvas.polygon([(8, 10), (22, 24), (22, 94), (8, 82)]), _LEAF, 2, 4)
        canvas.solid(canvas.polygon([(74, 24), (88, 10), (88, 82), (74, 94)]), _LEAF.times(0.8), 2, 4)
    canvas.solid(union(canvas.box(0, 3, 8, 95, 2), canvas.box(88, 3, 96, 95, 2)), STEEL, 3, 1)


def door_along(canvas: Canvas, *, shut: bool) -> None:
    if shut:
        canvas.solid(canvas.box(20, 4, 76, 92, 2), STEEL.times(0.4), 2)
        for top, handle in ((8, 42), (48.5, 54)):
            canvas.solid(canvas.box(27, top, 69, top + 39.5, 1), _LEAF, 2.5, 4)
            _pane(canvas, canvas.box(38, top + 12, 58, top + 27, 2))
            canvas.solid(canvas.line([(38, handle), (58, handle)], 3.5), STEEL.times(1.4), 2, 2)
    else:
        for y, turn in ((15, 9), (80, -9)):
            canvas.solid(canvas.box(44, y - 5, 93, y + 5, 2, turn), _LEAF, 3, 4)
    canvas.solid(union(canvas.box(14, 0, 82, 9, 2), canvas.box(14, 87, 82, 96, 2)), STEEL, 3, 2)


def flight_case(canvas: Canvas, *, shut: bool) -> None:
    canvas.solid(canvas.box(14, 40, 80, 80, 4), MUSTARD.times(0.75), 3, 7)
    lid = canvas.box(13, 20, 81, 60, 5) if shut else canvas.box(14, 6, 80, 34, 5)
    canvas.solid(lid, MUSTARD.times(1.15) if shut else RUBBER.times(1.6), 4, 2)
    canvas.engrave(overlap(lid + 8, stripes(canvas.y, 8, 1.6)), 0.35)
    canvas.solid(outline(lid + 1.5, 4), STEEL.times(1.2), 2)
    if not shut:
        mouth = canvas.box(15, 35, 79, 60, 3)
        canvas.fill(mouth, RUBBER.times(0.6).colour)
        canvas.solid(outline(mouth, 4), STEEL.times(1.2), 2)
    canvas.solid(union(canvas.box(23, 56, 32, 69, 2), canvas.box(62, 56, 71, 69, 2)), STEEL.times(1.3), 2, 1)
    canvas.solid(canvas.line([(39, 70), (55, 70)], 4), RUBBER, 2, 1)


def switch(canvas: Canvas, *, pulled: bool) -> None:
    cabinet = canvas.box(18, 12, 76, 82, 5)
    canvas.solid(cabinet, ENAMEL.times(0.85), 4, 6)
    hazard(canvas, outline(cabinet + 6, 6))
    canvas.fill(canvas.box(41, 39, 53, 70, 3), BLACK)
    grip = 66 if pulled else 43
    canvas.solid(canvas.line([(47, 55), (47, grip)], 6), STEEL, 3)
    canvas.solid(canvas.line([(36, grip), (58, grip)], 9), RUBY, 4, 3)
    lamp = canvas.disc(47, 29, 5)
    canvas.fill(lamp - 1.5, BLACK)
    canvas.stain(ramp(lamp, 4, -1), (70, 240, 130) if pulled else (255, 60, 50))


def showcase(canvas: Canvas, *, full: bool) -> None:
    plinth(canvas, 8, ENAMEL)
    canvas.solid(canvas.box(17, 28, 77, 73, 6), VELVET, 6, 1)
    if not full:
        canvas.fill(outline(canvas.disc(47, 54, 12, 0.5), 2), GOLD.colour, 0.7)
        return
    canvas.stain(ramp(canvas.disc(47, 40, 0), 36, 6) * 0.7, (110, 226, 255))
    canvas.solid(union(canvas.disc(47, 64, 14, 0.4), canvas.line([(47, 52), (47, 63)], 7)), GOLD, 3, 2)
    canvas.solid(canvas.disc(47, 36, 16), CRYSTAL.times(1.1), 14)
    canvas.solid(union(outline(canvas.disc(47, 36, 18), 3), outline(canvas.disc(47, 37, 21, 0.3), 4)), GOLD, 2)
    glaze(canvas, canvas.box(14, 7, 80, 75, 3))


PROPS: dict[str, Callable[[Canvas], None]] = {
    "door_across_closed": partial(door_across, shut=True),
    "door_across_open": partial(door_across, shut=False),
    "door_along_closed": partial(door_along, shut=True),
    "door_along_open": partial(door_along, shut=False),
    "chest_closed": partial(flight_case, shut=True),
    "chest_open": partial(flight_case, shut=False),
    "lever_up": partial(switch, pulled=False),
    "lever_down": partial(switch, pulled=True),
    "objective": partial(showcase, full=True),
    "objective_taken": partial(showcase, full=False),
}
