"""The numbers of an attack, each with its reasons. Nothing here knows the board, so duels share it all."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from game.systems.hell_dorado.battle import Fighter
from game.systems.hell_dorado.sheet import Category, Weapon, amount_for

HANDFUL = 5
COVER = 2
_EASIEST_CONE, _HARDEST = 2, 6


class Cause(Enum):
    COMBAT = "combat"
    SHOOTING = "shooting"
    SUPPORT = "support"
    CHARGE = "charge"
    RUN = "run"
    AIM = "aim"
    PAIN = "pain"
    STUNNED = "stunned"
    VAE = "vae"
    BONUS = "bonus"

    DEFENCE = "defence"
    LOWERED_DEFENCE = "lowered_defence"
    """That of a fighter who is knocked down."""
    ENGAGED_DEFENCE = "engaged_defence"
    RANGE = "range"
    CONE = "cone"
    ENEMIES_COVERED = "enemies_covered"

    PROTECTION = "protection"
    COVER = "cover"
    IGNORED = "ignored"
    RESISTANCE = "resistance"


class Band(IntEnum):
    """A range band, whose value is its difficulty (HD-1)."""

    SHORT = 3
    MEDIUM = 4
    LONG = 5
    EXTREME = 6


class Modifier(NamedTuple):
    cause: Cause
    amount: int


@dataclass(frozen=True, slots=True)
class Pool:
    """Five dice at most are rolled, the next five are rerolls, and the rest are damage (HD-2)."""

    modifiers: tuple[Modifier, ...]

    @property
    def size(self) -> int:
        return max(1, total(self.modifiers))

    @property
    def dice(self) -> int:
        return min(self.size, HANDFUL)

    @property
    def rerolls(self) -> int:
        return min(self.size - self.dice, HANDFUL)

    @property
    def automatic_damage(self) -> int:
        return max(0, self.size - 2 * HANDFUL)


@dataclass(frozen=True, slots=True)
class Difficulty:
    """The highest of its factors, except for a cone, which adds them up."""

    needs: int
    factors: tuple[Modifier, ...]


@dataclass(frozen=True, slots=True)
class Victim:
    """A fighter as one weapon finds it."""

    figure: str
    life: int
    protection: tuple[Modifier, ...]
    bane: int


def total(modifiers: Sequence[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def pool_of(fighter: Fighter, weapon: Weapon, *bonuses: Modifier) -> Pool:
    sheet = fighter.sheet
    in_contact = weapon.category is Category.CONTACT
    skill = Modifier(Cause.COMBAT, sheet.combat) if in_contact else Modifier(Cause.SHOOTING, sheet.shooting)
    pain, stunned = Modifier(Cause.PAIN, -bool(fighter.pain)), Modifier(Cause.STUNNED, -2 * bool(fighter.stunned))
    return Pool(_that_count(skill, *bonuses, pain, stunned))


def band_of(weapon: Weapon, distance: float) -> Band:
    lengths = max(1, math.ceil(distance / weapon.range))
    return Band(min(Band.SHORT + lengths - 1, Band.EXTREME))


def band_limits(weapon: Weapon) -> dict[Band, float]:
    """How far each band that the weapon reaches extends, in toises. The last may be infinite."""
    ends = (weapon.range, 2 * weapon.range, 3 * weapon.range, math.inf)
    longest = weapon.longest_range
    return {
        band: min(end, longest) for band, start, end in zip(Band, (0, *ends), ends, strict=False) if start < longest
    }


def melee_difficulty(target: Fighter) -> Difficulty:
    return _highest(_defence(target))


def shot_difficulty(weapon: Weapon, distance: float, target: Fighter, engaged: Sequence[Fighter]) -> Difficulty:
    crowd = Modifier(Cause.ENGAGED_DEFENCE, max((fighter.defence for fighter in engaged), default=0))
    return _highest(Modifier(Cause.RANGE, band_of(weapon, distance).value), _defence(target), crowd)


def cone_difficulty(enemies: int) -> Difficulty:
    factors = Modifier(Cause.CONE, _EASIEST_CONE), Modifier(Cause.ENEMIES_COVERED, enemies)
    return Difficulty(min(total(factors), _HARDEST), factors)


def blast_difficulty(weapon: Weapon, distance: float) -> Difficulty:
    return _highest(Modifier(Cause.RANGE, band_of(weapon, distance).value))


def victim_of(
    figure: str, fighter: Fighter, weapon: Weapon, damage_type: str, *, cover: bool = False, shielded: bool = False
) -> Victim:
    sheet = fighter.sheet
    armour = (
        Modifier(Cause.PROTECTION, sheet.protection),
        Modifier(Cause.COVER, COVER * cover),
        Modifier(Cause.VAE, int(shielded)),
    )
    ignored = Modifier(Cause.IGNORED, -min(weapon.abilities.ignores_protection, total(armour)))
    resisted = Modifier(Cause.RESISTANCE, amount_for(sheet.abilities.resists, damage_type))
    bane = amount_for(weapon.abilities.bane, *sheet.keywords)
    return Victim(figure, fighter.life, _that_count(*armour, ignored, resisted), bane)


def best_damage_type(weapon: Weapon, targets: Sequence[Fighter]) -> str:
    """The one that the targets resist least, the first on a tie."""

    def resisted(damage_type: str) -> int:
        return sum(amount_for(target.sheet.abilities.resists, damage_type) for target in targets)

    return min(weapon.damage_types, key=resisted, default="")


def _defence(target: Fighter) -> Modifier:
    return Modifier(Cause.DEFENCE if target.defence == target.sheet.defence else Cause.LOWERED_DEFENCE, target.defence)


def _highest(*factors: Modifier) -> Difficulty:
    return Difficulty(max(factor.amount for factor in factors), _that_count(*factors))


def _that_count(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.amount)
