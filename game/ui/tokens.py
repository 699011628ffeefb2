"""The round token that stands for a figure, on the board and in the panels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import pixel_art
from game.ui.icons import embossed
from game.ui.photographs import load_picture
from game.ui.theme import Colour
from game.view.stage import Portrait

Field: TypeAlias = NDArray[np.floating]

DISC = 0.76
"""The disc's radius, as a share of the token's."""
ICON = 0.62


@dataclass(frozen=True, slots=True)
class Livery:
    disc: Colour
    metal: Colour
    outline: Callable[[Field], Field]
    """The rim's outer radius, at most 1, at each bearing."""


def _polygon(sides: int) -> Callable[[Field], Field]:
    half = np.pi / sides
    return lambda bearing: np.cos(half) / np.cos(bearing % (2 * half) - half)


LIVERIES = (
    Livery((30, 98, 196), (226, 180, 88), np.ones_like),
    Livery((182, 30, 40), (176, 182, 198), lambda bearing: 0.945 + np.clip(0.14 * np.cos(12 * bearing), -0.055, 0.055)),
    Livery((28, 138, 82), (208, 128, 78), _polygon(8)),
    Livery((120, 52, 186), (222, 214, 196), lambda bearing: 0.86 + 0.14 * np.abs(np.cos(3 * bearing))),
    Livery((206, 112, 22), (124, 130, 146), _polygon(6)),
    Livery((20, 140, 156), (206, 150, 160), lambda bearing: 1 - 0.14 * np.abs(np.sin(2 * bearing)) ** 0.5),
)


def livery(team: int) -> Livery:
    return LIVERIES[team % len(LIVERIES)]


@lru_cache(maxsize=256)
def token(portrait: Portrait, diameter: int) -> pygame.Surface:
    """A surface exactly `diameter` square. It is shared: copy it before drawing on it."""
    colour = livery(portrait.team).disc
    if portrait.colour:
        chosen = pygame.Color(portrait.colour)
        colour = (chosen.r, chosen.g, chosen.b)
    face = _disc(colour, diameter).copy()
    photograph = _photograph(portrait.image) if portrait.image else None
    side = max(1, diameter - 2 * round(diameter * (1 - (DISC if photograph else ICON)) / 2))
    emblem = pygame.transform.smoothscale(photograph, (side, side)) if photograph else embossed(portrait.icon, side)
    face.blit(emblem, emblem.get_rect(center=face.get_rect().center))
    face.blit(_disc_mask(diameter), special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(_rim(portrait.team, diameter))
    return face


@lru_cache(maxsize=32)
def _photograph(path: str) -> pygame.Surface | None:
    """The middle square of the designer's picture, or None if it cannot be read."""
    if (picture := load_picture(path)) is None:
        return None
    side = min(picture.size)
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(picture, picture.get_rect(center=square.get_rect().center))
    resize = pixel_art.crisp if side <= pixel_art.LARGEST else pygame.transform.smoothscale
    return resize(square, (384, 384))


def _plane(diameter: int) -> tuple[Field, Field]:
    """Each pixel's x and y, from -1 to 1."""
    axis = (np.arange(diameter, dtype=np.float32) + 0.5) * 2 / diameter - 1
    return axis[np.newaxis, :], axis[:, np.newaxis]


def _surface(colour: Colour, shade: Field, shine: Field, alpha: Field) -> pygame.Surface:
    pixels = np.empty((*shade.shape, 4), np.uint8)
    for channel, level in enumerate(colour):
        pixels[..., channel] = np.clip(shade * level + shine * 255, 0, 255)
    pixels[..., 3] = np.clip(alpha, 0, 1) * 255
    surface = pygame.Surface(shade.shape, pygame.SRCALPHA)
    surface.blit(pygame.image.frombytes(pixels.tobytes(), surface.size, "RGBA"))
    return surface


@lru_cache(maxsize=64)
def _disc(colour: Colour, diameter: int) -> pygame.Surface:
    x, y = _plane(diameter)
    from_highlight = np.hypot(x + 0.2, y + 0.3)
    under_rim = np.clip((np.hypot(x - 0.04, y - 0.07) - DISC + 0.16) / 0.2, 0, 1)
    shade = (1.25 - 0.62 * from_highlight) * (1 - 0.55 * under_rim**2)
    gloss = 0.16 * np.clip(1 - from_highlight / 0.62, 0, 1)
    return _surface(colour, shade, gloss, np.ones_like(shade))


@lru_cache(maxsize=32)
def _disc_mask(diameter: int) -> pygame.Surface:
    radius = np.hypot(*_plane(diameter))
    white = np.ones_like(radius)
    return _surface((255, 255, 255), white, white, (DISC + 0.06 - radius) * diameter / 2)


@lru_cache(maxsize=64)
def _rim(team: int, diameter: int) -> pygame.Surface:
    """A half-round metal band, lit from the north-west."""
    x, y = _plane(diameter)
    radius = np.maximum(np.hypot(x, y), 1e-6)
    outer = livery(team).outline(np.arctan2(x, -y))
    slope = np.clip(2 * (radius - DISC) / (outer - DISC) - 1, -1, 1)
    towards_light = -(0.55 * x + 0.83 * y) / radius
    lit = 0.62 * slope * towards_light + 0.78 * np.sqrt(1 - 0.85 * slope**2)
    shade = 0.3 + 0.74 * np.clip(lit, 0, 1) + 0.1 * towards_light
    shine = 0.3 * np.clip(lit, 0, 1) ** 14
    alpha = np.minimum(outer - radius, radius - DISC + 1 / diameter) * diameter / 2 + 0.4
    return _surface(livery(team).metal, shade, shine, alpha)
