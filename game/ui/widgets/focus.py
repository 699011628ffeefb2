"""Where an arrow takes the focus."""

from collections.abc import Iterable

import pygame

from game.ui.widgets.widget import Widget

_SIDEWAYS_COST = 4
"""A widget straight ahead wins over a nearer one that lies off to the side."""


def neighbour(start: Widget, direction: tuple[int, int], others: Iterable[Widget]) -> Widget | None:
    """The nearest widget that lies beyond `start` in a direction."""
    near, far, low, high = _extent(start.rect, direction)
    costs = {}
    for other in others:
        other_near, other_far, other_low, other_high = _extent(other.rect, direction)
        if other_near > (near + far) / 2 and other_far > far:
            aside = max(0, other_low - high, low - other_high)
            off_centre = abs(other_low + other_high - low - high) / 2
            costs[other] = other_near - far + _SIDEWAYS_COST * aside + off_centre / 100
    return min(costs, key=costs.__getitem__, default=None)


def _extent(rect: pygame.Rect, direction: tuple[int, int]) -> tuple[int, int, int, int]:
    """Where a rectangle starts and ends along the direction, then across it."""
    x, y = direction
    columns, rows = (rect.left, rect.right), (rect.top, rect.bottom)
    along, across = (columns, rows) if x else (rows, columns)
    near, far = sorted(edge * (x + y) for edge in along)
    return near, far, *across
