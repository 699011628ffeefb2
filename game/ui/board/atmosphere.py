"""What tints the whole board: the vignette and the alarm's red."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.ui.board.camera import Pixel
from game.ui.board.sprites import painted

PULSE_SECONDS = 2.0
PULSES = 3
_DAY_VIGNETTE, _NIGHT_VIGNETTE = 0.18, 0.38
_RIM = 0.22
"""The share of the screen that the vignette shades, from each edge."""
_TILE = 128
_WHITE, _ALARM_FILTER, _PULSE_FILTER = (255, 255, 255), (255, 216, 206), (255, 110, 96)
_ALARM_GLOW, _PULSE_GLOW = (12, 0, 0), (72, 2, 0)


class Wash(NamedTuple):
    """The part of the atmosphere that holds still, and so can be kept with the ground."""

    depth: float
    alarmed: bool

    def spread(self, surface: Surface, screen: Rect, part: Rect) -> None:
        clip = surface.get_clip()
        surface.set_clip(part.clip(clip))
        surface.fblits(_vignette(tuple(screen), self.depth), pygame.BLEND_RGB_MULT)
        surface.set_clip(clip)
        if self.alarmed:
            surface.fill(_ALARM_FILTER, part, pygame.BLEND_RGB_MULT)
            surface.fill(_ALARM_GLOW, part, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=2)
def _vignette(screen: tuple[int, ...], depth: float) -> list[tuple[Surface, Pixel]]:
    """A shade along each edge, in tiles. One picture as large as the screen would cost twice as much to lay."""
    area = Rect(screen)
    across, down = (math.ceil(_RIM * length) for length in area.size)
    west = _fading(across, depth)
    north = pygame.transform.rotate(_fading(down, depth), -90)
    east, south = pygame.transform.flip(west, True, False), pygame.transform.flip(north, False, True)
    sides = product(((west, area.left), (east, area.right - across)), range(area.top, area.bottom, _TILE))
    ends = product(((north, area.top), (south, area.bottom - down)), range(area.left, area.right, _TILE))
    return [*((tile, (x, y)) for (tile, x), y in sides), *((tile, (x, y)) for (tile, y), x in ends)]


def _fading(width: int, depth: float) -> Surface:
    """Darkest at the left."""
    shade = 1 - depth * np.linspace(1, 0, width) ** 1.8
    return pygame.transform.scale(painted(shade[np.newaxis, :, np.newaxis] * _WHITE), (width, _TILE))


class Atmosphere:
    def __init__(self, *, sunlit: bool) -> None:
        self._depth = _DAY_VIGNETTE if sunlit else _NIGHT_VIGNETTE
        self._alarm_age: float | None = None

    @property
    def wash(self) -> Wash:
        return Wash(self._depth, self._alarm_age is not None)

    def show(self, *, alarm: bool) -> None:
        self._alarm_age = (self._alarm_age or 0.0) if alarm else None

    def update(self, seconds: float) -> None:
        if self._alarm_age is not None:
            self._alarm_age += seconds

    def skip(self) -> None:
        self.update(PULSE_SECONDS)

    def draw_pulse(self, surface: Surface, screen: Rect) -> None:
        if self._alarm_age is None or (progress := self._alarm_age / PULSE_SECONDS) >= 1:
            return
        pulse = (1 - progress**3) * (0.65 + 0.35 * math.cos(math.tau * PULSES * progress))
        surface.fill(Color(_WHITE).lerp(_PULSE_FILTER, pulse), screen, pygame.BLEND_RGB_MULT)
        surface.fill(Color("black").lerp(_PULSE_GLOW, pulse), screen, pygame.BLEND_RGB_ADD)
