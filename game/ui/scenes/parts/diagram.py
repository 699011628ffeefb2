"""A tip's picture: a few squares of floor, drawn with the board's own pieces and marks."""

from functools import lru_cache
from itertools import product

import pygame

from game.core.geometry import Square
from game.ui.board import areas, marks, overlays, pieces, tags
from game.ui.board.actors import Cast
from game.ui.board.camera import Viewport, middle
from game.ui.board.piece_art import HIDING_COLOUR, HIDING_ICON
from game.ui.icons import icon
from game.ui.theme import BRONZE, NIGHT, mix
from game.ui.widgets import Style
from game.ui.widgets.materials import weather
from game.ui.widgets.shapes import rounded
from game.view.stage import Line, Ring, Route, Stage, Tag

_COLUMNS, _ROWS = 6, 2
_SIDE = 42
_BORDER = 4
_STONE = (104, 94, 88)
_SHADE = (26, 24, 50)


@lru_cache(maxsize=8)
def diagram(style: Style, stage: Stage) -> pygame.Surface:
    side, border = style.px(_SIDE), style.px(_BORDER)
    size = _COLUMNS * side + 2 * border, _ROWS * side + 2 * border
    picture = rounded(size, border, NIGHT, BRONZE, style.scale).copy()
    view = Viewport((border, border), side, picture.get_rect(), picture.get_rect(), style.scale)
    _draw_floor(picture, view, stage.shadows)
    _draw_marks(picture, view, stage)
    cast = Cast()
    cast.show(stage.pieces, 0)
    cast.skip()
    for actor in cast:
        pieces.draw_body(picture, view, actor, pygame.Vector2())
        pieces.draw_signs(picture, view, actor, pygame.Vector2(), 0)
    overlays.draw_on_bases(picture, view, stage.marks)
    overlays.draw_above(picture, view, stage.marks)
    picture.fblits(list(overlays.labels(view, stage.marks, style.translate, [])))
    labels = (mark for mark in stage.marks if isinstance(mark, Tag))
    picture.fblits(list(tags.lay_out(labels, view, style.translate, ())))
    return picture


def _draw_floor(picture: pygame.Surface, view: Viewport, shadows: frozenset[Square]) -> None:
    for x, y in product(range(_COLUMNS), range(_ROWS)):
        square = Square(x, y)
        slab = view.rect(square).inflate(-2, -2)
        colour = _SHADE if square in shadows else mix(_STONE, NIGHT, (x * 2 + y * 3) % 5 / 22)
        picture.blit(rounded(slab.size, view.side / 12, colour), slab)
        if square in shadows:
            sign = icon(HIDING_ICON, view.side * 2 // 5, HIDING_COLOUR)
            picture.blit(sign, sign.get_rect(center=slab.center))
    weather(picture, 0.4)


def _draw_marks(picture: pygame.Surface, view: Viewport, stage: Stage) -> None:
    for area in areas.merged(stage.marks):
        areas.draw_area(picture, view, area)
    overlays.draw_on_floor(picture, view, stage.marks)
    for mark in stage.marks:
        match mark:
            case Route():
                marks.draw_route(picture, view, mark, 0)
            case Line():
                marks.draw_line(picture, view, mark, 0)
            case Ring():
                marks.draw_ring(picture, view, mark, middle(mark.square, mark.size), 0)
