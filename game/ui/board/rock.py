"""The dark rock that lies around the map, and wherever nobody has looked."""

from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.board.sprites import Field, painted

BLOCK = 4
"""The rock, the map and the fog are all drawn in blocks of so many squares a side."""
_PERIOD = 3
_COLOUR = (17, 20, 31)
_SAMPLES = 384


def rock(column: int, row: int, side: int) -> Surface:
    """The rock under one block, for squares of `side` pixels."""
    return _block(column % _PERIOD, row % _PERIOD, side)


@lru_cache(maxsize=2 * _PERIOD**2)
def _block(column: int, row: int, side: int) -> Surface:
    samples = _SAMPLES // _PERIOD
    block = _texture().subsurface(column * samples, row * samples, samples + 1, samples + 1)
    return pygame.transform.smoothscale(block, (BLOCK * side, BLOCK * side))


@cache
def _texture() -> Surface:
    """Ridged noise lit from the north-west. It is made of whole waves, so it tiles."""
    frequency = np.hypot(np.fft.fftfreq(_SAMPLES)[:, np.newaxis], np.fft.rfftfreq(_SAMPLES))
    white = np.random.default_rng(7).normal(size=(_SAMPLES, _SAMPLES))
    noise = np.fft.irfft2(np.fft.rfft2(white) / (frequency + 0.008) ** 2.1)
    height: Field = np.abs(noise / noise.std())
    relief = height - np.roll(height, (2, 1), axis=(0, 1))
    shade = 0.8 + 0.17 * relief / relief.std() + 0.2 * height
    return painted(np.pad(shade, (0, 1), mode="wrap")[..., np.newaxis] * _COLOUR)
