"""Lays blocks on the screen under a wash, and keeps the result for as long as the camera rests.

Laying and washing cost four times as much as one plain copy, so a resting view does them only for blocks that change.
"""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from game.ui.board.atmosphere import Wash
from game.ui.board.camera import Cell, Viewport
from game.ui.board.rock import BLOCK


class Backcloth:
    def __init__(self) -> None:
        self._still = Surface((0, 0), depth=32)
        self._laid: dict[Cell, Surface] = {}
        self._framing: object = None

    def draw(self, surface: Surface, view: Viewport, blocks: Mapping[Cell, Surface], wash: Wash) -> None:
        """`blocks` must cover the screen. One made for another zoom is stretched to fit."""
        screen = view.screen
        if self._still.size != screen.size:
            self._still = Surface(screen.size, depth=32)
            self._still.fill("black")  # The system hands the memory over now, and not in the middle of play.
        if (framing := (view.origin, view.side, tuple(screen), wash)) != self._framing:
            self._framing, self._laid = framing, {}
            for cell, picture in blocks.items():
                _lay(picture, surface, _place_of(cell, view))
            wash.spread(surface, screen, screen)
            return
        for cell, picture in blocks.items():
            if self._laid.get(cell) is not picture:
                self._laid[cell] = picture
                covered = _lay(picture, self._still, _place_of(cell, view).move(-screen.x, -screen.y))
                wash.spread(self._still, self._still.get_rect(), covered)
        surface.blit(self._still, screen)


def _place_of(cell: Cell, view: Viewport) -> Rect:
    step = BLOCK * view.side
    return Rect(view.origin[0] + cell[0] * step, view.origin[1] + cell[1] * step, step, step)


def _lay(picture: Surface, surface: Surface, place: Rect) -> Rect:
    return surface.blit(picture if picture.size == place.size else pygame.transform.scale(picture, place.size), place)
