"""A heat map: the likelier a landing, the larger and the brighter its spot."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from pygame import Rect, Surface, Vector2

from game.text.translator import Translator
from game.ui.board import tags
from game.ui.board.camera import Viewport
from game.ui.board.sprites import INK, sketch, web
from game.view.message import Percent, Tone
from game.view.overlays import HeatMap, Point

_LEVELS = 10
_RAMP = ((126, 120, 255), (226, 96, 214), (255, 128, 84), (255, 214, 96), (255, 255, 226))
_LEAST_CHANCE = 0.001
_MOST_CHANCE = 0.2
"""The scale is the same for every map, and logarithmic, so that a good shot looks unlike a poor one."""
_MOST_LABELS = 6


def draw_spots(surface: Surface, view: Viewport, heat: HeatMap) -> None:
    for point, chance in heat.landings:
        if chance > 0:
            sketch(_spot(_level(chance)), view.side, reach=0.45).stamp(surface, view.pixel(Vector2(point)))


def labels(view: Viewport, heat: HeatMap, translate: Translator) -> Iterator[tuple[Surface, Rect]]:
    """A key to the spots: each of the highest chances is written once, beside the southernmost spot that has it."""
    spots: dict[str, tuple[float, Point]] = {}
    for point, chance in sorted(heat.landings, key=lambda landing: landing[0][1]):
        if chance >= 0.01 and view.focus.collidepoint(view.pixel(Vector2(point))):
            spots[_written(translate, chance)] = chance, point
    taken: list[Rect] = []
    for text in sorted(spots, key=spots.__getitem__, reverse=True)[:_MOST_LABELS]:
        pill = tags.small_pill(text, Tone.MUTED, view.scale)
        place = pill.get_rect(midtop=view.pixel(Vector2(spots[text][1]) + Vector2(0, 0.16)))
        if place.collidelist(taken) < 0:
            taken.append(place)
            yield pill, place


@lru_cache(maxsize=64)
def _written(translate: Translator, chance: float) -> str:
    return translate(Percent(chance))


def _level(chance: float) -> int:
    share = math.log(chance / _LEAST_CHANCE) / math.log(_MOST_CHANCE / _LEAST_CHANCE)
    return round(_LEVELS * min(1, max(0, share)))


@cache
def _spot(level: int) -> str:
    stops = np.linspace(0, _LEVELS, len(_RAMP))
    red, green, blue = (round(np.interp(level, stops, channel)) for channel in zip(*_RAMP, strict=True))
    colour, radius = web((red, green, blue)), 4 + 1.2 * level
    return (
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{2.6 * radius}">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="0.7"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<circle r="{2.6 * radius}" fill="url(#glow)"/>'
        f'<circle r="{radius}" fill="{colour}" stroke="{INK}" stroke-width="2" stroke-opacity="0.7"/>'
    )
