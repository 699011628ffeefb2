"""Small cached pictures that follow the zoom: vector shapes, glows, and reductions of larger pictures."""

import io
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui.board.camera import Pixel
from game.ui.theme import IVORY, Colour

Field: TypeAlias = NDArray[np.floating]

MASTER = 192
"""The side of a square in pictures that are drawn once and then reduced to each zoom."""
INK = "#0a090e"


class Sprite(NamedTuple):
    picture: Surface
    anchor: Pixel
    """The pixel of the picture that lands on the point where it is stamped."""

    def stamp(self, surface: Surface, at: Pixel, opacity: float = 1.0) -> None:
        picture = self.picture
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * opacity))
        surface.blit(picture, (at[0] - self.anchor[0], at[1] - self.anchor[1]))


def centred(picture: Surface) -> Sprite:
    return Sprite(picture, picture.get_rect().center)


@lru_cache(maxsize=8)
def paler(colour: Colour) -> Colour:
    """Halfway to ivory, which shows over a floor of the colour itself."""
    red, green, blue = ((one + other) // 2 for one, other in zip(colour, IVORY, strict=True))
    return red, green, blue


def web(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@lru_cache(maxsize=320)
def sketch(shapes: str, side: int, degrees: int = 0, reach: float = 0.6) -> Sprite:
    """SVG shapes turned clockwise about (0, 0). A square is 100 units, or `side` pixels; `reach` is in squares."""
    return _shrunk(_master_sketch(shapes, degrees, reach), side)


@lru_cache(maxsize=160)
def spun(shapes: str, side: int, degrees: int, reach: float) -> Sprite:
    """A round `sketch` that keeps turning. Its picture is turned, which costs a tenth of drawing it again."""
    picture = sketch(shapes, 2 * side, reach=reach).picture
    turned = pygame.transform.rotozoom(picture, -degrees, 0.5)
    circle = pygame.Rect(0, 0, 2 * reach * side, 2 * reach * side).move_to(center=turned.get_rect().center)
    return centred(turned.subsurface(circle.clip(turned.get_rect())).copy())


@lru_cache(maxsize=40)
def _master_sketch(shapes: str, degrees: int, reach: float) -> Sprite:
    """These are large, and wanted again only while the zoom moves."""
    half = int(MASTER * reach) + 1
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * half}" height="{2 * half}">'
        f'<g transform="translate({half} {half}) scale({MASTER / 100}) rotate({degrees})" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )
    return trimmed(pygame.image.load(io.BytesIO(document.encode()), "sketch.svg").convert(blank(1, 1)))


def trimmed(picture: Surface) -> Sprite:
    """A centred sprite without most of its clear border, which would cost time to draw."""
    used = picture.get_bounding_rect().inflate(6, 6).clip(picture.get_rect())
    return Sprite(picture.subsurface(used).copy(), (picture.width // 2 - used.x, picture.height // 2 - used.y))


@lru_cache(maxsize=128)
def outlined(shape: str, colour: Colour, width: float, opacity: float = 1.0) -> str:
    """An SVG element, given without its brackets, stroked over a dark edge that parts it from any floor."""
    return (
        f'<{shape} stroke="{INK}" stroke-width="{width + 3.5}" stroke-opacity="{0.55 * opacity}"/>'
        f'<{shape} stroke="{web(colour)}" stroke-width="{width}" stroke-opacity="{opacity}"/>'
    )


@lru_cache(maxsize=224)
def reduced(master: Sprite, side: int) -> Sprite:
    """A picture drawn for squares of `MASTER` pixels, at the size for squares of `side`."""
    return _shrunk(master, side)


def _shrunk(master: Sprite, side: int) -> Sprite:
    (x, y), (width, height) = master.anchor, master.picture.size
    # Each side of the anchor is rounded on its own, so that what is centred on it stays centred.
    left, top, right, bottom = (round(length * side / MASTER) for length in (x, y, width - x, height - y))
    return Sprite(pygame.transform.smoothscale(master.picture, (left + right, top + bottom)), (left, top))


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def painted(pixels: Field) -> Surface:
    """Rows of RGB or RGBA values from 0 to 255, in the channel order that pygame blends fastest."""
    height, width, channels = pixels.shape
    surface = blank(width, height) if channels == 4 else Surface((width, height), depth=32)
    values = pixels.clip(0, 255).astype(np.uint8).swapaxes(0, 1)
    pygame.surfarray.pixels3d(surface)[:] = values[..., :3]
    if channels == 4:
        pygame.surfarray.pixels_alpha(surface)[:] = values[..., 3]
    return surface


def distances(samples: int) -> Field:
    """How far each pixel of a square picture is from its centre, where 1 is the edge."""
    axis = np.linspace(-1, 1, samples, dtype=np.float32)
    result: Field = np.hypot(axis[:, np.newaxis], axis)
    return result


def shine(surface: Surface, at: Pixel, colour: Colour, diameter: int, strength: float = 1.0) -> None:
    """Add a soft round glow."""
    glow = _glow(colour, max(2, diameter), round(strength * 24))
    surface.blit(glow, glow.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=192)
def _glow(colour: Colour, diameter: int, level: int) -> Surface:
    return pygame.transform.smoothscale(_small_glow(colour, level), (diameter, diameter))


@lru_cache(maxsize=256)
def _small_glow(colour: Colour, level: int) -> Surface:
    falloff = (1 - distances(33)).clip(0) ** 2.2 * level / 24
    return painted(falloff[..., np.newaxis] * colour)
