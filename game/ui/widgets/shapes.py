"""Smooth shapes, drawn as SVG. Sizes are in pixels, and the surfaces are shared."""

import io
from functools import lru_cache
from typing import TypeAlias

import pygame

from game.ui.icons import rasterised
from game.ui.theme import BLACK, GOLD, NIGHT, WHITE, Colour, mix

Size: TypeAlias = tuple[int, int]


def svg(size: Size, body: str) -> pygame.Surface:
    width, height = max(1, size[0]), max(1, size[1])
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return rasterised(io.BytesIO(document.encode()), (width, height))


_ends = lru_cache(maxsize=64)(svg)
"""The two ends of a shape, which serve for every width."""


def rgb(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def gradient(name: str, height: float, *colours: Colour) -> str:
    """The definition of a fill that runs evenly through `colours`, downwards."""
    last = len(colours) - 1
    stops = "".join(f'<stop offset="{i / last}" stop-color="{rgb(colour)}"/>' for i, colour in enumerate(colours))
    span = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}"'
    return f'<defs><linearGradient id="{name}" {span}>{stops}</linearGradient></defs>'


def metal(name: str, height: float, colour: Colour) -> str:
    return gradient(name, height, mix(colour, WHITE, 0.35), colour, mix(colour, BLACK, 0.3))


def chamfered(size: Size, inset: float, cut: float) -> str:
    """The path of a rectangle whose corners are cut off."""
    near, right, bottom = inset, size[0] - inset, size[1] - inset
    return (
        f"M{near + cut} {near}H{right - cut}L{right} {near + cut}V{bottom - cut}L{right - cut} {bottom}"
        f"H{near + cut}L{near} {bottom - cut}V{near + cut}Z"
    )


def widened(picture: pygame.Surface, width: int) -> pygame.Surface:
    """The picture with its middle column stretched: far cheaper than drawing a wide shape."""
    half, height = picture.width // 2, picture.height
    if width <= picture.width:
        return picture
    wide = pygame.Surface((width, height), pygame.SRCALPHA)
    wide.blit(picture, (0, 0), (0, 0, half, height))
    wide.blit(picture, (width - half, 0), (picture.width - half, 0, half, height))
    wide.blit(pygame.transform.scale(picture.subsurface(half, 0, 1, height), (width - 2 * half, height)), (half, 0))
    return wide


@lru_cache(maxsize=96)
def plate(size: Size, scale: float, ground: Colour, rim: Colour = GOLD) -> pygame.Surface:
    """An enamelled plate in a metal rim: the body of a button or of a name."""
    width, height = narrow = min(size[0], round(28 * scale)), size[1]
    line, cut = 1.6 * scale, min(7 * scale, height / 4)
    body = (
        gradient("ground", height, mix(ground, WHITE, 0.08), mix(ground, BLACK, 0.18), mix(ground, BLACK, 0.55))
        + metal("rim", height, rim)
        + f'<path d="{chamfered(narrow, 0, cut)}" fill="url(#rim)"/>'
        f'<path d="{chamfered(narrow, line, cut - line * 0.6)}" fill="url(#ground)"/>'
        f'<path d="M{cut + line} {line * 2.2}H{width - cut - line}" stroke="#fff" stroke-opacity=".22"'
        f' stroke-width="{scale}"/>'
    )
    return widened(_ends(narrow, body), size[0])


@lru_cache(maxsize=32)
def halo(size: Size, scale: float, colour: Colour) -> pygame.Surface:
    """A glowing outline round a plate of this size, which it overhangs by 7 design units."""
    reach = round(7 * scale)
    narrow = min(size[0], round(28 * scale)) + 2 * reach, size[1] + 2 * reach
    path = chamfered(narrow, reach - 2 * scale, min(8 * scale, size[1] / 3))
    body = "".join(
        f'<path d="{path}" fill="none" stroke="{rgb(colour)}" stroke-opacity="{opacity}"'
        f' stroke-width="{width * scale}" stroke-linejoin="round"/>'
        for width, opacity in ((10, 0.07), (7, 0.1), (4, 0.18), (1.6, 1))
    )
    return widened(_ends(narrow, body), size[0] + 2 * reach)


@lru_cache(maxsize=192)
def rounded(size: Size, radius: float, ground: Colour, rim: Colour | None = None, line: float = 1) -> pygame.Surface:
    """A rounded rectangle, a pill or a disc, a little darker at its foot."""
    width, height = narrow = min(size[0], round(2 * (radius + line)) + 4), size[1]
    body = gradient("ground", height, mix(ground, WHITE, 0.06), mix(ground, BLACK, 0.22))
    inset = line if rim else 0
    if rim:
        body += metal("rim", height, rim) + f'<rect width="{width}" height="{height}" rx="{radius}" fill="url(#rim)"/>'
    body += (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(0, radius - inset)}" fill="url(#ground)"/>'
    )
    return widened(_ends(narrow, body), size[0])


def disc(diameter: int, ground: Colour = NIGHT, rim: Colour = GOLD, line: float = 1) -> pygame.Surface:
    return rounded((diameter, diameter), diameter / 2, ground, rim, line)


@lru_cache(maxsize=32)
def diamond(size: int, colour: Colour, *, filled: bool = True) -> pygame.Surface:
    middle, line = size / 2, size / 9
    path = f"M{middle} {line}L{size - line} {middle}L{middle} {size - line}L{line} {middle}Z"
    fill = rgb(colour) if filled else "none"
    return svg((size, size), f'<path d="{path}" fill="{fill}" stroke="{rgb(colour)}" stroke-width="{line}"/>')


@lru_cache(maxsize=32)
def glow(diameter: int, colour: Colour, strength: float = 1) -> pygame.Surface:
    """A round light that fades to nothing."""
    stops = "".join(
        f'<stop offset="{i / 6}" stop-color="{rgb(colour)}" stop-opacity="{strength * (1 - (i / 6) ** 2) ** 2}"/>'
        for i in range(7)
    )
    light = f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="32" cy="32" r="32">{stops}</radialGradient>'
    small = svg((64, 64), f'<defs>{light}</defs><rect width="64" height="64" fill="url(#light)"/>')
    return pygame.transform.smoothscale(small, (diameter, diameter))


def blend(size: Size, columns: list[list[tuple[int, int, int, int]]]) -> pygame.Surface:
    """A few columns of RGBA colours, spread smoothly over a whole picture. Not cached."""
    seed = pygame.Surface((len(columns), len(columns[0])), pygame.SRCALPHA)
    for x, column in enumerate(columns):
        for y, colour in enumerate(column):
            seed.set_at((x, y), colour)
    return pygame.transform.smoothscale(seed, size)
