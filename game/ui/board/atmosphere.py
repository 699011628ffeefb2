"""What tints the whole board: the vignette and the alarm's red."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.ui.board.sprites import distances, painted

PULSE_SECONDS = 2.0
PULSES = 3
_DAY_VIGNETTE, _NIGHT_VIGNETTE = 0.3, 0.62
_WHITE, _ALARM_FILTER, _PULSE_FILTER = (255, 255, 255), (255, 216, 206), (255, 110, 96)
_ALARM_GLOW, _PULSE_GLOW = (12, 0, 0), (72, 2, 0)


class Wash(NamedTuple):
    """The part of the atmosphere that holds still, and so can be kept with the ground."""

    depth: float
    alarmed: bool

    def spread(self, surface: Surface, screen: Rect, part: Rect) -> None:
        surface.blit(_vignette(screen.size, self.depth), part, part.move(-screen.x, -screen.y), pygame.BLEND_RGB_MULT)
        if self.alarmed:
            surface.fill(_ALARM_FILTER, part, pygame.BLEND_RGB_MULT)
            surface.fill(_ALARM_GLOW, part, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=1)
def _vignette(size: tuple[int, int], depth: float) -> Surface:
    shade = 1 - depth * ((distances(97) - 0.62) / 0.8).clip(0, 1) ** 1.6
    return pygame.transform.smoothscale(painted(shade[..., np.newaxis] * _WHITE), size)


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
