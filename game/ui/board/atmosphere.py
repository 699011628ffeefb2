"""What tints the whole board: the vignette and the alarm's red."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.ui.board.sprites import distances, painted
from game.ui.theme import Colour

PULSE_SECONDS = 2.0
PULSES = 3
_DAY_VIGNETTE, _NIGHT_VIGNETTE = 0.3, 0.62
_WHITE, _ALARM_FILTER, _PULSE_FILTER = (255, 255, 255), (255, 216, 206), (255, 110, 96)
_ALARM_GLOW, _PULSE_GLOW = (12, 0, 0), (84, 2, 0)


@lru_cache(maxsize=1)
def _vignette(size: tuple[int, int], tint: Colour, depth: float) -> Surface:
    shade = 1 - depth * ((distances(97) - 0.62) / 0.8).clip(0, 1) ** 1.6
    return pygame.transform.smoothscale(painted(shade[..., np.newaxis] * tint), size)


class Atmosphere:
    def __init__(self, *, sunlit: bool) -> None:
        self._depth = _DAY_VIGNETTE if sunlit else _NIGHT_VIGNETTE
        self._alarm_age: float | None = None

    def show(self, *, alarm: bool) -> None:
        self._alarm_age = (self._alarm_age or 0.0) if alarm else None

    def update(self, seconds: float) -> None:
        if self._alarm_age is not None:
            self._alarm_age += seconds

    def skip(self) -> None:
        self.update(PULSE_SECONDS)

    def draw(self, surface: Surface, screen: Rect) -> None:
        tint = _WHITE if self._alarm_age is None else _ALARM_FILTER
        surface.blit(_vignette(screen.size, tint, self._depth), screen, special_flags=pygame.BLEND_RGB_MULT)
        if self._alarm_age is None:
            return
        progress = min(1.0, self._alarm_age / PULSE_SECONDS)
        pulse = (1 - progress**3) * (0.65 + 0.35 * math.cos(math.tau * PULSES * progress))
        if pulse:
            surface.fill(Color(_WHITE).lerp(_PULSE_FILTER, pulse), screen, pygame.BLEND_RGB_MULT)
        surface.fill(Color(_ALARM_GLOW).lerp(_PULSE_GLOW, pulse), screen, pygame.BLEND_RGB_ADD)
