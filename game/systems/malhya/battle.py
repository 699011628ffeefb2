"""Malhya's share of the state, its questions and its options."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from game.core.state import Part
from game.core.table import Option
from game.systems.malhya.dice import STANDARD_DICE, SymbolDie
from game.systems.malhya.sheet import Rules, Sheet


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    life: int
    points: int
    bought: int = 0
    acted: bool = False
    stunned: bool = False

    @property
    def initiative(self) -> int:
        return self.sheet.initiative + self.bought


@dataclass
class Battle(Part):
    dice: dict[str, SymbolDie]
    """By name, in lower case."""
    fighters: dict[str, Fighter]
    active: str | None = None
    ambushers: str | None = None
    declared: tuple[str, int] | None = None
    """The attacker and its row, while an attack is being resolved."""


def dice_of(rules: Rules) -> dict[str, SymbolDie]:
    return STANDARD_DICE | {name.casefold(): die for name, die in rules.dice}


def prepare(sheets: Mapping[str, Sheet], rules: Rules) -> Battle:
    fighters = {name: Fighter(sheet, sheet.life, sheet.action_points) for name, sheet in sheets.items()}
    return Battle(dice_of(rules), fighters)


class Topic(Enum):
    """Questions that are usually obvious have their own topic, so that a standing order can settle just those."""

    INITIATIVE_UNDER_THREAT = "initiative_under_threat"
    INITIATIVE = "initiative"
    TIE = "tie"
    MINOR_TIE = "minor_tie"
    TARGET = "enemy_target"
    DISTANT_TARGET = "enemy_distant_target"
    ACTION = "hero_action"
    SQUARE = "hero_square"
    DEFENCE = "defence"
    REMOVE_DIE = "remove_die"
    ATTACK_ROLL = "attack_roll"
    DEFENCE_ROLL = "defence_roll"


class Hindrance(Enum):
    LACKS_TRAIT = "lacks_trait"
    OUT_OF_REACH = "out_of_reach"
    OUT_OF_RANGE = "out_of_range"
    OUT_OF_SIGHT = "out_of_sight"
    ENGAGED = "engaged"
    UNHURT = "unhurt"


@dataclass(frozen=True, slots=True)
class Wait(Option):
    pass


@dataclass(frozen=True, slots=True)
class Hasten(Option):
    """Buy just enough initiative to act now."""

    figure: str


@dataclass(frozen=True, slots=True)
class Name(Option):
    """The figure that settles a tie."""

    figure: str


@dataclass(frozen=True, slots=True)
class Walk(Option):
    pass


@dataclass(frozen=True, slots=True)
class Attack(Option):
    target: str
    row: int


@dataclass(frozen=True, slots=True)
class Defend(Option):
    row: int | None
    """`None` is the bare armour, which is on offer when no row is free."""


@dataclass(frozen=True, slots=True)
class RemoveDie(Option):
    die: int
    cancels: bool
    shields: int


@dataclass(frozen=True, slots=True)
class Heal(Option):
    item: str
    patient: str
