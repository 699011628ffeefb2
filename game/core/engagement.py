"""Who is in contact with whom (B-5)."""

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.sight import contact_corners, in_contact
from game.core.state import State


def engaged_with(state: State, figure: Figure) -> list[Figure]:
    ground, base = state.ground, figure.footprint
    return [enemy for enemy in state.enemies_of(figure) if in_contact(ground, base, enemy.footprint)]


def contact_squares(state: State, figure: Figure, enemies: list[Figure]) -> frozenset[Square]:
    """Where the figure would be in contact with one of these enemies."""
    ground = state.ground
    return frozenset[Square]().union(*(contact_corners(ground, figure.size, enemy.footprint) for enemy in enemies))
