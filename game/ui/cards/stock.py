"""What a card is printed on: its border, its lit window and its back. Shapes are in the units of `CARD_SIZE`."""

import math
from functools import lru_cache

import pygame

from game.ui.theme import BLACK, GOLD, WHITE, Colour, mix
from game.ui.widgets.materials import parchment, weather
from game.ui.widgets.shapes import glow, gradient, metal, rgb, svg

CARD_SIZE = (112, 152)
WINDOW = pygame.FRect(6, 22, 100, 78)
TEXT_BOX = pygame.FRect(6, 99, 100, 47)
_RAYS = 14
_GOLD_LINE = 'fill="none" stroke="url(#gold)"'


def pixels(box: pygame.FRect, scale: float) -> pygame.Rect:
    return pygame.Rect([round(length * scale) for length in box])


@lru_cache(maxsize=16)
def blank(colour: Colour, scale: float) -> pygame.Surface:
    """The front, with its window lit and its parchment bare."""
    picture = _board(colour, scale)
    window, text_box = pixels(WINDOW, scale), pixels(TEXT_BOX, scale)
    picture.blit(_vignette(colour, window.size), window)
    picture.blit(parchment(text_box.size, scale / 2), text_box)
    return picture


@lru_cache(maxsize=16)
def trim(colour: Colour, scale: float) -> pygame.Surface:
    """What goes over the illustration: the arch round it, and the ribbon for the title."""
    dark = rgb(mix(colour, BLACK, 0.68))
    return _drawn(
        scale,
        gradient("ribbon", 25, mix(colour, BLACK, 0.25), mix(colour, BLACK, 0.72))
        + f'<path d="M5 21H107V44Q105 27 88 24H24Q7 27 5 44Z M5 100V84Q8 97 22 99V100Z M107 100V84Q104 97 90 99V100Z"'
        f' fill="{dark}"/>'
        f'<path d="M6 44Q7 27 24 24H88Q105 27 106 44V84Q104 97 90 99H22Q8 97 6 84Z" {_GOLD_LINE} stroke-width="1.1"/>'
        f'<rect x="6" y="99" width="100" height="47" rx="1.5" {_GOLD_LINE} stroke-width=".9"/>'
        '<path d="M4 7H108V22L100 27H12L4 22Z" fill-opacity=".45"/>'
        '<path d="M3 7L6 4H106L109 7V20L102 24.5H10L3 20Z" fill="url(#ribbon)"'
        ' stroke="url(#gold)" stroke-width="1.1"/>',
    )


@lru_cache(maxsize=8)
def back(colour: Colour, scale: float) -> pygame.Surface:
    """A lattice round an empty medallion."""
    picture = _board(mix(colour, WHITE, 0.08), scale)
    light = glow(round(104 * scale), mix(colour, WHITE, 0.3), 0.8)
    picture.blit(light, light.get_rect(center=picture.get_rect().center))
    lozenges = "".join(f"M{x} {y - 8.5}l6 8.5-6 8.5-6-8.5Z" for x in range(14, 99, 12) for y in range(16, 137, 17))
    star = "L".join(_spoke((56, 76), 47 - 15 * (point % 2), point / 16) for point in range(16))
    dark = rgb(mix(colour, BLACK, 0.7))
    ornament = (
        f'<path d="{lozenges}" {_GOLD_LINE} stroke-width=".6" stroke-opacity=".4"/>'
        f'<rect x="6.5" y="6.5" width="99" height="139" rx="3" {_GOLD_LINE} stroke-width="1.2"/>'
        f'<path d="M{star}Z" fill="url(#gold)" stroke="{dark}"/>'
        f'<circle cx="56" cy="76" r="31" fill="{dark}" stroke="url(#gold)" stroke-width="2"/>'
    )
    picture.blit(_drawn(scale, ornament))
    return picture


def _drawn(scale: float, body: str) -> pygame.Surface:
    size = round(CARD_SIZE[0] * scale), round(CARD_SIZE[1] * scale)
    return svg(size, f'<g transform="scale({scale})">{metal("gold", CARD_SIZE[1], GOLD)}{body}</g>')


def _board(colour: Colour, scale: float) -> pygame.Surface:
    picture = _drawn(
        scale,
        gradient("board", CARD_SIZE[1], mix(colour, BLACK, 0.4), mix(colour, BLACK, 0.66))
        + '<rect width="112" height="152" rx="8" fill="#0c0910"/>'
        '<rect x="1.8" y="1.8" width="108.4" height="148.4" rx="6.5" fill="url(#board)" stroke="url(#gold)"'
        ' stroke-width="1.8"/>',
    )
    weather(picture, 0.18)
    return picture


def _spoke(centre: tuple[float, float], radius: float, turns: float) -> str:
    angle = turns * math.tau
    return f"{centre[0] + radius * math.cos(angle):.2f} {centre[1] + radius * math.sin(angle):.2f}"


def _vignette(colour: Colour, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(mix(colour, BLACK, 0.62))
    centre, width = picture.get_rect().center, size[0]
    for light in glow(width * 3 // 2, colour), glow(width * 9 // 10, mix(colour, (255, 240, 200), 0.55), 0.85):
        picture.blit(light, light.get_rect(center=centre))
    wedges = "".join(
        f"M{centre[0]} {centre[1]}L{_spoke(centre, width, ray / _RAYS)}L{_spoke(centre, width, (ray + 0.5) / _RAYS)}Z"
        for ray in range(_RAYS)
    )
    picture.blit(svg(size, f'<path d="{wedges}" fill-opacity=".16"/>'))
    weather(picture, 0.25)
    return picture
