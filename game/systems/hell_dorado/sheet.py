"""A fighter's sheet, as a designer writes it."""

from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.words import Words

Count: TypeAlias = Annotated[int, Ge(0), Le(99)]
Face: TypeAlias = Annotated[int, Ge(0), Le(6)]
ByWord: TypeAlias = tuple[tuple[str, Count], ...]


class Category(Enum):
    CONTACT = "contact"
    SHOT = "shot"
    CONE = "cone"
    BLAST = "blast"


class Condition(Enum):
    """What the rules call a state (HD-14)."""

    PAIN = "pain"
    STUNNED = "stunned"
    KNOCKED_DOWN = "knocked_down"


class Limit(Enum):
    NONE = "*"


@dataclass(frozen=True, slots=True)
class PowerRow:
    damage: Count = 0
    state: Condition | None = None
    turns: Count = 0


@dataclass(frozen=True, slots=True)
class WeaponAbilities:
    ignores_protection: Count = 0
    reload: bool = False
    bane: ByWord = ()
    """Extra damage against a fighter with the keyword."""


@dataclass(frozen=True, slots=True)
class Weapon:
    power: Annotated[tuple[Count | PowerRow, ...], MinLen(5), MaxLen(5)]
    category: Category = Category.CONTACT
    name: Words = Words()
    damage_types: tuple[str, ...] = ()
    range: Count = 0
    range_limit: Count | Limit = Limit.NONE
    precision: Face = 0
    abilities: WeaponAbilities = WeaponAbilities()

    def row(self, hits: int) -> PowerRow:
        row = self.power[hits - 1] if hits else 0
        return PowerRow(row) if isinstance(row, int) else row

    @property
    def longest_range(self) -> float:
        return self.range * self.range_limit if isinstance(self.range_limit, int) and self.range_limit else inf


@dataclass(frozen=True, slots=True)
class DirectAttack:
    damage: Count = 0
    precision: Face = 0
    damage_type: str = ""

    @property
    def weapon(self) -> Weapon:
        """Damage for each hit is a power table like any other."""
        power = tuple(self.damage * hits for hits in range(1, 6))
        return Weapon(power, damage_types=(self.damage_type,) * bool(self.damage_type), precision=self.precision)


@dataclass(frozen=True, slots=True)
class Order:
    """Makes a direct attack on an enemy, or else heals or rallies a friend (HD-22)."""

    name: Words = Words()
    cost: Count = 0
    range: Count = 0
    direct: DirectAttack | None = None
    heals: Count = 0
    rallies: bool = False


@dataclass(frozen=True, slots=True)
class Abilities:
    resists: ByWord = ()
    """Damage taken off an attack of that damage type."""
    untargetable_beyond: Count = 0
    charges_without_riposte: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    """A Combat or a Shooting of 0 is the dash of the printed sheets: no bonus makes a pool of it."""

    life: Annotated[int, Ge(1), Le(999)]
    move: Annotated[int, Ge(0), Le(20)] = 0
    combat: Count = 0
    shooting: Count = 0
    defence: Face = 0
    protection: Count = 0
    command: Count = 0
    keywords: tuple[str, ...] = ()
    weapons: Annotated[tuple[Weapon, ...], MaxLen(4)] = ()
    abilities: Abilities = Abilities()
    orders: Annotated[tuple[Order, ...], MaxLen(3)] = ()

    def usable(self, *categories: Category) -> list[int]:
        """The indexes of the weapons of these categories for which the fighter has dice."""
        return [
            index
            for index, weapon in enumerate(self.weapons)
            if weapon.category in categories and (self.combat if weapon.category is Category.CONTACT else self.shooting)
        ]

    @property
    def fights(self) -> bool:
        return bool(self.usable(Category.CONTACT))


def amount_for(amounts: ByWord, *words: str) -> int:
    """The highest amount listed for any of the words, whatever their case."""
    folded = [word.casefold() for word in words]
    return max((amount for word, amount in amounts if word.casefold() in folded), default=0)
