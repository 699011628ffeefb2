"""The questions, their answers, and the reasons for refusing one.

A hero's action is asked in stages. `why.figure` is the hero from the second on.

    HERO     Pick
    ACTION   Walk     then SQUARE: GoTo
             Play     then TARGET: Name (strike, heal, shield), or SQUARE: GoTo (trap, bomb), or nothing more
             Attack   then TARGET: Name
             Spend    then OBJECT: Use, Force or Dose
             Swing, Leave, EndTurn (which ends the turn of the whole side)
"""

from dataclasses import dataclass
from enum import Enum

from game.core.table import Option


class Topic(Enum):
    """Questions that are usually obvious have their own topic, so that a standing order can settle just those."""

    HERO = "card_hero"
    ACTION = "card_action"
    SQUARE = "card_square"
    TARGET = "card_target"
    OBJECT = "card_object"
    TIE = "monster_tie"
    """`Name` the hero that the monster `why.figure` goes for, when that decides whom it attacks (MC-4)."""
    DISTANT_TIE = "monster_distant_tie"
    """The same, when it attacks nobody in any case."""
    BRACE = "brace"
    """`Discard` or `Endure`: the hero `why.figure` is attacked by `why.target`, with its blow in `Battle.blows`."""

    HERO_DRAW = "hero_draw"
    MONSTER_DRAW = "monster_draw"
    ATTACK_ROLL = "card_attack_roll"
    """`why.figure` attacks. `why.target` is the defender, unless there are several. A die reads whether it hits."""
    DEFENCE_ROLL = "card_defence_roll"
    """`why.figure` defends against `why.target`. A die reads whether it blocks."""
    THROW_ROLL = "throw_roll"
    """The die reads whether the bomb lands where it was aimed."""
    DIRECTION_ROLL = "bomb_direction_roll"


class Hindrance(Enum):
    NO_MOVES_LEFT = "no_moves_left"
    NO_PLAYS_LEFT = "no_plays_left"
    NO_TARGET = "no_target"
    NO_OBJECT = "no_object"
    OUT_OF_REACH = "out_of_reach"
    """It is not in contact."""
    OUT_OF_RANGE = "out_of_range"
    """The amount is the range."""
    OUT_OF_SIGHT = "out_of_sight"
    UNHURT = "unhurt"
    """The subject is the patient."""


@dataclass(frozen=True, slots=True)
class Pick(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Walk(Option):
    pass


@dataclass(frozen=True, slots=True)
class CardOption(Option):
    card: int
    """An index in the hero's `sheet.deck`. Copies in the hand share one option."""


@dataclass(frozen=True, slots=True)
class Play(CardOption):
    """For what is written on it."""


@dataclass(frozen=True, slots=True)
class Attack(CardOption):
    """As the hero's plain attack."""


@dataclass(frozen=True, slots=True)
class Spend(CardOption):
    """To use an object."""


@dataclass(frozen=True, slots=True)
class Discard(CardOption):
    """For one more defence die (MC-7)."""


@dataclass(frozen=True, slots=True)
class Endure(Option):
    """Keep the whole hand."""


@dataclass(frozen=True, slots=True)
class Name(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Dose(Option):
    """Give a healing item to the hero itself, or to an ally in contact."""

    item: str
    patient: str
