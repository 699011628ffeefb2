"""Lays blocks on the screen, through a canvas that remembers them.

Forty small blits cost several times as much as one large one, so a block is copied only when it changes. The canvas
wraps round at its edges, so panning redraws only the blocks that come into view.
"""

from collections.abc import Mapping
from itertools import product

import pygame
from pygame import Rect, Surface

from game.ui.board.camera import Cell, Viewport
from game.ui.board.rock import BLOCK


class Mosaic:
    def __init__(self) -> None:
        self._canvas = Surface((0, 0), depth=32)
        self._slots: dict[Cell, Surface] = {}
        self._layout = (0, 0, 0)

    def draw(self, surface: Surface, view: Viewport, blocks: Mapping[Cell, Surface]) -> None:
        """`blocks` must cover the screen. One made for another zoom is stretched to fit."""
        step = BLOCK * view.side
        columns, rows = (length // step + 2 for length in view.screen.size)
        self._arrange(view, step, columns, rows)
        for (column, row), picture in blocks.items():
            slot = column % columns, row % rows
            if self._slots.get(slot) is not picture:
                self._slots[slot] = picture
                _lay(picture, self._canvas.subsurface(slot[0] * step, slot[1] * step, step, step))
        used = Rect(0, 0, columns * step, rows * step)
        left = view.screen.left - (view.screen.left - view.origin[0]) % used.width
        top = view.screen.top - (view.screen.top - view.origin[1]) % used.height
        for corner in product((left, left + used.width), (top, top + used.height)):
            surface.blit(self._canvas, corner, used)

    def _arrange(self, view: Viewport, step: int, columns: int, rows: int) -> None:
        if (step, columns, rows) == self._layout:
            return
        self._layout, self._slots = (step, columns, rows), {}
        if columns * step > self._canvas.width or rows * step > self._canvas.height:
            # With room for any smaller step, so that only zooming in ever makes another.
            self._canvas = Surface([length + 2 * step for length in view.screen.size], depth=32)


def draw_stretched(surface: Surface, view: Viewport, blocks: Mapping[Cell, Surface]) -> None:
    """For while the zoom moves, when no block would be remembered for more than a frame."""
    step = BLOCK * view.side
    stretched = Surface((step, step), depth=32)
    for (column, row), picture in blocks.items():
        _lay(picture, stretched)
        surface.blit(stretched, (view.origin[0] + column * step, view.origin[1] + row * step))


def _lay(picture: Surface, place: Surface) -> None:
    if picture.size == place.size:
        place.blit(picture)
    else:
        pygame.transform.scale(picture, place.size, place)
