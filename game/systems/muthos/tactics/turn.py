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
    ready = waiting(state, scales.side)
    if len(ready) == 1:
        return ready[0]
    enemies = [Troop(scales, enemy) for enemy in enemy_groups(state, ready[0])]
    urgency = {group: round(_urgency(scales, Troop(scales, group), enemies), 9) for group in ready}
    first = max(urgency, key=urgency.__getitem__)
    return first if urgency[first] >= _WORTH_HURRYING else max(urgency, key=lambda it: distance_to_a_fight(state, it))


def _urgency(scales: Scales, ours: Troop, enemies: list[Troop]) -> float:
    """What it could do to an enemy at once."""
    if ours.is_engaged:
        return _NO_HURRY_IN_A_MELEE * strike_worth(scales, scales.state, ours.group)
    urgency = 0.0
    for enemy in enemies:
        rival = Rival(scales, ours, enemy)
        gap = min(map(rival.gap, ours.bases))
        urgency = max(
            urgency, rival.exchange if gap <= ours.move else 0, 2 * rival.our_shot if gap <= ours.range else 0
        )
    return urgency
