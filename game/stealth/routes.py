"""Planning an intruder's move, from what the intruders know (I-2, I-11)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.paths import Walker, Walks, moves_of, walks
from game.core.state import State, amend, filled_by
from game.stealth.fog import known_guards, unexplored
from game.stealth.heist import Heist, Mood
from game.stealth.options import RUNNING_NOISE_DICE, SQUARES_RUN_A_POINT, Gait
from game.stealth.vision import Exposure, gaze, joint_gaze

_GATHERING_RADIUS = 24


@dataclass(frozen=True, slots=True)
class Manner:
    """How an intruder moves: its gait, and the body that it drags."""

    gait: Gait = Gait.SNEAK
    body: str | None = None

    @property
    def squares_a_point(self) -> int:
        return SQUARES_RUN_A_POINT if self.gait is Gait.RUN else 1


@dataclass(frozen=True, slots=True)
class March:
    figure: str
    manner: Manner
    path: tuple[Square, ...]
    prices: tuple[int, ...]
    """The points spent in all on reaching each square of the path."""

    def cut(self, steps: int) -> "March":
        return replace(self, path=self.path[:steps], prices=self.prices[:steps])


class Risk(NamedTuple):
    """The step of a march, from 0, at which a guard reacts."""

    step: int
    exposure: Exposure
    guard: str
    stops: bool


def destinations(state: State, figure: Figure, manner: Manner) -> list[Square]:
    return moves_of(state, figure, _walks(state, figure, manner))


def has_room(state: State, figure: Figure, manner: Manner) -> bool:
    """Whether there is any destination. There is nearly always one a step away, which spares the whole walk."""
    return any(moves_of(state, figure, _walks(state, figure, manner, farthest=cost)) for cost in (1, math.inf))


def plan_march(state: State, figure: Figure, manner: Manner, destination: Square) -> March:
    """The safest way there that the points allow: unseen and quiet, else unseen, else unwatched, else direct."""
    zones = joint_gaze(state, known_guards(state))
    seen = zones.watched | zones.noticed
    for avoided in (seen | state.setup.board.noisy, seen, zones.watched, frozenset[Square]()):
        found = _walks(state, figure, manner, avoided.difference(figure.at(destination).squares))
        if destination in found.costs:
            break
    return _march(figure, manner, found, destination)


def plan_party(state: State, party: list[Figure], manner: Manner, destination: Square) -> list[March]:
    """One member goes to the square; the others come as near as they can without being seen or heard for it."""
    reach = {figure.id: _walks(state, figure, manner).costs for figure in party}
    able = [figure for figure in party if destination in destinations(state, figure, manner)]
    leader = min(able, key=lambda figure: reach[figure.id][destination])
    marches = [plan_march(state, leader, manner, destination)]
    followers = [figure for figure in party if figure is not leader]
    if followers:
        state = state.copy()
        amend(state.figures, leader.id, square=destination)
        nearness = walks(state.ground, (destination,), Walker(slowed=False), _GATHERING_RADIUS).costs
        for figure in sorted(followers, key=lambda figure: nearness.get(figure.square, math.inf)):
            found = safe_walks(state, figure, manner)
            squares = [figure.square, *moves_of(state, figure, found)]
            square = min(squares, key=lambda square: nearness.get(square, math.inf))
            marches.append(_march(figure, manner, found, square))
            amend(state.figures, figure.id, square=square)
    return [march for march in marches if march.path]


def unseen_walks(state: State, figure: Figure, manner: Manner, avoided: frozenset[Square] = frozenset()) -> Walks:
    """The walks that cross no square that a known guard sees."""
    zones = joint_gaze(state, known_guards(state))
    return _walks(state, figure, manner, zones.watched | zones.noticed | avoided)


def safe_walks(state: State, figure: Figure, manner: Manner) -> Walks:
    """Unseen, and over no noisy ground."""
    return unseen_walks(state, figure, manner, state.setup.board.noisy)


def as_walked(state: State, march: March) -> March:
    """The march cut where a known guard stops it, or on the first square after that which no ally fills."""
    figure = state.figures[march.figure]
    allies = filled_by(state.allies_of(figure))
    last = next((risk.step for risk in _exposures(state, march) if risk.stops), len(march.path) - 1)
    while not allies.isdisjoint(figure.at(march.path[last]).squares):
        last += 1
    return march.cut(last + 1)


def risks(state: State, march: March) -> list[Risk]:
    """The first square on which the march is noticed, and the one on which a known guard stops it."""
    found = list(_exposures(state, as_walked(state, march))) if march.path else []
    return list(dict.fromkeys([found[0], max(found, key=_gravity)])) if found else []


def noise_dice(state: State, march: March) -> int:
    """Before the die of a loud figure."""
    figure, noisy = state.figures[march.figure], state.setup.board.noisy
    crunches = any(not noisy.isdisjoint(figure.at(square).squares) for square in march.path)
    return (RUNNING_NOISE_DICE if march.manner.gait is Gait.RUN else 0) + crunches


def _exposures(state: State, march: March) -> Iterator[Risk]:
    """The gravest risk of each step that has one."""
    figure, guards = state.figures[march.figure], state.part(Heist).guards
    gazes = {guard.id: gaze(state, guard) for guard in known_guards(state) if guards[guard.id].mood is not Mood.ALERTED}
    for step, square in enumerate(march.path):
        here = [
            Risk(step, exposure, guard, exposure is Exposure.WATCHED or guards[guard].mood is Mood.CALM)
            for guard, zones in gazes.items()
            if (exposure := zones.exposure(figure.at(square)))
        ]
        if here:
            yield max(here, key=_gravity)


def _gravity(risk: Risk) -> tuple[Exposure, bool]:
    return risk.exposure, risk.stops


def _walks(
    state: State, figure: Figure, manner: Manner, avoided: frozenset[Square] = frozenset(), farthest: float = math.inf
) -> Walks:
    blocked = unexplored(state).union(avoided, filled_by(known_guards(state)))
    walker = Walker(figure.size, blocked=blocked, burden=manner.body is not None)
    budget = state.part(Heist).intruders[figure.id].points * manner.squares_a_point
    return walks(state.ground, (figure.square,), walker, min(budget, farthest))


def _march(figure: Figure, manner: Manner, found: Walks, destination: Square) -> March:
    path = found.path_to(destination)
    prices = tuple(math.ceil(found.costs[square] / manner.squares_a_point) for square in path)
    return March(figure.id, manner, path, prices)
