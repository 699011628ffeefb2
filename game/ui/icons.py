"""The bundled icons, at any size. The surfaces are shared: copy one before drawing on it."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.ui.theme import IVORY, Colour


def rasterised(svg: Path | BytesIO, size: tuple[int, int]) -> pygame.Surface:
    """In the screen's order of channels. SDL gives the other order, which pygame blends thirty times more slowly."""
    return pygame.image.load_sized_svg(svg, size).convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=160)
def icon(name: str, size: int, colour: Colour = IVORY) -> pygame.Surface:
    picture = _white(name, size).copy()
    picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=16)
def _white(name: str, size: int) -> pygame.Surface:
    picture = rasterised(ASSETS / "icons" / f"{name}.svg", (size, size))
    # Whiten the clear pixels too, or scaling would bleed black into the edges.
    picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@lru_cache(maxsize=256)
def embossed(name: str, size: int, colour: Colour = IVORY) -> pygame.Surface:
    """The icon in relief, lit from the north-west."""
    depth = max(1, size // 28)
    inner = max(1, size - 2 * depth)
    red, green, blue = colour
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    shadow = icon(name, inner, (0, 0, 0)).copy()
    shadow.set_alpha(170)
    picture.blit(shadow, (2 * depth, 2 * depth))
    picture.blit(icon(name, inner, (red // 2, green // 2, blue // 2)), (depth + depth // 2, depth + depth // 2))
    picture.blit(icon(name, inner, colour), (depth, depth))
    return picture


@lru_cache(maxsize=256)
def gilded(name: str, size: int, colour: Colour = IVORY) -> pygame.Surface:
    """The embossed icon, darkening towards its foot like metal under a lamp."""
    sheen = pygame.Surface((1, 2), pygame.SRCALPHA)
    sheen.set_at((0, 0), (255, 255, 255))
    sheen.set_at((0, 1), (214, 196, 164))
    picture = embossed(name, size, colour).copy()
    picture.blit(pygame.transform.smoothscale(sheen, picture.size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
