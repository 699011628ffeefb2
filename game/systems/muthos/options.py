"""Muthos's questions, their answers, and the reasons for refusing one."""

from dataclasses import dataclass
from enum import Enum

from game.core.table import Option


class Topic(Enum):
    """Questions that are usually obvious have their own topic, so that a standing order can settle just those."""

    GROUP = "group"
    ACTION = "group_action"
    SQUARE = "group_square"
    CHARGE_TARGET = "charge_target"
    SHOT_TARGET = "shot_target"
    FIGURE_SQUARE = "figure_square"
    LAST_TOUCH = "last_touch"
    """Both actions are spent, and all that is left is to adjust single figures."""
    SPARE_DIE = "spare_die"
    CASUALTY = "casualty"

    TOKEN_DRAW = "token_draw"
    ATTACK_ROLL = "attack_roll"
    ARMOUR_ROLL = "armour_roll"
    INVULNERABLE_ROLL = "invulnerable_roll"
    BRAVERY_ROLL = "bravery_roll"
    FREE_STRIKE_ROLL = "free_strike_roll"


class Hindrance(Enum):
    """The comments say what a refusal's amount holds."""

    NO_ACTION_LEFT = "no_action_left"
    ENGAGED = "engaged"
    NOT_IN_CONTACT = "not_in_contact"
    NO_TARGET = "no_target"
    OUT_OF_REACH = "out_of_reach"  # The squares that the group can move.
    CAPACITY_FULL = "capacity_full"
    WOULD_SCATTER = "would_scatter"
    OUT_OF_RANGE = "out_of_range"  # The longest range.
    OUT_OF_SIGHT = "out_of_sight"
    TARGET_IN_MELEE = "target_in_melee"
    UNHURT = "unhurt"


@dataclass(frozen=True, slots=True)
class Activate(Option):
    group: str


@dataclass(frozen=True, slots=True)
class March(Option):
    """A `GoTo` follows."""


@dataclass(frozen=True, slots=True)
class Withdraw(Option):
    """A march out of a melee, which takes a free strike. A `GoTo` follows."""


@dataclass(frozen=True, slots=True)
class Charge(Option):
    """A `Target` follows."""


@dataclass(frozen=True, slots=True)
class Strike(Option):
    pass


@dataclass(frozen=True, slots=True)
class Shoot(Option):
    """A `Target` follows."""


@dataclass(frozen=True, slots=True)
class Adjust(Option):
    """End this figure's last move somewhere else. A `GoTo` follows."""

    figure: str


@dataclass(frozen=True, slots=True)
class Drink(Option):
    figure: str
    item: str


@dataclass(frozen=True, slots=True)
class Target(Option):
    group: str


@dataclass(frozen=True, slots=True)
class Pick(Option):
    """The opponent that gets a spare die, or the figure that takes wounds."""

    figure: str
