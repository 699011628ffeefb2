"""Who engages whom, and the support that follows (HD-5)."""

from game.core.figures import Figure
from game.core.sight import in_contact
from game.core.state import State
from game.systems.hell_dorado.battle import fighter_of


def engaged_with(state: State, figure: Figure) -> list[Figure]:
    ground, base = state.ground, figure.footprint
    return [enemy for enemy in state.enemies_of(figure) if in_contact(ground, base, enemy.footprint)]


def engagements(state: State) -> list[tuple[Figure, Figure]]:
    """Each pair of engaged enemies, once."""
    return [(one, other) for one in state.standing() for other in engaged_with(state, one) if one.id < other.id]


def supporters(state: State, attacker: Figure, defender: Figure) -> list[Figure]:
    """The attacker's allies who engage the defender, and are on their feet (HD-14)."""
    return [
        ally
        for ally in engaged_with(state, defender)
        if ally.side == attacker.side and ally.id != attacker.id and not fighter_of(state, ally).knocked_down
    ]
