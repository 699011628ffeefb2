"""Where each guard means to go next (I-7). Guards plan round one another, and know nothing of the intruders."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.board import Ground
from game.core.distances import distances_from
from game.core.figures import Figure
from game.core.geometry import Facing, Footprint, Metric, Square
from game.core.paths import Walker, walks
from game.core.state import State, amend, filled_by
from game.stealth.heist import Guard, Heist, Mood, on_duty


class Step(NamedTuple):
    square: Square
    leg: int


@dataclass(frozen=True, slots=True)
class Plan:
    steps: tuple[Step, ...] = ()
    turn: Facing | None = None
    """A sentry's facing, once it is at its post."""
    leg: int | None = None
    """Where a sentry that turns on the spot then is in its turns."""
    looks_round: bool = False
    waits: bool = False

    def last_facing(self, figure: Figure) -> Facing:
        squares = (figure.square, *(step.square for step in self.steps))
        return self.turn or (Facing.towards(*squares[-2:]) if self.steps else figure.facing)


def plan(state: State, figure: Figure) -> Plan:
    guard = state.part(Heist).guards[figure.id]
    if guard.mood is Mood.ALERTED:
        return Plan()
    if guard.interest is not None:
        return _investigate(state, figure, guard, guard.interest)
    return _stand_sentry(state, figure, guard) if guard.is_sentry else _patrol(state, figure, guard)


def coming_plans(state: State) -> dict[str, Plan]:
    """What each guard will do if nothing disturbs it, allowing for those who move before it."""
    state = state.copy()
    plans = {}
    for figure in on_duty(state):
        plans[figure.id] = plan(state, figure)
        if steps := plans[figure.id].steps:
            amend(state.figures, figure.id, square=steps[-1].square)
    return plans


def _investigate(state: State, figure: Figure, guard: Guard, point: Square) -> Plan:
    """It has arrived when other guards fill all that is left of its way."""
    way = _way(state, figure, figure.square, _nearest_to(state, figure, point))
    steps = _within_pace(state, figure, guard, [Step(square, guard.leg) for square in way])
    colleagues = _colleagues(state, figure)
    arrives = not any(colleagues.isdisjoint(figure.at(square).squares) for square in way[len(steps) :])
    return Plan(steps, looks_round=arrives, waits=not (steps or arrives))


def _nearest_to(state: State, figure: Figure, point: Square) -> Square:
    """The point may lie across a pit, or in a nook too narrow for a large guard."""
    ground, walker = _all_doors_closed(state), Walker(figure.size, door_cost=0)
    if figure.size == 1 and distances_from(ground, (figure.square,), walker).reaches(point):
        return point
    reached = walks(ground, (figure.square,), walker).costs
    return min(reached, key=lambda square: Metric.MEASURED.distance(figure.at(square), Footprint(point)))


def _stand_sentry(state: State, figure: Figure, guard: Guard) -> Plan:
    (post,) = guard.route
    if figure.square == post:
        leg = (guard.leg + 1) % len(guard.turns)
        return Plan(turn=guard.turns[leg], leg=leg)
    way = _way(state, figure, figure.square, post)
    steps = _within_pace(state, figure, guard, [Step(square, guard.leg) for square in way])
    is_back = bool(steps) and steps[-1].square == post
    return Plan(steps, turn=guard.turns[guard.leg] if is_back else None, waits=not steps)


def _patrol(state: State, figure: Figure, guard: Guard) -> Plan:
    """It skips the squares of its route that other guards fill, and does not turn back for them."""
    colleagues = _colleagues(state, figure)
    way: list[Step] = []
    for ahead in range(1, len(guard.route) + guard.traits.pace):
        leg = (guard.leg + ahead) % len(guard.route)
        if len(way) >= guard.traits.pace:
            break
        if colleagues.isdisjoint(figure.at(guard.route[leg]).squares):
            goal, previous = guard.route[leg], (leg - 1) % len(guard.route)
            start = way[-1].square if way else figure.square
            way += [Step(square, leg if square == goal else previous) for square in _way(state, figure, start, goal)]
    steps = _within_pace(state, figure, guard, way)
    return Plan(steps, waits=not steps)


def _way(state: State, figure: Figure, start: Square, goal: Square) -> tuple[Square, ...]:
    """Round the other guards if that is no longer or takes one round, else straight at them. Empty with no way.

    A detour of several rounds could be started and dropped for ever, as another guard comes and goes.
    """
    ground, near = _all_doors_closed(state), 2
    direct = walks(ground, (start,), Walker(figure.size, door_cost=0), near)
    if goal not in direct.costs:
        direct = distances_from(ground, (start,), Walker(figure.size, door_cost=0)).walks_to(goal)
    path, colleagues = direct.path_to(goal), _colleagues(state, figure)
    if any(not colleagues.isdisjoint(figure.at(square).squares) for square in path[:-1]):
        walker = Walker(figure.size, blocked=colleagues.difference(figure.at(goal).squares), door_cost=0)
        pace = state.part(Heist).guards[figure.id].traits.pace
        return walks(ground, (start,), walker, max(direct.costs[goal], pace)).path_to(goal) or path
    return path


def _within_pace(state: State, figure: Figure, guard: Guard, way: list[Step]) -> tuple[Step, ...]:
    """Another guard stops it, unless it has already waited a round: then it squeezes past, however far (I-16)."""
    colleagues, slow = _colleagues(state, figure), state.setup.board.slow
    spent = last_free = 0
    left = figure.footprint.squares
    for count, step in enumerate(way, start=1):
        filled = figure.at(step.square).squares
        spent += 1 if slow.isdisjoint(set(filled).difference(left)) else 2
        is_free = colleagues.isdisjoint(filled)
        if (spent > guard.traits.pace and last_free) or not (is_free or guard.waited):
            break
        left, last_free = filled, count if is_free else last_free
    return tuple(way[:last_free])


def _all_doors_closed(state: State) -> Ground:
    """Ways are planned on this, so that no door moved in the meantime changes one that was announced."""
    return Ground(state.setup.board, state.setup.board.doorways)


def _colleagues(state: State, figure: Figure) -> frozenset[Square]:
    return filled_by([guard for guard in on_duty(state) if guard.id != figure.id])
