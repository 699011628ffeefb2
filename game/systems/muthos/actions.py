"""What a group may do at this point of its activation, and why not the rest (MU-9)."""

from typing import TypeAlias

from game.core.handling import EndTurn, Force, GoTo, Leave, Obstacle, Swing, Use, handling_options
from game.core.state import State
from game.core.table import Option, Refusal
from game.systems.muthos.battle import activation_of, enemy_groups, members, move_left
from game.systems.muthos.deeds import life_restored
from game.systems.muthos.engagement import engagement
from game.systems.muthos.formation import DOOR_COST
from game.systems.muthos.layout import distance
from game.systems.muthos.movement import adjustments, can_march, charge_formation, destinations
from game.systems.muthos.options import Adjust, Charge, Drink, Hindrance, March, Shoot, Strike, Target, Withdraw
from game.systems.muthos.planning import range_of, shot_of

Candidates: TypeAlias = dict[Option, Refusal | None]
Aimed: TypeAlias = March | Withdraw | Charge | Shoot | Adjust

COSTS: dict[type[Option], int] = {Swing: DOOR_COST, Force: 0, Use: 0}
"""In squares of the next move. Forcing a lock and using an object take an action instead."""


def actions(state: State, group: str) -> Candidates:
    """For a group that is not the one acting, what it could do if it were activated now."""
    spent = _if(not activation_of(state, group).actions, Hindrance.NO_ACTION_LEFT)
    engaged = _if(group in engagement(state).foes, Hindrance.ENGAGED)
    candidates: Candidates = {
        Withdraw() if engaged else March(): spent or _if(not can_march(state, group), Obstacle.NO_ROOM),
        Charge(): spent or engaged or _aimless(state, group, Charge()),
        Strike(): spent or _cannot_strike(state, group),
    }
    if range_of(state, group):
        candidates[Shoot()] = spent or engaged or _aimless(state, group, Shoot())
    for chore, (_, refusal) in chores(state, group).items():
        candidates[chore] = engaged or (None if isinstance(chore, Leave) else spent) or refusal
    candidates |= {Adjust(it.id): None for it in members(state, group) if any(adjustments(state, it.id))}
    return candidates | {EndTurn(): None}


def aims(state: State, group: str, action: Aimed) -> Candidates:
    """The second stage of an action: its square or its target, nearest first."""
    match action:
        case March() | Withdraw():
            return {GoTo(square): None for square in destinations(state, group)}
        case Adjust(figure):
            return {GoTo(square): None for square in adjustments(state, figure)}
    plan = charge_formation if isinstance(action, Charge) else shot_of
    targets = sorted(enemy_groups(state, group), key=lambda enemy: gap_between(state, group, enemy))
    plans = {Target(target): plan(state, group, target) for target in targets}
    return {target: planned if isinstance(planned, Refusal) else None for target, planned in plans.items()}


def chores(state: State, group: str) -> dict[Option, tuple[str, Refusal | None]]:
    """Objects, exits and potions, each with the figure that would see to it and what prevents that."""
    found: dict[Option, tuple[str, Refusal | None]] = {}
    for figure in members(state, group):
        for chore, refusal in handling_options(state, figure, COSTS, move_left(state, group)).items():
            found.setdefault(chore, (figure.id, refusal))
        for potion in (Drink(figure.id, item) for item in figure.carrying if state.setup.items[item].heals):
            found[potion] = figure.id, _if(not life_restored(state, potion), Hindrance.UNHURT)
    return found


def gap_between(state: State, group: str, other: str) -> float:
    theirs = members(state, other)
    return min(distance(one.footprint, two.footprint) for one in members(state, group) for two in theirs)


def _cannot_strike(state: State, group: str) -> Refusal | None:
    found = engagement(state)
    reason = Hindrance.CAPACITY_FULL if group in found.foes else Hindrance.NOT_IN_CONTACT
    return _if(not any(figure.id in found.opponents for figure in members(state, group)), reason)


def _aimless(state: State, group: str, action: Charge | Shoot) -> Refusal | None:
    """With no target to be had, what is wrong with the nearest."""
    refusals = list(aims(state, group, action).values())
    return next(iter(refusals), Refusal(Hindrance.NO_TARGET)) if all(refusals) else None


def _if(applies: bool, reason: Hindrance | Obstacle) -> Refusal | None:
    return Refusal(reason) if applies else None
