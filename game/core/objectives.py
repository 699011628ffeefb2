"""What each side must do to win, and when a game is over (B-11, B-15 to B-18)."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.figures import Figure, Status
from game.core.fixtures import Container
from game.core.geometry import Square
from game.core.setup import Objective, Side, Weight
from game.core.state import Ending, Outcome, State


@dataclass(frozen=True, slots=True)
class DefeatAll(Objective):
    pass


@dataclass(frozen=True, slots=True)
class Defeat(Objective):
    figure: str


@dataclass(frozen=True, slots=True)
class Steal(Objective):
    item: str


@dataclass(frozen=True, slots=True)
class Hold(Objective):
    zone: str
    rounds: int


@dataclass(frozen=True, slots=True)
class Survive(Objective):
    rounds: int


@dataclass(frozen=True, slots=True)
class Plunder(Objective):
    """Carry every treasure."""


class Progress(NamedTuple):
    done: int
    needed: int

    @property
    def met(self) -> bool:
        return self.done >= self.needed


def progress(state: State, side: str, objective: Objective) -> Progress:
    match objective:
        case DefeatAll():
            enemies = [
                f for f in state.figures.values() if f.side != side and (f.status is not Status.WAITING or f.arrival)
            ]
            return Progress(sum(enemy.fallen for enemy in enemies), len(enemies))
        case Defeat(figure):
            return Progress(int(state.figures[figure].fallen), 1)
        case Steal(item):
            carried = _carries(state, side, item)
            return Progress(carried + (carried and not state.standing(side)), 2)
        case Hold(zone, rounds):
            return Progress(min(rounds, state.rounds_held.get((side, zone), 0)), rounds)
        case Survive(rounds):
            return Progress(min(rounds, state.rounds_ended) if state.standing(side) else 0, rounds)
        case Plunder():
            return treasure_carried(state, side)
    raise TypeError(objective)


def treasure_carried(state: State, side: str) -> Progress:
    items = state.setup.items
    ours = [item for figure in state.figures.values() if figure.side == side for item in figure.carrying]
    others = [item for figure in state.figures.values() if figure.side != side for item in figure.carrying]
    others += [item for container in state.fixtures_of(Container) for item in container.contents]
    carried = sum(items[item].treasure for item in ours)
    return Progress(carried, carried + sum(items[item].treasure for item in others))


def missing_prize(state: State, side: str) -> str | None:
    """An item for want of which the side may not leave: it needs every required prize, or any decisive one."""

    def prizes(weight: Weight) -> list[str]:
        goals = state.setup.sides[side].objectives
        return [goal.item for goal in goals if isinstance(goal, Steal) and goal.weight is weight]

    if any(_carries(state, side, item) for item in prizes(Weight.DECISIVE)):
        return None
    wanted = prizes(Weight.REQUIRED) or prizes(Weight.DECISIVE)
    return next((item for item in wanted if not _carries(state, side, item)), None)


def sides_in(state: State, zone: frozenset[Square]) -> set[str]:
    return {figure.side for figure in state.standing() if not zone.isdisjoint(figure.footprint.squares)}


def zones_held(state: State) -> tuple[tuple[str, str], ...]:
    """Each zone in which the figures of one side alone stand, after that side."""
    held = []
    for name, zone in state.setup.zones.items():
        sides = sides_in(state, zone)
        if len(sides) == 1:
            held.append((sides.pop(), name))
    return tuple(held)


def outcome(state: State) -> Outcome | None:
    """How the game ends, if it ends now. When several sides win at once, it is a draw."""
    setup = state.setup
    if winners := [side.id for side in setup.sides.values() if _has_won(state, side)]:
        return Outcome(_only(winners), Ending.OBJECTIVES)
    present = [figure for figure in state.figures.values() if _is_in_play(figure)]
    last_side = _only(sorted({figure.side for figure in present}))
    if all(map(state.is_scripted, present)) or (last_side and _only_fights(setup.sides[last_side])):
        return Outcome(last_side, Ending.NOBODY_LEFT)
    if state.rounds_ended >= setup.round_limit:
        return Outcome(setup.winner_at_limit, Ending.ROUND_LIMIT)
    return None


def conceded_by(state: State, side: str) -> Outcome:
    return Outcome(_only([other for other in state.setup.sides if other != side]), Ending.CONCEDED)


def _has_won(state: State, side: Side) -> bool:
    def met(weight: Weight) -> list[bool]:
        return [progress(state, side.id, goal).met for goal in side.objectives if goal.weight is weight]

    required = met(Weight.REQUIRED)
    return (bool(required) and all(required)) or any(met(Weight.DECISIVE))


def _only_fights(side: Side) -> bool:
    """Such a side has nothing left to do once its last enemy has fled."""
    return {type(goal) for goal in side.objectives if goal.weight is not Weight.OPTIONAL} == {DefeatAll}


def _carries(state: State, side: str, item: str) -> bool:
    come = (figure for figure in state.figures.values() if figure.status is not Status.WAITING)
    return any(figure.side == side and item in figure.carrying for figure in come)


def _is_in_play(figure: Figure) -> bool:
    return figure.standing or (figure.status is Status.WAITING and figure.arrival is not None)


def _only(sides: list[str]) -> str | None:
    return sides[0] if len(sides) == 1 else None
