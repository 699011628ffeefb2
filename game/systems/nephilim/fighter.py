"""A fighter as the combat has left it, and the figures that follow from its Ka."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.core.geometry import Square
from game.systems.nephilim.options import Approach
from game.systems.nephilim.sheet import FISTS, Ka, Kind, Poison, Sheet, Stupor, Weapon
from game.systems.nephilim.tables import PENTACLE, Consequence, Element, WeaponKind


class Track(Enum):
    PHYSICAL = "physical"
    MAGICAL = "magical"


class Fate(Enum):
    """Why a fighter no longer stands."""

    OUT_OF_THE_FIGHT = "out_of_the_fight"
    DEAD = "dead"
    WITHDRAWN = "withdrawn"
    NARCOSIS = "narcosis"
    JESUS_EFFECT = "jesus_effect"
    DISMISSED = "dismissed"

    @property
    def leaves_a_body(self) -> bool:
        """Otherwise the figure is taken off the board."""
        return self in (Fate.OUT_OF_THE_FIGHT, Fate.DEAD)


@dataclass(frozen=True, slots=True)
class Health:
    """One of the two tracks."""

    boxes: tuple[int, ...]
    """The value of each, smallest first."""
    lines: tuple[Consequence, ...]
    ticked: tuple[int, ...] = ()
    """Places in `boxes`."""
    taken: tuple[Consequence, ...] = ()
    tended: tuple[Consequence, ...] = ()
    """Still taken, but with no penalty (NE-27)."""

    @property
    def free_boxes(self) -> dict[int, int]:
        """Their values, by place."""
        return {place: value for place, value in enumerate(self.boxes) if place not in self.ticked}

    @property
    def free_lines(self) -> tuple[Consequence, ...]:
        return tuple(line for line in self.lines if line not in self.taken)

    @property
    def untended(self) -> tuple[Consequence, ...]:
        return tuple(line for line in self.taken if line not in self.tended)

    @property
    def penalty(self) -> int:
        return sum(line.degrees for line in self.untended)


@dataclass(frozen=True, slots=True)
class Arm:
    """A weapon, and what use has done to it."""

    weapon: Weapon
    fired: int = 0
    jammed: bool = False
    orichalcum: int = 0
    dropped: Square | None = None

    @property
    def left(self) -> int | None:
        """What is in its magazine, or `None` if it never runs out."""
        return self.weapon.magazine - self.fired if self.weapon.magazine else None


class Aiming(NamedTuple):
    target: str
    rounds: int


class Casting(NamedTuple):
    spell: int
    rounds: int


class Lasting(NamedTuple):
    amount: int
    rounds: int
    """After this one."""


class Stupefied(NamedTuple):
    effect: Stupor
    turns: int


class Poisoning(NamedTuple):
    poison: Poison
    elapsed: int = 0


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    ka: Ka
    dominant: Element
    physical: Health
    magical: Health
    arms: tuple[Arm, ...]
    in_hand: int | None
    sapience: int = 0
    sacrificed: bool = False
    cruxim: bool = False
    shield_broken: bool = False
    invoked: tuple[int, ...] = ()
    summoner: str | None = None
    fate: Fate | None = None
    agony: int | None = None
    """The rounds left to a simulacrum that has been executed."""

    acted: bool = False
    last_move: float = 0.0
    defences: int = 0
    """Rolled in this round."""
    composed: bool = False
    """It has made an elaborate defence in this round."""
    drawing: bool = False
    """The weapon in its hand was drawn in this round, and is not ready yet."""
    owes_action: bool = False
    exposed: bool = False
    """It has given up all defence until its next turn."""
    aiming: Aiming | None = None
    casting: Casting | None = None
    approach: Approach | None = None
    """The one chosen for the coming test, in place of the highest allowed."""

    unaware: bool = False
    prone: bool = False
    held_by: str | None = None
    fumbled: bool = False
    unsettled: bool = False
    """By a strange attack in the round before."""
    unsettled_next: bool = False
    stupor: Stupefied | None = None
    poisoning: Poisoning | None = None
    curse: Lasting | None = None
    ward: Lasting | None = None

    @staticmethod
    def fresh(sheet: Sheet) -> "Fighter":
        extra = min(2, sheet.ka.earth // 5) if sheet.kind is Kind.NEPHILIM else 0
        lines = tuple(line for line in Consequence if line in sheet.consequences)
        health = Health(tuple(sorted(sheet.boxes + (1,) * extra)), lines)
        arms = tuple(Arm(weapon, orichalcum=weapon.orichalcum) for weapon in sheet.weapons)
        in_hand = 0 if sheet.weapon and sheet.weapon.kind is not WeaponKind.NATURAL else None
        return Fighter(sheet, sheet.ka, strongest(sheet.ka), health, health, arms, in_hand, sheet.sapience)

    @property
    def is_nephilim(self) -> bool:
        return self.sheet.kind is Kind.NEPHILIM

    @property
    def initiative(self) -> int:
        """Also its move, in metres."""
        match self.sheet.kind:
            case Kind.NEPHILIM:
                return 2 * self.ka.water
            case Kind.CREATURE:
                return max(map(self.ka.of, Element)) or self.sheet.threat
        return self.sheet.threat

    @property
    def damage_bonus(self) -> int:
        return self.ka.fire // 5 if self.sheet.kind in (Kind.NEPHILIM, Kind.CREATURE) else 0

    @property
    def arm(self) -> Arm | None:
        return None if self.in_hand is None else self.arms[self.in_hand]

    @property
    def armed(self) -> bool:
        return self.in_hand is not None and not self.drawing

    @property
    def bare_hands(self) -> int | None:
        """The place in `arms` of its natural weapon, or `None` for plain fists."""
        return next((place for place, arm in enumerate(self.arms) if arm.weapon.kind is WeaponKind.NATURAL), None)

    @property
    def has_melee_weapon(self) -> bool:
        return self.armed and self.weapon(self.in_hand).kind is WeaponKind.MELEE

    @property
    def has_makeshift_shield(self) -> bool:
        return self.sheet.makeshift_shield and not self.shield_broken

    @property
    def helpless(self) -> bool:
        """NE-12, NE-21."""
        asleep = self.stupor is not None and self.stupor.effect is Stupor.SLEEP
        return asleep or self.unaware or self.held_by is not None

    @property
    def ready_spell(self) -> int | None:
        casting = self.casting
        ready = casting is not None and casting.rounds >= self.sheet.spells[casting.spell].rounds_to_prepare
        return casting.spell if casting and ready else None

    def weapon(self, arm: int | None) -> Weapon:
        return FISTS if arm is None else self.arms[arm].weapon

    def health(self, track: Track) -> Health:
        return self.physical if track is Track.PHYSICAL else self.magical


def strongest(ka: Ka) -> Element:
    return max(PENTACLE, key=ka.of)
