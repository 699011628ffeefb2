"""A glowing outline round what the coach speaks of, and an arrow that bounces by what must be touched."""

import math
from functools import lru_cache
from typing import TypeAlias

import pygame

from game.ui.theme import TONES, WHITE, Colour, mix
from game.ui.widgets import Style
from game.ui.widgets.shapes import Size, metal, rgb, svg
from game.view.message import Tone

Side: TypeAlias = tuple[int, int]
ABOVE: Side = (0, -1)
_TURNS: dict[Side, int] = {(0, 1): 180, (1, 0): 270, (-1, 0): 90, ABOVE: 0}
SIDES = tuple(_TURNS)
"""Where an arrow may stand by a square, the best first. Tags are above."""

_LIGHT = mix(TONES[Tone.WARNING], WHITE, 0.25)
_GLOW = 9
_ARROW = 38
_BOUNCE = 9
_BEATS_A_SECOND = 1.3


def draw_outline(surface: pygame.Surface, style: Style, rect: pygame.Rect, seconds: float, *, urgent: bool) -> None:
    picture = _outline(rect.size, style.scale, _LIGHT if urgent else WHITE)
    picture.set_alpha(round(255 - 90 * _beat(style, seconds)))
    surface.blit(picture, picture.get_rect(center=rect.center))


def draw_arrow(surface: pygame.Surface, style: Style, rect: pygame.Rect, seconds: float, side: Side) -> None:
    picture = _arrow(style.px(_ARROW), side)
    gap = style.px(2 + _BOUNCE * _beat(style, seconds)) + picture.width / 2
    centre = rect.centerx + side[0] * (rect.width / 2 + gap), rect.centery + side[1] * (rect.height / 2 + gap)
    surface.blit(picture, picture.get_rect(center=centre))


def _beat(style: Style, seconds: float) -> float:
    return 0.0 if style.reduced_motion else abs(math.sin(seconds * _BEATS_A_SECOND * math.pi))


@lru_cache(maxsize=12)
def _outline(size: Size, scale: float, colour: Colour) -> pygame.Surface:
    margin = round(_GLOW * scale)
    picture = pygame.Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    edge = pygame.Rect((margin, margin), size)
    for distance in range(margin, 0, -1):
        alpha, ring = round(170 * (1 - distance / (margin + 1)) ** 2), edge.inflate(2 * distance, 2 * distance)
        pygame.draw.rect(picture, (*colour, alpha), ring, 2, margin // 2 + distance)
    pygame.draw.rect(picture, colour, edge.inflate(2, 2), round(3 * scale), margin // 2)
    return picture


@lru_cache(maxsize=8)
def _arrow(length: int, side: Side) -> pygame.Surface:
    body = (
        f'{metal("gold", 40, TONES[Tone.WARNING])}<g transform="scale({length / 40})" stroke-linejoin="round">'
        '<path d="M13 3H27V18H37L20 37L3 18H13Z" fill="none" stroke="#000" stroke-opacity=".7" stroke-width="6"/>'
        f'<path d="M13 3H27V18H37L20 37L3 18H13Z" fill="url(#gold)" stroke="{rgb(WHITE)}" stroke-width="1.5"/></g>'
    )
    return pygame.transform.rotate(svg((length, length), body), _TURNS[side])
