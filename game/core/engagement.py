"""Who is in contact with whom (B-5)."""

from game.core.distances import distances_from
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.paths import Walker, stops
from game.core.sight import contact_corners, in_contact
from game.core.state import State, filled_by


def engaged_with(state: State, figure: Figure) -> list[Figure]:
    ground, base = state.ground, figure.footprint
    return [enemy for enemy in state.enemies_of(figure) if in_contact(ground, base, enemy.footprint)]


def way_to_contact(state: State, figure: Figure, walker: Walker) -> tuple[Square, ...] | None:
    """The shortest walk, however long, to a free square in contact with an enemy."""
    beside = contact_squares(state, figure, state.enemies_of(figure))
    free = stops(beside, figure.size, filled_by(state.allies_of(figure)))
    return distances_from(state.ground, (figure.square,), walker).path_to_nearest(frozenset(free))


def contact_squares(state: State, figure: Figure, enemies: list[Figure]) -> frozenset[Square]:
    """Where the figure would be in contact with one of these enemies."""
    ground = state.ground
    return frozenset[Square]().union(*(contact_corners(ground, figure.size, enemy.footprint) for enemy in enemies))
