"""Which group a token activates."""

from game.systems.muthos.battle import enemy_groups
from game.systems.muthos.combat import waiting
from game.systems.muthos.instinct import distance_to_a_fight
from game.systems.muthos.tactics.ideas import strike_worth
from game.systems.muthos.tactics.rivals import Rival, Troop
from game.systems.muthos.tactics.scales import Scales

_WORTH_HURRYING = 0.1
_NO_HURRY_IN_A_MELEE = 0.5
"""Friends that join a melee first make each of its strikes better."""


def next_group(scales: Scales) -> str:
    """With nothing urgent, play for time with the group that is farthest from the enemy."""
    state = scales.state
    urgency = {group: round(_urgency(scales, group), 9) for group in waiting(state, scales.side)}
    first = max(urgency, key=urgency.__getitem__)
    return first if urgency[first] >= _WORTH_HURRYING else max(urgency, key=lambda it: distance_to_a_fight(state, it))


def _urgency(scales: Scales, group: str) -> float:
    """What it could do to an enemy at once."""
    ours, urgency = Troop(scales, group), 0.0
    if ours.is_engaged:
        return _NO_HURRY_IN_A_MELEE * strike_worth(scales, scales.state, group)
    for enemy in enemy_groups(scales.state, group):
        rival = Rival(scales, ours, Troop(scales, enemy))
        gap = min(map(rival.gap, ours.bases))
        urgency = max(
            urgency, rival.exchange if gap <= ours.move else 0, 2 * rival.our_shot if gap <= ours.range else 0
        )
    return urgency
