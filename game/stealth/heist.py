"""The infiltration's share of the state."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from annotated_types import Ge, Le

from game.core.figures import Figure
from game.core.geometry import Facing, Square
from game.core.state import Part, State


@dataclass(frozen=True, slots=True)
class Traits:
    """The `stealth` key of a profile."""

    action_points: Annotated[int, Ge(1), Le(20)] = 6
    loud: bool = False
    sight: Annotated[int, Ge(1), Le(14)] = 5
    pace: Annotated[int, Ge(2), Le(12)] = 4
    elite: bool = False


class Topic(Enum):
    INTRUDER = "intruder"
    ACTION = "stealth_action"
    SQUARE = "stealth_square"
    REACTION = "reaction"
    NOISE = "noise"
    TAKEDOWN = "takedown"
    PATROL_START = "patrol_start"


class Mood(Enum):
    CALM = "calm"
    SUSPICIOUS = "suspicious"
    ALERTED = "alerted"


class Cause(Enum):
    """Why a guard is alerted, or why the alarm rings."""

    SAW_INTRUDER = "saw_intruder"
    FOUND_INTRUDER = "found_intruder"
    SAW_BODY = "saw_body"
    FOUND_BODY = "found_body"
    FAILED_TAKEDOWN = "failed_takedown"
    AMBUSH = "ambush"
    WARD = "ward"
    CLOCK = "clock"


@dataclass(frozen=True, slots=True)
class Alert:
    cause: Cause
    guard: str | None = None
    culprit: str | None = None


@dataclass(frozen=True, slots=True)
class Intruder:
    traits: Traits
    points: int = 0
    peeking: Square | None = None


@dataclass(frozen=True, slots=True)
class Guard:
    traits: Traits
    route: tuple[Square, ...]
    """Every square of one full lap. A sentry's route is its post alone."""
    turns: tuple[Facing, ...] = ()
    """The ways in which a sentry faces, one a round."""
    leg: int = 0
    """How far it has got in its route, or in its turns."""
    mood: Mood = Mood.CALM
    interest: Square | None = None
    alert: Alert | None = None
    doors_to_close: tuple[str, ...] = ()
    waited: bool = False

    @property
    def is_sentry(self) -> bool:
        return len(self.route) == 1


def new_guard(traits: Traits, route: tuple[Square, ...], facing: Facing, turns: tuple[Facing, ...]) -> Guard:
    """At the start of its route. A sentry goes on through its turns from the way in which it faces."""
    return Guard(traits, route, turns, turns.index(facing) if len(route) == 1 and facing in turns else 0)


@dataclass(frozen=True, slots=True)
class Torch:
    name: str
    squares: frozenset[Square]
    """The shadows that it drives away."""


@dataclass(frozen=True, slots=True)
class Threshold:
    """What happens when the clock reaches `at`."""

    at: int
    patrols: tuple[str, ...] = ()
    torches: tuple[Torch, ...] = ()
    alarm: bool = False


@dataclass
class Heist(Part):
    side: str
    """The intruders' side."""
    intruders: dict[str, Intruder]
    guards: dict[str, Guard]
    thresholds: tuple[Threshold, ...] = ()
    """Those still to come, soonest first."""
    fog: bool = True
    random_starts: bool = True
    clock: int = 0
    ward: int | None = None
    """The rounds left before a tripped ward rings."""
    takedowns: int = 0
    guards_to_act: tuple[str, ...] | None = None
    """`None` during the intruders' turn."""
    torches: tuple[Torch, ...] = ()
    explored: frozenset[Square] = field(default_factory=frozenset)
    sighted: frozenset[str] = field(default_factory=frozenset)
    footsteps: frozenset[Square] = field(default_factory=frozenset)
    swung_unnoticed: frozenset[str] = field(default_factory=frozenset)
    """The doors that are not as the intruders last knew them."""
    alarm: Alert | None = None
    alarm_round: int | None = None

    @property
    def fogged(self) -> bool:
        return self.fog and self.alarm is None


def on_duty(state: State) -> list[Figure]:
    """The guards who are standing on the board."""
    return [figure for guard in state.part(Heist).guards if (figure := state.figures[guard]).standing]


def alerted_guards(state: State) -> list[Figure]:
    guards = state.part(Heist).guards
    return [figure for figure in on_duty(state) if guards[figure.id].mood is Mood.ALERTED]


def bodies(state: State) -> list[Figure]:
    return [figure for guard in state.part(Heist).guards if (figure := state.figures[guard]).fallen]
