"""What the guards that the intruders know of see now, and will see during their coming turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.core.figures import Figure
from game.core.geometry import STEPS, Facing, Footprint, Square
from game.core.sight import field_of_view
from game.core.state import State, amend, filled_by
from game.core.table import Table
from game.odds.explorer import odds
from game.stealth import phase
from game.stealth.events import GuardsTurnBegan
from game.stealth.heist import Heist, Traits, on_duty
from game.stealth.patrols import Plan, coming_plans
from game.stealth.vision import gaze, hiding_places, joint_gaze

# What it costs to end the turn on a square, counted in squares of progress.
CAUGHT = 40.0
NOTICED = 12.0
NEAR_FOOTSTEPS = 7.0
IN_THE_OPEN = 4.5


@dataclass(frozen=True, slots=True)
class Outlook:
    seen: frozenset[Square]
    """Watched or noticed at this moment."""
    caught: frozenset[Square]
    """Watched, searched or walked into before the intruders act again."""
    noticed: frozenset[Square]
    near_footsteps: frozenset[Square]
    """In sight of a guard who is only heard, and might face any way."""
    hiding: frozenset[Square]

    def danger(self, footprint: Footprint) -> float:
        squares = footprint.squares
        if not self.caught.isdisjoint(squares):
            return CAUGHT
        if self.hiding.issuperset(squares):
            return 0
        if not self.noticed.isdisjoint(squares):
            return NOTICED
        return IN_THE_OPEN if self.near_footsteps.isdisjoint(squares) else NEAR_FOOTSTEPS


def outlook(state: State) -> Outlook:
    now, hiding = joint_gaze(state, on_duty(state)), hiding_places(state)
    caught, noticed = set(now.watched), set(now.noticed)
    for guard, plan in coming_plans(state).items():
        walk = tuple(square for step in plan.steps for square in state.figures[guard].at(step.square).squares)
        opened = with_doors_open(state, *(door.id for door in state.closed_doors_on(walk)))
        for pose in _poses(state.figures[guard], plan):
            zones = gaze(opened, pose)
            caught |= zones.watched
            noticed |= zones.noticed
        caught.update(walk, hiding.intersection(square.moved(*step) for square in walk for step in STEPS))
    heard = (field_of_view(state.ground, square, Traits().sight) for square in state.part(Heist).footsteps)
    seen = now.watched | now.noticed | filled_by(on_duty(state))
    return Outlook(seen, frozenset(caught), frozenset(noticed), frozenset[Square]().union(*heard) - hiding, hiding)


def with_doors_open(state: State, *doors: str) -> State:
    opened = state.copy() if doors else state
    for door in doors:
        amend(opened.fixtures, door, open=True)
    return opened


def alarm_chance(state: State) -> float:
    """If the intruders ended their turn now. It plays the rest of the round by the rules."""
    state = state.copy()
    state.part(Heist).fog = False
    return odds(_rings_before_next_round, state).get(True, 0)


def _rings_before_next_round(table: Table) -> bool:
    heist = table.state.part(Heist)
    table.emit(GuardsTurnBegan(tuple(guard.id for guard in on_duty(table.state))))
    while not (heist.alarm or table.state.between_rounds):
        phase.act(table)
    return heist.alarm is not None


def _poses(guard: Figure, plan: Plan) -> Iterator[Figure]:
    for step in plan.steps:
        guard = replace(guard, square=step.square, facing=Facing.towards(guard.square, step.square))
        yield guard
    for facing in Facing:
        if plan.looks_round or facing is plan.turn:
            yield replace(guard, facing=facing)
