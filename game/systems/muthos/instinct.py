"""How a scripted side fights: each group goes for the nearest enemy (MU-19)."""

import math

from game.core.errands import Planner
from game.core.geometry import Metric
from game.core.handling import EndTurn, Force, GoTo
from game.core.state import State
from game.core.table import Option, sift
from game.systems.muthos.actions import actions, aims, gap_between
from game.systems.muthos.battle import enemy_groups, members
from game.systems.muthos.movement import destinations
from game.systems.muthos.options import Charge, March, Shoot, Strike


def distance_to_a_fight(state: State, group: str) -> float:
    return min((gap_between(state, group, enemy) for enemy in enemy_groups(state, group)), default=math.inf)


def instinct(state: State, group: str) -> tuple[Option, ...]:
    """Its next action, followed by the aim if the action has one."""
    legal, _ = sift(actions(state, group))
    if Strike() in legal:
        return (Strike(),)
    for action in (Shoot(), Charge()):
        if action in legal:
            return action, sift(aims(state, group, action))[0][0]
    return (March() in legal and _advance(state, group, legal)) or (EndTurn(),)


def _advance(state: State, group: str, legal: list[Option]) -> tuple[Option, ...]:
    """By a way that its largest figure can take. It forces a locked door that stops it."""
    figures = members(state, group)
    largest = max(figures, key=lambda figure: figure.size)
    errand = Planner(state, largest, Metric.MEASURED).fight(state.enemies_of(largest))
    if errand is None:
        return ()
    square = min(destinations(state, group), key=errand.distance)
    if errand.distance(square) < min(errand.distance(figure.square) for figure in figures):
        return March(), GoTo(square)
    door = errand.next_door(state, largest)
    return (Force(door.id),) if door and Force(door.id) in legal else ()
