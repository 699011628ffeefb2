"""The head of a figure's card: its emblem on rays of its colour."""

import math
from functools import lru_cache

import pygame

from game.ui.icons import gilded
from game.ui.theme import WHITE, Colour, mix
from game.ui.tokens import livery, token
from game.ui.widgets.materials import weather
from game.ui.widgets.shapes import Size, glow, svg
from game.view.stage import Portrait

_RAYS = 18
_TICKS = 48


def colour_of(portrait: Portrait) -> Colour:
    if portrait.colour is None:
        return livery(portrait.team).disc
    colour = pygame.Color(portrait.colour)
    return colour.r, colour.g, colour.b


@lru_cache(maxsize=24)
def likeness(portrait: Portrait, size: Size) -> pygame.Surface:
    width, height = size
    rays, picture = _rays(width), pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(mix(colour_of(portrait), WHITE, 0.1))
    picture.blit(rays, rays.get_rect(center=picture.get_rect().center), special_flags=pygame.BLEND_RGBA_MULT)
    # Sizes come in steps, so that cards of about the same height share their pictures.
    side = max(8, height // 8 * 8)
    emblem = token(portrait, side * 7 // 8) if portrait.image else gilded(portrait.icon, side * 13 // 16)
    for layer in (_dial(side), emblem):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


def _spoke(radius: float, turns: float) -> str:
    return f"{radius * math.cos(turns * math.tau):.4f} {radius * math.sin(turns * math.tau):.4f}"


@lru_cache(maxsize=2)
def _rays(side: int) -> pygame.Surface:
    """In greys, to be tinted."""
    wedges = "".join(f"M0 0L{_spoke(99, i / _RAYS)}L{_spoke(99, (i + 0.5) / _RAYS)}Z" for i in range(_RAYS))
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((52, 52, 60))
    light = glow(side * 5 // 4, WHITE)
    picture.blit(light, light.get_rect(center=picture.get_rect().center))
    place = f"translate({side / 2} {side / 2}) scale({side / 100})"
    picture.blit(svg(picture.size, f'<path transform="{place}" d="{wedges}" fill-opacity=".17"/>'))
    weather(picture, 0.3)
    return picture


@lru_cache(maxsize=16)
def _dial(side: int) -> pygame.Surface:
    ticks = "".join(f"M{_spoke(43, i / _TICKS)}L{_spoke(46, i / _TICKS)}" for i in range(_TICKS))
    return svg(
        (side, side),
        f'<g transform="translate({side / 2} {side / 2}) scale({side / 100})" fill="none" stroke="#fff"'
        f' stroke-opacity=".35" stroke-width=".8"><circle r="48.5"/><path d="{ticks}"/></g>',
    )
