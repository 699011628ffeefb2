"""The rock that lies around the map, and wherever nobody has looked."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.board.sprites import Field, painted
from game.ui.theme import Colour

BLOCK = 4
"""The rock, the map and the fog are all drawn in blocks of so many squares a side."""
DARK_ROCK: Colour = (17, 20, 31)
_PERIOD = 3
_SAMPLES = 384


def rock(column: int, row: int, side: int, colour: Colour) -> Surface:
    """The rock under one block, for squares of `side` pixels."""
    return _block(column % _PERIOD, row % _PERIOD, side, colour)


@lru_cache(maxsize=4 * _PERIOD**2)
def _block(column: int, row: int, side: int, colour: Colour) -> Surface:
    samples = _SAMPLES // _PERIOD
    block = _texture(colour).subsurface(column * samples, row * samples, samples + 1, samples + 1)
    return pygame.transform.smoothscale(block, (BLOCK * side, BLOCK * side))


@lru_cache(maxsize=2)
def _texture(colour: Colour) -> Surface:
    """Ridged noise lit from the north-west. It is made of whole waves, so it tiles."""
    frequency = np.hypot(np.fft.fftfreq(_SAMPLES)[:, np.newaxis], np.fft.rfftfreq(_SAMPLES))
    white = np.random.default_rng(7).normal(size=(_SAMPLES, _SAMPLES))
    noise = np.fft.irfft2(np.fft.rfft2(white) / (frequency + 0.008) ** 2.1)
    height: Field = np.abs(noise / noise.std())
    relief = height - np.roll(height, (2, 1), axis=(0, 1))
    # Pale rock would be gaudy with the contrast that dark rock needs.
    contrast = min(1.0, 48 / (1 + max(colour)))
    shade = 1 + contrast * (0.17 * relief / relief.std() + 0.2 * height - 0.2)
    return painted(np.pad(shade, (0, 1), mode="wrap")[..., np.newaxis] * colour)
