"""Small living flames, with their glow and their sparks."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.board.camera import Viewport
from game.ui.board.light import Light
from game.ui.board.sprites import MASTER, Sprite, distances, painted, reduced, shine
from game.ui.theme import Colour

FRAMES = 14
FRAMES_A_SECOND = 18
SPARKS = 3
GLOW_SQUARES = 4
"""Across the pool of light that wavers on the floor."""
_HALO_SQUARES = 2.6
_POOL_STEP = 48
"""Pools come in few sizes, so that a zoom does not paint new ones on every frame."""
_WIDTH, _HEIGHT = round(0.42 * MASTER), round(0.66 * MASTER)


def draw_light(surface: Surface, view: Viewport, light: Light, clarity: float, clock: float) -> None:
    # Each light keeps its own time, or all would flicker together.
    time = clock + 7.3 * light.x + 3.1 * light.y
    flicker = math.sin(5.3 * time) + 0.6 * math.sin(9 * time) + 0.4 * math.sin(14.7 * time + 1) if light.flame else 0
    at = view.pixel(light.point)
    shine(surface, at, light.colour, round(_HALO_SQUARES * view.side), (6 + flicker / 2) / 24 * clarity)
    if not light.flame:
        return
    if level := round((2 + flicker) * clarity):
        pool = _pool(light.colour, _POOL_STEP * max(1, round(GLOW_SQUARES * view.side / _POOL_STEP)), level)
        surface.blit(pool, pool.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)
    reduced(_flame(light.colour, int(time * FRAMES_A_SECOND) % FRAMES), view.side).stamp(surface, at, 2 * clarity)
    for spark in range(SPARKS):
        flight, age = divmod(time * (0.5 + 0.09 * spark) + spark / SPARKS, 1)
        drift = 0.3 * math.sin(12.9 * flight + spark) * age + 0.04 * math.sin(9 * age + spark)
        place = view.pixel(light.point + Vector2(drift, -0.3 - 0.75 * age))
        shine(surface, place, light.colour, view.side // 8 + 2, round(4 * (1 - age)) * 0.8)


@lru_cache(maxsize=16)
def _pool(colour: Colour, diameter: int, level: int) -> Surface:
    falloff = (1 - distances(33) ** 2).clip(0) ** 1.25 * level / 32
    return pygame.transform.smoothscale(painted(falloff[..., np.newaxis] * colour), (diameter, diameter))


@lru_cache(maxsize=8 * FRAMES)
def _flame(colour: Colour, frame: int) -> Sprite:
    """A teardrop that sways and licks, from its own colour at the edge to white at the heart."""
    phase = math.tau * frame / FRAMES
    x = np.linspace(-1, 1, _WIDTH, dtype=np.float32)
    rise = np.linspace(1, 0, _HEIGHT, dtype=np.float32)[:, np.newaxis]
    x = x - rise * (0.26 * np.sin(7 * rise - phase) + 0.1 * np.sin(13 * rise - 2 * phase))
    rise = (rise / (0.92 + 0.08 * math.sin(2 * phase) - 0.12 * np.abs(np.sin(4 * x + phase)) * rise)).clip(0, 1)
    heat = (2.1 * np.sqrt(rise) * (1 - rise) - np.abs(x) ** 1.3) * (1.25 - rise)
    tint = np.array(colour) / max(1, *colour)
    pixels = np.empty((_HEIGHT, _WIDTH, 4), np.float32)
    pixels[..., :3] = 255 * (0.04 + 0.96 * tint) ** (3.1 - 4.1 * heat).clip(0.1, 3)[..., np.newaxis]
    pixels[..., 3] = 255 * (12 * heat).clip(0, 1)
    return Sprite(painted(pixels), (_WIDTH // 2, round(0.84 * _HEIGHT)))
