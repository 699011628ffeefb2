"""What an intruder can do, and its price (I-2)."""

from dataclasses import dataclass
from enum import Enum

from game.core.handling import Force, Swing, Use
from game.core.table import Option


class Gait(Enum):
    SNEAK = "sneak"
    RUN = "run"


@dataclass(frozen=True, slots=True)
class Pick(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Join(Option):
    """Bring another intruder along on the coming move."""

    figure: str


@dataclass(frozen=True, slots=True)
class Move(Option):
    gait: Gait


@dataclass(frozen=True, slots=True)
class Drag(Option):
    body: str


@dataclass(frozen=True, slots=True)
class Peek(Option):
    door: str


@dataclass(frozen=True, slots=True)
class Pebble(Option):
    pass


@dataclass(frozen=True, slots=True)
class TakeDown(Option):
    figure: str
    guard: str


@dataclass(frozen=True, slots=True)
class Ambush(Option):
    pass


@dataclass(frozen=True, slots=True)
class Decline(Option):
    pass


class Hindrance(Enum):
    ELITE = "elite"
    GUARD_ALERTED = "guard_alerted"
    TOO_HEAVY = "too_heavy"


COSTS: dict[type[Option], int] = {Swing: 1, Peek: 1, Force: 2, Use: 2, Pebble: 2, TakeDown: 3}
NOISE_DICE: dict[type[Option], int] = {Force: 2, TakeDown: 1}
RUNNING_NOISE_DICE = 2
SQUARES_RUN_A_POINT = 2
PEBBLE_RANGE = 6
PEBBLE_NOISE = 4
