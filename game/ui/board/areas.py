"""Sets of squares, drawn as a bright thin outline over a faint fill."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from game.core.geometry import STEPS, Square
from game.ui.board.camera import Viewport
from game.ui.board.sprites import blank, sketch
from game.ui.theme import Colour
from game.view.stage import Area, AreaStyle, Mark

Steps: TypeAlias = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Look:
    line: Colour
    fill: Colour
    opacity: int
    inset: int = 0
    """How many line widths the outline stands inside its squares, so that two outlines on one edge both show."""
    stripes: int = 0
    """Diagonal stripes to a square."""
    line_opacity: int = 245
    emblem: str = ""
    """SVG drawn on every square, so that the area reads on a floor of its own colour."""
    keyline: Colour | None = None
    """A dark band inside a pale outline, so that it shows on a pale floor."""


_EYE = (
    '<path d="M-13 0Q0 -15 13 0Q0 15 -13 0Z" stroke="#ffe2c8" stroke-width="2.4" stroke-opacity="0.6" '
    'fill="#300" fill-opacity="0.45"/><circle r="3.4" fill="#ffe2c8" fill-opacity="0.7"/>'
)
_BLADES = '<path d="M-7 -7L7 7M7 -7L-7 7" stroke="#ffb4a8" stroke-width="2.6" stroke-opacity="0.55"/>'
LOOKS = {
    AreaStyle.PLAN: Look((110, 140, 200), (70, 95, 160), 16, line_opacity=60),
    AreaStyle.HASTE: Look((164, 222, 255), (90, 170, 255), 8, line_opacity=120),
    AreaStyle.ZONE: Look((255, 244, 214), (255, 240, 200), 10, inset=2, keyline=(150, 92, 16)),
    AreaStyle.EXIT: Look((130, 255, 160), (50, 220, 110), 58, inset=2),
    AreaStyle.EARSHOT: Look((216, 190, 255), (170, 130, 255), 30, inset=2),
    AreaStyle.NOTICED: Look((255, 222, 96), (255, 214, 70), 24, stripes=2, line_opacity=150),
    AreaStyle.WATCHED: Look((255, 130, 100), (225, 40, 30), 84, line_opacity=190, emblem=_EYE),
    AreaStyle.THREAT: Look((255, 128, 116), (240, 50, 50), 30, inset=2, emblem=_BLADES),
    AreaStyle.REACH: Look((164, 222, 255), (90, 170, 255), 16, keyline=(24, 84, 190)),
}
"""From the lowest to the uppermost. The guards' zones may cover half a map, so they are fainter than the reach."""
_GLOW_BANDS = 2
_STRIPE_OPACITY, _KEYLINE_OPACITY = 95, 190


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
    borders, squares = _borders(area.squares)
    places = [(border, (left + x * side, top + y * side)) for x, y, border in squares if shown.collidepoint(x, y)]
    tiles = {border: _tile(area.style, borders[border], side) for border in {border for border, _ in places}}
    surface.fblits([(tiles[border], place) for border, place in places])


@lru_cache(maxsize=32)
def _borders(squares: frozenset[Square]) -> tuple[list[Steps], list[tuple[int, int, int]]]:
    """The sets of steps that lead out of the area, and each square with the index of its own set."""
    borders: dict[Steps, int] = {}
    indexed = []
    for y, x in sorted(square.reading_order for square in squares):
        outside = _without_spare_corners(tuple((dx, dy) for dx, dy in STEPS if (x + dx, y + dy) not in squares))
        indexed.append((x, y, borders.setdefault(outside, len(borders))))
    return list(borders), indexed


@cache
def _without_spare_corners(steps: Steps) -> Steps:
    """A corner shows only between two sides that have no outline, so many squares can share a tile."""
    return tuple((dx, dy) for dx, dy in steps if not (dx and dy and ((dx, 0) in steps or (0, dy) in steps)))


@lru_cache(maxsize=160)
def _tile(style: AreaStyle, outside: Steps, side: int) -> Surface:
    """Each band of the outline is the squares outside, grown by a little less than for the band before."""
    look, width = LOOKS[style], max(1, round(side**0.5 / 3.1))
    tile = _filling(style, side).copy()
    edge = look.inset * width
    bands = [
        (edge + (band + 1) * width, (*look.fill, look.opacity + look.line_opacity // 12 * (_GLOW_BANDS + 1 - band)))
        for band in range(_GLOW_BANDS, 0, -1)
    ]
    if look.keyline:
        bands[-1] = edge + 2 * width, (*look.keyline, _KEYLINE_OPACITY)
    neighbours, whole = [Rect(dx * side, dy * side, side, side) for dx, dy in outside], tile.get_rect()
    for depth, colour in *bands, (edge + width, (*look.line, look.line_opacity)), (edge, (0, 0, 0, 0)):
        for neighbour in neighbours:
            tile.fill(colour, neighbour.inflate(2 * depth, 2 * depth).clip(whole))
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
    filling = pygame.transform.smoothscale(filling, (side, side))
    if look.emblem:
        sketch(look.emblem, side, reach=0.2).stamp(filling, filling.get_rect().center)
    return filling
