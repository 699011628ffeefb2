"""A heat map: the likelier a landing, the larger and the brighter its spot."""

import math
from collections import defaultdict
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
_RAMP = ((132, 104, 240), (84, 140, 255), (60, 206, 255), (170, 250, 255), (255, 255, 255))
"""The colours of a gas flame, which stand out on a blast's orange."""
_LEAST_CHANCE = 0.001
_MOST_CHANCE = 0.2
"""The scale is the same for every map, and logarithmic, so that a good shot looks unlike a poor one."""
_LEAST_WRITTEN = 0.01
_MOST_LABELS = 5
_BELOW = Vector2(0, 0.16)


def draw_spots(surface: Surface, view: Viewport, heat: HeatMap) -> None:
    for point, chance in _spots(heat):
        sketch(_spot(_level(chance)), view.side, reach=0.45).stamp(surface, view.pixel(Vector2(point)))


def labels(view: Viewport, heat: HeatMap, translate: Translator, bases: list[Rect]) -> Iterator[tuple[Surface, Rect]]:
    """A key to the spots: each of the highest chances is written once, under a spot that has it and room for it."""
    taken = list(bases)
    for text, points in _key(heat, translate):
        pill = tags.small_pill(text, Tone.FRIEND, view.scale)
        places = [pill.get_rect(midtop=view.pixel(point + _BELOW)) for point in points]
        free = (place for place in places if view.focus.contains(place) and place.collidelist(taken) < 0)
        # A chance that only one spot has, such as that of a direct hit, is written even over a piece.
        if place := next(free, places[0] if len(places) == 1 else None):
            taken.append(place.union(place.move(0, -2 * _BELOW.y * view.side)))
            yield pill, place


@lru_cache(maxsize=4)
def _key(heat: HeatMap, translate: Translator) -> list[tuple[str, list[Vector2]]]:
    """The chances as they are written, from the highest down, each with its spots."""
    spots: dict[str, list[Vector2]] = {}
    for point, chance in reversed(_spots(heat)):
        if chance >= _LEAST_WRITTEN:
            spots.setdefault(translate(Percent(chance)), []).append(Vector2(point))
    return list(spots.items())[:_MOST_LABELS]


@lru_cache(maxsize=4)
def _spots(heat: HeatMap) -> list[tuple[Point, float]]:
    """From the least likely up. Landings that a wall stops at one place make one spot."""
    chances: defaultdict[Point, float] = defaultdict(float)
    for (x, y), chance in heat.landings:
        chances[round(x, 2), round(y, 2)] += chance
    return sorted((spot for spot in chances.items() if spot[1] > 0), key=lambda spot: (spot[1], spot[0][1]))


def _level(chance: float) -> int:
    share = math.log(chance / _LEAST_CHANCE) / math.log(_MOST_CHANCE / _LEAST_CHANCE)
    return round(_LEVELS * min(1, max(0, share)))


@cache
def _spot(level: int) -> str:
    stops = np.linspace(0, _LEVELS, len(_RAMP))
    red, green, blue = (round(np.interp(level, stops, channel)) for channel in zip(*_RAMP, strict=True))
    colour, radius = web((red, green, blue)), 4.5 + 1.1 * level
    return (
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{2.6 * radius}">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="0.7"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<circle r="{2.6 * radius}" fill="url(#glow)"/>'
        f'<circle r="{radius}" fill="{colour}" stroke="{INK}" stroke-width="2" stroke-opacity="0.7"/>'
    )
