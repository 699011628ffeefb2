"""Range bands: a fine line at the limit of each, with its label where it can be seen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter

import pygame
from pygame import Rect, Surface, Vector2

from game.core.geometry import Footprint
from game.text.translator import Translator
from game.ui.board import tags
from game.ui.board.camera import Pixel, Viewport, middle
from game.ui.board.sprites import paler
from game.ui.board.strokes import circle
from game.ui.theme import TONES
from game.view.overlays import Point, Ranges

_CORNERS = 96
_LABEL_MARGIN = 60
"""In design units, from the edge of the focus."""


def draw_limits(surface: Surface, view: Viewport, ranges: Ranges) -> None:
    centre = view.pixel(middle(*ranges.base))
    for band in ranges.bands:
        for run in _visible_runs(ranges.base, band.limit, view.origin, view.side, tuple(view.screen)):
            # Two hairlines side by side, as lines this long would be slow to stroke.
            for path in run, [point.move_towards(centre, 1) for point in run]:
                pygame.draw.aalines(surface, paler(TONES[band.tone]), False, path)


def labels(view: Viewport, ranges: Ranges, translate: Translator, bases: list[Rect]) -> Iterator[tuple[Surface, Rect]]:
    """They line up towards the furthest corner of the view, where the most bands show, clear of the figures."""
    centre, room = Vector2(view.pixel(middle(*ranges.base))), view.focus.inflate(-Vector2(_LABEL_MARGIN * view.scale))
    way = max((room.topleft, room.topright, room.bottomleft, room.bottomright), key=centre.distance_to) - centre
    for band in ranges.bands:
        runs = _visible_runs(ranges.base, band.limit, view.origin, view.side, tuple(view.screen))
        if seen := [point for run in runs for point in run if room.collidepoint(point) and point != centre]:
            pill = tags.pill(band.label, band.tone, None, translate, view.scale)
            seen.sort(key=lambda point: -way.dot((point - centre).normalize()))
            places = [pill.get_rect(center=point).clamp(view.focus) for point in seen]
            clear = (place for place in places if place.inflate(0, 2 * pill.height).collidelist(bases) < 0)
            yield pill, next(clear, places[0])


@lru_cache(maxsize=16)
def _visible_runs(
    base: Footprint, limit: float | tuple[Point, ...], origin: Pixel, side: int, screen: tuple[int, ...]
) -> list[list[Vector2]]:
    """The parts of a band's limit that cross the screen, in pixels."""
    if isinstance(limit, tuple):
        corners = [Vector2(point) for point in limit]
    else:
        corners = [middle(*base) + spoke for spoke in circle(limit, _CORNERS)]
    area, path = Rect(screen), [corner * side + origin for corner in (*corners, *corners[:1])]
    edges = ((bool(area.clipline(start, end)), start, end) for start, end in pairwise(path))
    runs = (list(run) for shown, run in groupby(edges, itemgetter(0)) if shown)
    return [[run[0][1], *(end for _, _, end in run)] for run in runs]
