"""A fighter's errand: its own side's, or else to spoil the enemy's."""

from collections.abc import Iterator

from game.core.errands import Aim, Errand, Planner, errand_of
from game.core.figures import Figure
from game.core.fixtures import Container
from game.core.geometry import Footprint, Metric
from game.core.objectives import Hold, Steal
from game.core.setup import Weight
from game.core.state import State
from game.systems.hell_dorado.targeting import distance


def duty_of(state: State, figure: Figure) -> Errand | None:
    own = errand_of(state, figure, Metric.MEASURED)
    if own and own.aim is not Aim.FIGHT:
        return own
    return next(filter(None, _spoilers(state, figure)), own)


def _spoilers(state: State, figure: Figure) -> Iterator[Errand | None]:
    planner = Planner(state, figure, Metric.MEASURED)
    goals = (goal for side in state.setup.sides.values() if side.id != figure.side for goal in side.objectives)
    for goal in goals:
        if isinstance(goal, Hold) and goal.weight is not Weight.OPTIONAL:
            yield planner.towards(goal)
        elif isinstance(goal, Steal) and goal.weight is not Weight.OPTIONAL:
            yield planner.fight(thief for thief in state.enemies_of(figure) if goal.item in thief.carrying)
            yield _stand_guard(planner, goal.item)


def _stand_guard(planner: Planner, item: str) -> Errand | None:
    """The fighter nearest to the prize stays by it, for as long as it has allies to do the hunting."""
    state, figure = planner.state, planner.figure
    prize = next((Footprint(it.square) for it in state.fixtures_of(Container) if item in it.contents), None)
    if prize is None or not state.allies_of(figure):
        return None
    keeper = min(state.standing(figure.side), key=lambda it: distance(it.footprint, prize))
    return planner.go(Aim.SURVIVE, planner.beside(prize)) if keeper.id == figure.id else None
