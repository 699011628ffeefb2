"""Nephilim's questions, their answers, and the reasons for refusing one."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.core.table import Chosen, Option, Refusal, Table, Why
from game.systems.nephilim.tables import Consequence, Defence, Element, Manoeuvre, Rate

Candidates: TypeAlias = dict[Option, Refusal | None]


class Topic(Enum):
    """Questions that are usually obvious have their own topic, so that a standing order can settle just those."""

    SAPIENCE = "sapience"
    SUN = "sun"
    INTENTION = "intention"
    ACTION = "combatant_action"
    SQUARE = "combatant_square"
    TARGET = "combatant_target"
    FURTHER_TARGET = "further_target"
    DEFENCE = "defence"
    APPROACH = "approach"
    ATTACK_MARGIN = "attack_margin"
    DEFENCE_MARGIN = "defence_margin"
    ABSORPTION = "absorption"
    SQUEEZE = "squeeze"

    INITIATIVE_ROLL = "initiative_roll"
    ATTACK_TEST = "attack_test"
    DEFENCE_TEST = "defence_test"
    SPELL_TEST = "spell_test"
    FIRST_AID_TEST = "first_aid_test"
    FLEE_TEST = "flee_test"
    STRUGGLE_TEST = "struggle_test"
    GRIP_TEST = "grip_test"
    ORICHALCUM_TEST = "orichalcum_test"
    POISON_TEST = "poison_test"
    RESISTANCE_TEST = "resistance_test"
    STRAY_ROLL = "stray_roll"


class Hindrance(Enum):
    """The comments say what a refusal's amount or subject holds."""

    NOT_DECLARED = "not_declared"  # The combination that it declared leaves no room for this.
    ACTION_SPENT = "action_spent"  # On a double move or a sprint.
    ACTION_OWED = "action_owed"  # To an elaborate defence.
    ALREADY_FORFEITED = "already_forfeited"  # One forfeit cannot pay for two things.
    CASTING = "casting"
    ALREADY_INVOKED = "already_invoked"
    PRONE = "prone"
    NO_TARGET = "no_target"
    OUT_OF_REACH = "out_of_reach"
    OUT_OF_RANGE = "out_of_range"  # The longest range.
    OUT_OF_SIGHT = "out_of_sight"
    TOO_CLOSE = "too_close"  # In contact, a firearm that has not been aimed fires by instinct.
    ALREADY_HELD = "already_held"
    FULLY_AIMED = "fully_aimed"
    JAMMED = "jammed"
    LACKS_AMMUNITION = "lacks_ammunition"  # What it would take.
    WEAPON_DROPPED = "weapon_dropped"
    NOTHING_TO_MEND = "nothing_to_mend"
    HELPLESS = "helpless"
    DEFENCE_FORFEITED = "defence_forfeited"
    ATTACK_UNSEEN = "attack_unseen"
    PROJECTILE = "projectile"  # It cannot be dodged.
    NOTHING_TO_PARRY_WITH = "nothing_to_parry_with"
    ATTACKER_UNARMED = "attacker_unarmed"
    ALREADY_A_COUNTER = "already_a_counter"


def refuse_if(applies: object, reason: Enum, amount: int = 0) -> Refusal | None:
    return Refusal(reason, amount) if applies else None


class Roller(NamedTuple):
    figure: str = ""
    seat: str = ""
    scripted: bool = False

    def choose(
        self, table: Table, why: Why, options: list[Chosen], refused: dict[Chosen, Refusal] | None = None
    ) -> Chosen:
        """The first option is the default. A scripted fighter takes it, and asks nobody."""
        if self.scripted:
            return options[0]
        return table.choose(self.seat, why, options, default=options[0], refused=refused)


class Pace(Enum):
    WALK = "walk"
    DOUBLE = "double"
    SPRINT = "sprint"


class Combination(Enum):
    OPEN = "open"
    """Nothing is declared: what the fighter goes on to do settles which of the five it was (NE-19)."""
    STANDARD = "standard"
    COMMON_ACTION = "common_action"
    DEFENSIVE_DOUBLE = "defensive_double"
    OFFENSIVE_DOUBLE = "offensive_double"
    SPRINT = "sprint"


@dataclass(frozen=True, slots=True)
class Seize(Option):
    """Act first in this round, for a point of Sapience or a degree of Sun."""

    figure: str


@dataclass(frozen=True, slots=True)
class Decline(Option):
    """Nobody else seizes the initiative; no further target; no squeeze."""


@dataclass(frozen=True, slots=True)
class Declare(Option):
    combination: Combination


@dataclass(frozen=True, slots=True)
class Move(Option):
    """A `GoTo` follows."""

    pace: Pace


@dataclass(frozen=True, slots=True)
class StandUp(Option):
    pass


@dataclass(frozen=True, slots=True)
class Attack(Option):
    """A `Target` follows. With `spread`, further targets follow it."""

    manoeuvre: Manoeuvre
    rate: Rate = Rate.SINGLE
    shots: int = 1
    spread: bool = False


@dataclass(frozen=True, slots=True)
class Aim(Option):
    """A `Target` follows."""


@dataclass(frozen=True, slots=True)
class Reload(Option):
    pass


@dataclass(frozen=True, slots=True)
class Draw(Option):
    arm: int | None
    """With `None`, the weapon in hand is put away."""


@dataclass(frozen=True, slots=True)
class Prepare(Option):
    spell: int


@dataclass(frozen=True, slots=True)
class Cast(Option):
    """A `Target` follows. An invocation targets its caster."""

    spell: int


@dataclass(frozen=True, slots=True)
class Tend(Option):
    """A `Target` follows."""

    consequence: Consequence


@dataclass(frozen=True, slots=True)
class Execute(Option):
    """A `Target` follows."""


@dataclass(frozen=True, slots=True)
class BreakFree(Option):
    pass


@dataclass(frozen=True, slots=True)
class Concede(Option):
    pass


@dataclass(frozen=True, slots=True)
class Target(Option):
    figure: str


@dataclass(frozen=True, slots=True)
class Defend(Option):
    defence: Defence


@dataclass(frozen=True, slots=True)
class Approach(Option):
    element: Element | None
    """With `None`, the test is taken with no approach."""


@dataclass(frozen=True, slots=True)
class Spend(Option):
    """So much of a margin over 10 goes to a penalty on the other's test, and the rest to the damage."""

    penalty: int = 0


@dataclass(frozen=True, slots=True)
class Absorb(Option):
    box: int | None = None
    """Its place in the track."""
    consequences: tuple[Consequence, ...] = ()


@dataclass(frozen=True, slots=True)
class Squeeze(Option):
    pass


Aimed: TypeAlias = Move | Attack | Aim | Cast | Tend | Execute
"""The actions that have a second stage."""
