"""The empty tray: a mitred wooden rim round green felt."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.dice.solid import Floats

RIM = 10
"""The width of the wood, in design units."""

_CORNER = 11
_WOOD = np.array([130, 76, 40], np.float32)
_FELT = np.array([22, 78, 60], np.float32)


@lru_cache(maxsize=2)
def tray_picture(size: tuple[int, int], scale: float) -> pygame.Surface:
    width, height = size
    x, y = _from_centre(width, scale)[:, None], _from_centre(height, scale)[None, :]
    from_side, from_end = width / 2 / scale - np.abs(x), height / 2 / scale - np.abs(y)
    inset = np.minimum(np.minimum(from_side, from_end), (from_side + from_end - _CORNER) * 0.707)
    chance = np.random.default_rng(7)
    felt = _felt_light(x, y, inset) + 0.1 * (chance.random(inset.shape, np.float32) - 0.5)
    wood = _wood_light(np.where(from_side < from_end, y, x), inset, scale)
    felt_share = np.clip((inset - RIM) * scale + 0.5, 0, 1)
    felt, wood = felt * felt_share, wood * (1 - felt_share)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for channel in range(3):
        pygame.surfarray.pixels3d(picture)[..., channel] = np.clip(
            felt * _FELT[channel] + wood * _WOOD[channel], 0, 255
        )
    pygame.surfarray.pixels_alpha(picture)[:] = np.clip(inset * scale + 0.5, 0, 1) * 255
    return picture


def _from_centre(pixels: int, scale: float) -> Floats:
    return ((np.arange(pixels) + 0.5 - pixels / 2) / scale).astype(np.float32)


def _felt_light(x: Floats, y: Floats, inset: Floats) -> Floats:
    """A pool of lamplight, and the rim's shadow, which is longest in the north-west."""
    pool = 1.12 - 0.2 * ((x / x.max()) ** 2 + (y / y.max()) ** 2)
    shadow_length = 5 - 1.6 * (x / x.max() + y / y.max())
    light: Floats = pool * (1 - 0.75 * np.exp(-np.maximum(inset - RIM, 0) / shadow_length))
    return light


def _wood_light(along: Floats, inset: Floats, scale: float) -> Floats:
    """A rounded moulding lit from the north-west, with a grain that runs along each side."""
    across = np.clip(inset / RIM, 0, 1) * 2 - 1
    inward_x, inward_y = np.gradient(inset, 1 / scale)
    moulding = 1.02 - 0.2 * across**2 - 0.4 * across**6 - 0.38 * across * (inward_x + inward_y)
    wander = inset + 0.9 * np.sin(along * 0.043 + inset * 0.5) + 0.35 * np.sin(along * 0.13)
    grain = 1 + 0.1 * np.sin(wander * 2.3) + 0.07 * np.sin(wander * 5.1 + along * 0.03)
    light: Floats = moulding * grain
    return light
