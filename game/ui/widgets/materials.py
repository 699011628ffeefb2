"""What panels are made of: the gold-cornered frame, the ornament rule and parchment. Sizes are in pixels."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.theme import BRONZE, GOLD, INK, RED_INK, WHITE, Colour, mix
from game.ui.widgets.shapes import Size, blend, diamond, rgb, svg
from game.view.message import Tone

SHADOW = 8
"""How far a frame's shadow overhangs it, in design units."""
INKS: dict[Tone, Colour] = {
    Tone.MUTED: mix(INK, WHITE, 0.22),
    Tone.ACCENT: RED_INK,
    Tone.FRIEND: (22, 58, 120),
    Tone.FOE: (140, 24, 16),
    Tone.GOOD: (20, 84, 36),
    Tone.WARNING: (128, 62, 0),
    Tone.DANGER: (150, 16, 8),
}
"""The tones, as they are written on parchment."""

_CORNER = 24
_GRAIN = 256


@lru_cache(maxsize=12)
def frame(size: Size, scale: float) -> pygame.Surface:
    """A dark panel with gold corners, and its `SHADOW` all round."""
    margin = round(SHADOW * scale)
    picture = pygame.Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    body = picture.subsurface((margin, margin), size)
    pygame.transform.scale(blend((1, size[1]), [[(39, 37, 52, 255), (21, 19, 28, 255)]]), size, body)
    weather(body, 0.16)
    _stretch_border(_border(scale), picture)
    return picture


@lru_cache(maxsize=16)
def rule(width: int, scale: float, colour: Colour = GOLD) -> pygame.Surface:
    """A line that fades at both ends, with a diamond in its middle."""
    jewel = diamond(round(4.5 * scale) * 2 + 1, colour)
    picture = pygame.Surface((width, jewel.height), pygame.SRCALPHA)
    arm = blend((max(1, width // 2 - jewel.width), round(scale)), [[(*colour, alpha)] for alpha in (20, 130, 190)])
    picture.blit(arm, arm.get_rect(midleft=picture.get_rect().midleft))
    picture.blit(pygame.transform.flip(arm, True, False), arm.get_rect(midright=picture.get_rect().midright))
    picture.blit(jewel, jewel.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=16)
def parchment(size: Size, scale: float) -> pygame.Surface:
    """Mottled, and browned at the edges."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill((248, 231, 188))
    weather(picture, 0.14)
    depth = max(1, min(round(14 * scale), min(size) // 2))
    stain = [(120, 78, 30, alpha) for alpha in (120, 48, 16, 0)]
    top, left = blend((size[0], depth), [stain]), blend((depth, size[1]), [[colour] for colour in stain])
    picture.blits([(top, (0, 0)), (left, (0, 0))])
    picture.blit(pygame.transform.flip(top, False, True), (0, size[1] - depth))
    picture.blit(pygame.transform.flip(left, True, False), (size[0] - depth, 0))
    pygame.draw.rect(picture, BRONZE, picture.get_rect(), 1)
    return picture


@cache
def _noise() -> NDArray[np.float64]:
    """A seamless tile, from 0 to 1."""
    frequencies = np.fft.fftfreq(_GRAIN)
    falloff = (np.hypot(frequencies[:, None], frequencies[None, :]) + 0.008) ** -1.45
    noise = np.fft.ifft2(np.fft.fft2(np.random.default_rng(7).normal(size=(_GRAIN, _GRAIN))) * falloff).real
    return np.asarray((noise - noise.min()) / np.ptp(noise))


@cache
def _clouds(strength: float) -> pygame.Surface:
    """Near-white noise, to multiply into a flat colour."""
    grey = 255 * (1 - strength * _noise())
    tile = pygame.Surface((_GRAIN, _GRAIN), pygame.SRCALPHA)
    tile.blit(pygame.surfarray.make_surface(np.dstack([grey.astype(np.uint8)] * 3)))
    return tile


def weather(picture: pygame.Surface, strength: float) -> None:
    """Mottle a picture in place, darkening it by `strength` at most."""
    for x in range(0, picture.width, _GRAIN):
        for y in range(0, picture.height, _GRAIN):
            picture.blit(_clouds(strength), (x, y), special_flags=pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=2)
def _border(scale: float) -> pygame.Surface:
    """The smallest frame's edge. Its lines lie on whole pixels, to stay crisp."""
    margin, line, inset = round(SHADOW * scale), round(1.6 * scale), round(5 * scale)
    side = 2 * round(_CORNER * scale) + 1

    def outline(distance: float, width: float, colour: str, opacity: float, radius: float = 0) -> str:
        at, length = distance + width / 2, side - 2 * distance - width
        return (
            f'<rect x="{at}" y="{at}" width="{length}" height="{length}" rx="{radius}" fill="none"'
            f' stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>'
        )

    body = "".join(outline(-i, i, "#000", 0.13, i / 2) for i in range(1, margin + 1, max(1, round(scale))))
    body += outline(0, line, rgb(mix(GOLD, BRONZE, 0.3)), 1) + outline(line, 1, "#000", 0.6)
    body += outline(inset, max(1, int(scale)), rgb(GOLD), 0.22)
    for x, y, shade in ((0, 0, 0.25), (1, 0, 0.15), (0, 1, 0.0), (1, 1, 0.0)):
        body += (
            f'<g transform="translate({x * side} {y * side}) scale({scale * (1 - 2 * x)} {scale * (1 - 2 * y)})"'
            f' fill="{rgb(mix(GOLD, WHITE, shade))}" stroke="#1a1206" stroke-width=".7">'
            '<path d="M-1-1H19L15 3.6H7.5L3.6 7.5V15L-1 19Z"/><path d="M9.5 6.3l3.2 3.2-3.2 3.2-3.2-3.2Z"/></g>'
        )
    return svg((side + 2 * margin,) * 2, f'<g transform="translate({margin} {margin})">{body}</g>')


def _stretch_border(border: pygame.Surface, picture: pygame.Surface) -> None:
    """Copy the border's corners to the picture's, and stretch its middle row and column between them."""

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        end = min(border.width // 2, length // 2)
        return [
            (0, end, 0, end),
            (border.width // 2, 1, end, length - 2 * end),
            (border.width - end, end, length - end, end),
        ]

    for column, (from_x, from_width, x, width) in enumerate(thirds(picture.width)):
        for row, (from_y, from_height, y, height) in enumerate(thirds(picture.height)):
            if (column, row) != (1, 1):
                piece = border.subsurface(from_x, from_y, from_width, from_height)
                picture.blit(pygame.transform.scale(piece, (width, height)), (x, y))
