"""A hero's sheet or an enemy's card, as a designer writes it."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.words import Words
from game.systems.malhya.dice import SymbolDie

Count: TypeAlias = Annotated[int, Ge(0), Le(99)]
Traits: TypeAlias = tuple[tuple[str, Count], ...]


class Reach(Enum):
    MELEE = "melee"
    RANGED = "ranged"


class AttackSpecial(Enum):
    HIT = "hit"
    DAMAGE = "damage"
    REMOVE_DIE = "remove_die"


class DefenceSpecial(Enum):
    SHIELD = "shield"
    CANCEL_ATTACK = "cancel_attack"
    CANCEL_SPECIAL = "cancel_special"


@dataclass(frozen=True, slots=True)
class Row:
    """One way to use an item. It adds to the item's own dice and special (MA-3)."""

    name: Words = Words()
    cost: Count = 0
    needs: Traits = ()


@dataclass(frozen=True, slots=True)
class AttackRow(Row):
    dice: Annotated[tuple[str, ...], MaxLen(4)] = ()
    hits: Count = 0
    damage: Count = 0
    special: tuple[AttackSpecial, ...] = ()


@dataclass(frozen=True, slots=True)
class DefenceRow(Row):
    melee: Annotated[tuple[str, ...], MaxLen(4)] = ()
    ranged: Annotated[tuple[str, ...], MaxLen(4)] = ()
    shields: Count = 0
    special: tuple[DefenceSpecial, ...] = ()


@dataclass(frozen=True, slots=True)
class Weapon:
    dice: Annotated[tuple[str, ...], MinLen(1), MaxLen(6)]
    kind: Reach = Reach.MELEE
    name: Words = Words()
    range: Count = 0
    special: tuple[AttackSpecial, ...] = ()
    rows: Annotated[tuple[AttackRow, ...], MaxLen(4)] = ()

    def __hash__(self) -> int:
        """It is a key to the odds, which are looked up often, and its dice are enough to tell it from most."""
        return hash(self.dice)


@dataclass(frozen=True, slots=True)
class Armour:
    name: Words = Words()
    melee: Annotated[tuple[str, ...], MaxLen(6)] = ()
    ranged: Annotated[tuple[str, ...], MaxLen(6)] = ()
    special: tuple[DefenceSpecial, ...] = ()
    rows: Annotated[tuple[DefenceRow, ...], MaxLen(4)] = ()

    def __hash__(self) -> int:
        """As for a weapon."""
        return hash((self.melee, self.ranged))


@dataclass(frozen=True, slots=True)
class Ability:
    stun_on_hits: Count = 0
    """An attack that lands with this many hits, counted before shields, stuns (MA-6)."""


@dataclass(frozen=True, slots=True)
class Sheet:
    life: Annotated[int, Ge(1), Le(999)]
    weapon: Weapon
    armour: Armour = Armour()
    initiative: Count = 0
    action_points: Count = 0
    move: Count = 0
    traits: Traits = ()
    ability: Ability = Ability()

    def lacks(self, row: Row) -> tuple[str, int] | None:
        """The first of the row's requirements that is not met."""
        if not row.needs:
            return None
        traits = {trait.casefold(): value for trait, value in self.traits}
        return next(((trait, least) for trait, least in row.needs if traits.get(trait.casefold(), 0) < least), None)


@dataclass(frozen=True, slots=True)
class Rules:
    dice: tuple[tuple[str, SymbolDie], ...] = ()
    """New dice, or new faces for the standard ones."""
