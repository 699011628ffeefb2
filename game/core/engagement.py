"""Who is in contact with whom (B-5)."""

from functools import lru_cache

from game.core.board import Ground
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.sight import in_contact
from game.core.state import State


def engaged_with(state: State, figure: Figure) -> list[Figure]:
    ground, base = state.ground, figure.footprint
    return [enemy for enemy in state.enemies_of(figure) if in_contact(ground, base, enemy.footprint)]


def contact_squares(state: State, figure: Figure, enemies: list[Figure]) -> frozenset[Square]:
    """Where the figure would be in contact with one of these enemies."""
    ground = state.ground
    return frozenset[Square]().union(*(_around(ground, figure.size, enemy.footprint) for enemy in enemies))


@lru_cache(maxsize=1024)
def _around(ground: Ground, size: int, enemy: Footprint) -> tuple[Square, ...]:
    span = range(-size, enemy.size + 1)
    corners = (enemy.corner.moved(dx, dy) for dy in span for dx in span)
    return tuple(corner for corner in corners if in_contact(ground, Footprint(corner, size), enemy))
