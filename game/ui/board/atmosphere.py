"""What surrounds and tints the whole board: the rock that it is cut from, the vignette, and the alarm's red."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.ui.board.sprites import Field, distances, painted

ROCK_SQUARES = 12
"""The rock's texture repeats after so many squares."""
ROCK_COLOUR = (17, 20, 31)
_ROCK_SAMPLES = 384

PULSE_SECONDS = 2.0
PULSES = 3
_ALARM_FILTER, _ALARM_GLOW = Color(255, 186, 172), Color(13, 0, 0)
_PULSE_FILTER, _PULSE_GLOW = Color(255, 84, 70), Color(84, 2, 0)


@lru_cache(maxsize=18)
def rock(column: int, row: int, squares: int, side: int) -> Surface:
    """One block of the texture, cut into blocks of so many squares."""
    samples = _ROCK_SAMPLES * squares // ROCK_SQUARES
    block = _rock_texture().subsurface(column * samples, row * samples, samples + 1, samples + 1)
    return pygame.transform.smoothscale(block, (squares * side, squares * side))


@cache
def _rock_texture() -> Surface:
    """Ridged noise lit from the north-west. It is made of whole waves, so it tiles."""
    frequency = np.hypot(np.fft.fftfreq(_ROCK_SAMPLES)[:, np.newaxis], np.fft.rfftfreq(_ROCK_SAMPLES))
    white = np.random.default_rng(7).normal(size=(_ROCK_SAMPLES, _ROCK_SAMPLES))
    noise = np.fft.irfft2(np.fft.rfft2(white) / (frequency + 0.008) ** 2.1)
    height: Field = np.abs(noise / noise.std())
    relief = height - np.roll(height, (2, 1), axis=(0, 1))
    shade = 0.8 + 0.17 * relief / relief.std() + 0.2 * height
    return painted(np.pad(shade, (0, 1), mode="wrap")[..., np.newaxis] * ROCK_COLOUR)


@lru_cache(maxsize=1)
def _vignette(size: tuple[int, int]) -> Surface:
    shade = 1 - 0.62 * ((distances(97) - 0.62) / 0.8).clip(0, 1) ** 1.6
    return pygame.transform.smoothscale(painted(shade[..., np.newaxis] * (255, 255, 255)), size)


class Atmosphere:
    def __init__(self) -> None:
        self._alarm_age: float | None = None

    def show(self, *, alarm: bool) -> None:
        self._alarm_age = (self._alarm_age or 0.0) if alarm else None

    def update(self, seconds: float) -> None:
        if self._alarm_age is not None:
            self._alarm_age += seconds

    def skip(self) -> None:
        self.update(PULSE_SECONDS)

    def draw(self, surface: Surface, screen: Rect) -> None:
        if self._alarm_age is not None:
            progress = min(1.0, self._alarm_age / PULSE_SECONDS)
            pulse = (1 - progress**3) * (0.65 + 0.35 * math.cos(math.tau * PULSES * progress))
            surface.fill(_ALARM_FILTER.lerp(_PULSE_FILTER, pulse), screen, pygame.BLEND_RGB_MULT)
            surface.fill(_ALARM_GLOW.lerp(_PULSE_GLOW, pulse), screen, pygame.BLEND_RGB_ADD)
        surface.blit(_vignette(screen.size), screen, special_flags=pygame.BLEND_RGB_MULT)
