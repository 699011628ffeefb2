"""The geometry of the page's charts. The template only draws it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.geometry import Square
from game.storage.tiled import TiledMap

_MOST_BARS = 20
_HEAT_LEVELS = 5
_SMALLEST_SPOT, _LARGEST_SPOT = 0.22, 0.72
_USUAL_MAP_WIDTH = 40


@dataclass(frozen=True, slots=True)
class Bar:
    rounds: range
    count: int
    height: float
    """From 0 to 1."""


@dataclass(frozen=True, slots=True)
class Spot:
    square: Square
    as_in_tiled: Square
    count: int
    radius: float
    """In squares."""
    level: int
    """From 1 to 5."""


def histograms(series: Sequence[Counter[int]]) -> list[list[Bar]]:
    """They share both axes, so that they can be read side by side. An empty series has no bars."""
    values = [value for counts in series for value in counts] or [0]
    least, most = min(values), max(values)
    step = math.ceil((most - least + 1) / _MOST_BARS)
    bins = [range(start, start + step) for start in range(least, most + 1, step)]
    totals = [[sum(counts[value] for value in span) for span in bins] if counts else [] for counts in series]
    tallest = max((count for row in totals for count in row), default=1)
    return [[Bar(span, count, count / tallest) for span, count in zip(bins, row, strict=False)] for row in totals]


def spots(counts: Counter[Square], hottest: int, tiled_map: TiledMap) -> list[Spot]:
    """The coldest first. Both size and shade grow with the count, and on a vast map spots overflow their squares."""
    zoom = max(1, max(tiled_map.width, tiled_map.height) / _USUAL_MAP_WIDTH)
    return [
        Spot(
            square,
            square.moved(*tiled_map.first_square),
            count,
            zoom * max(_SMALLEST_SPOT, _LARGEST_SPOT * math.sqrt(count / hottest)),
            math.ceil(_HEAT_LEVELS * math.sqrt(count / hottest)),
        )
        for square, count in sorted(counts.items(), key=lambda item: (item[1], item[0]))
    ]
