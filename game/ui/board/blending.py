"""Laying one premultiplied picture on another in Tiled's blend modes, which are those of SVG compositing."""

from collections.abc import Callable, Iterator

import numpy as np
import pygame
from pygame import Surface

from game.storage.tiled import Blend
from game.ui.board.sprites import Field

_BAND = 256
"""Rows worked on at once, which bounds the memory that a vast picture takes."""
_TINY = 1e-6


def _hard_light(under: Field, over: Field) -> Field:
    return np.where(over <= 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over))


def _soft_light(under: Field, over: Field) -> Field:
    lightest = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    lit: Field = under + (2 * over - 1) * np.where(over <= 0.5, under * (1 - under), lightest - under)
    return lit


# The colour where both pictures are opaque.
_MIXES: dict[Blend, Callable[[Field, Field], Field]] = {
    Blend.MULTIPLY: np.multiply,
    Blend.SCREEN: lambda under, over: under + over - under * over,
    Blend.OVERLAY: lambda under, over: _hard_light(over, under),
    Blend.DARKEN: np.minimum,
    Blend.LIGHTEN: np.maximum,
    Blend.COLOUR_DODGE: lambda under, over: np.minimum(1, under / np.maximum(1 - over, _TINY)),
    Blend.COLOUR_BURN: lambda under, over: 1 - np.minimum(1, (1 - under) / np.maximum(over, _TINY)),
    Blend.HARD_LIGHT: _hard_light,
    Blend.SOFT_LIGHT: _soft_light,
    Blend.DIFFERENCE: lambda under, over: np.abs(under - over),
    Blend.EXCLUSION: lambda under, over: under + over - 2 * under * over,
}


def blend(surface: Surface, layer: Surface, mode: Blend) -> None:
    """Both have the same size, and `mode` is not the normal one."""
    if mode is Blend.ADD:
        surface.blit(layer, special_flags=pygame.BLEND_RGBA_ADD)
        return
    for band, of_layer in zip(_bands(surface), _bands(layer), strict=True):
        (under, under_alpha), (over, over_alpha) = _shares(band), _shares(of_layer)
        mixed = _MIXES[mode](under / np.maximum(under_alpha, _TINY), over / np.maximum(over_alpha, _TINY))
        both = under_alpha * over_alpha
        colours = over * (1 - under_alpha) + under * (1 - over_alpha) + both * mixed
        pygame.surfarray.pixels3d(band)[:] = colours.clip(0, 1) * 255 + 0.5
        pygame.surfarray.pixels_alpha(band)[:] = (under_alpha + over_alpha - both)[..., 0] * 255 + 0.5


def undo_premultiplication(surface: Surface) -> None:
    for band in _bands(surface):
        alpha, colours = pygame.surfarray.pixels_alpha(band).T, pygame.surfarray.pixels3d(band).transpose(1, 0, 2)
        translucent = alpha - 1 < 254  # 0 wraps round to 255.
        if translucent.any():
            shares = alpha[translucent, np.newaxis] / np.float32(255)
            colours[translucent] = np.minimum(255, colours[translucent] / shares + 0.5)


def _bands(surface: Surface) -> Iterator[Surface]:
    for top in range(0, surface.height if surface.width else 0, _BAND):
        yield surface.subsurface(0, top, surface.width, min(_BAND, surface.height - top))


def _shares(surface: Surface) -> tuple[Field, Field]:
    """Its colours and its alpha, from 0 to 1."""
    colours, alpha = pygame.surfarray.pixels3d(surface), pygame.surfarray.pixels_alpha(surface)[..., np.newaxis]
    return colours.astype(np.float32) / 255, alpha.astype(np.float32) / 255
