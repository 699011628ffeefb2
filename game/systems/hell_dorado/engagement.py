"""Who engages whom, and the support that follows (HD-5)."""

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.state import State
from game.systems.hell_dorado.battle import fighter_of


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
