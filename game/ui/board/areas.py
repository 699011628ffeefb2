"""Sets of squares, drawn as a bright thin outline over a faint fill."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.core.geometry import STEPS, Square
from game.ui.board.camera import Viewport
from game.ui.board.sprites import blank
from game.ui.theme import Colour
from game.view.stage import Area, AreaStyle, Mark


@dataclass(frozen=True, slots=True)
class Look:
    line: Colour
    fill: Colour
    opacity: int
    inset: int = 0
    """How many line widths the outline stands inside its squares, so that two outlines on one edge both show."""
    stripes: int = 0
    """Diagonal stripes to a square."""


LOOKS = {
    AreaStyle.ZONE: Look((250, 208, 110), (240, 190, 80), 40, inset=2),
    AreaStyle.EXIT: Look((130, 255, 160), (50, 220, 110), 58, inset=2),
    AreaStyle.EARSHOT: Look((216, 190, 255), (170, 130, 255), 30, inset=2),
    AreaStyle.NOTICED: Look((255, 222, 96), (255, 214, 70), 18, inset=1, stripes=4),
    AreaStyle.WATCHED: Look((255, 122, 72), (255, 52, 20), 78, inset=1),
    AreaStyle.REACH: Look((164, 222, 255), (90, 170, 255), 22),
}
"""From the lowest to the uppermost."""
_GLOW_BANDS = 3
_STRIPE_OPACITY = 104


def merged(marks: Iterable[Mark]) -> tuple[Area, ...]:
    """One area for each style, in drawing order. A watched square is not drawn as noticed too."""
    squares: dict[AreaStyle, frozenset[Square]] = dict.fromkeys(LOOKS, frozenset())
    for mark in marks:
        if isinstance(mark, Area):
            squares[mark.style] |= mark.squares
    squares[AreaStyle.NOTICED] -= squares[AreaStyle.WATCHED]
    return tuple(Area(those, style) for style, those in squares.items() if those)


def draw_area(surface: Surface, view: Viewport, area: Area) -> None:
    (left, top), side, shown = view.origin, view.side, view.cells()
    for outside, squares in _by_border(area.squares).items():
        places = [(left + x * side, top + y * side) for x, y in squares if shown.collidepoint(x, y)]
        if places:
            tile = _tile(area.style, outside, side)
            surface.fblits([(tile, place) for place in places])


@lru_cache(maxsize=32)
def _by_border(squares: frozenset[Square]) -> dict[tuple[tuple[int, int], ...], list[Square]]:
    """The squares, grouped by the steps that lead out of the area. A corner counts only between two sides within."""
    groups: dict[tuple[tuple[int, int], ...], list[Square]] = {}
    for square in squares:
        x, y = square
        out = [(dx, dy) for dx, dy in STEPS if (x + dx, y + dy) not in squares]
        border = tuple((dx, dy) for dx, dy in out if not (dx and dy and ((dx, 0) in out or (0, dy) in out)))
        groups.setdefault(border, []).append(square)
    return groups


@lru_cache(maxsize=256)
def _tile(style: AreaStyle, outside: tuple[tuple[int, int], ...], side: int) -> Surface:
    """Each band of the outline is the squares outside, grown by a little less than for the band before."""
    look, width = LOOKS[style], max(1, round(side / 30))
    tile = _filling(style, side).copy()
    edge = look.inset * width
    bands = [
        (edge + (band + 1) * width, (*look.fill, look.opacity + 16 * (_GLOW_BANDS + 1 - band)))
        for band in range(_GLOW_BANDS, 0, -1)
    ]
    for depth, colour in *bands, (edge + width, (*look.line, 245)), (edge, (0, 0, 0, 0)):
        for dx, dy in outside:
            tile.fill(
                colour, Rect(dx * side, dy * side, side, side).inflate(2 * depth, 2 * depth).clip(tile.get_rect())
            )
    return tile


@lru_cache(maxsize=16)
def _filling(style: AreaStyle, side: int) -> Surface:
    look, large = LOOKS[style], 2 * side
    filling = blank(large, large)
    filling.fill((*look.fill, look.opacity))
    for stripe in range(2 * look.stripes + 1 if look.stripes else 0):
        x = stripe * large / look.stripes
        ends = (x + large, -large), (x - 2 * large, 2 * large)
        pygame.draw.line(filling, (*look.line, _STRIPE_OPACITY), *ends, max(2, large // 20))
    return pygame.transform.smoothscale(filling, (side, side))
