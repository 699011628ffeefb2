"""A fighter's sheet and a scenario's options, as a designer writes them."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen

from game.core.words import Words
from game.systems.nephilim.tables import (
    AMMUNITION,
    ARMOUR,
    MODELS,
    Ammunition,
    Armour,
    Consequence,
    Element,
    Model,
    Rate,
    WeaponKind,
)

Degree: TypeAlias = Annotated[int, Ge(0), Le(30)]
Count: TypeAlias = Annotated[int, Ge(0), Le(99)]
Rounds: TypeAlias = Annotated[int, Ge(1), Le(99)]
Metres: TypeAlias = Annotated[int, Ge(0), Le(9999)]
Boxes: TypeAlias = Annotated[tuple[Annotated[int, Ge(1), Le(30)], ...], MaxLen(6)]


class Kind(Enum):
    NPC = "npc"
    INITIATE = "initiate"
    CREATURE = "creature"
    NEPHILIM = "nephilim"


@dataclass(frozen=True, slots=True)
class Ka:
    fire: Degree = 0
    water: Degree = 0
    air: Degree = 0
    earth: Degree = 0
    moon: Degree = 0
    sun: Degree = 0

    def of(self, element: Element) -> int:
        degree: int = getattr(self, element.value)
        return degree


class Stupor(Enum):
    """What a non-lethal weapon does."""

    STUN = "stun"
    SLEEP = "sleep"


@dataclass(frozen=True, slots=True)
class NonLethal:
    effect: Stupor
    rounds: Rounds = 1


@dataclass(frozen=True, slots=True)
class Poison:
    virulence: Annotated[int, Ge(1), Le(30)]
    duration: Rounds
    period: Rounds = 1


@dataclass(frozen=True, slots=True)
class Weapon:
    name: Words = Words()
    model: Model | None = None
    """A row of the weapon tables, which gives the kind, and the damage unless that is written."""
    kind: WeaponKind = WeaponKind.MELEE
    damage: Count = 0
    ammunition: Count | Ammunition = 0
    range: Metres = 0
    reach: Annotated[int, Ge(0), Le(5)] = 0
    """In metres. Every weapon reaches a figure in contact."""
    magazine: Count = 0
    """With 0, it never runs out."""
    fastest_rate: Rate = Rate.VOLLEY
    parries: bool = True
    orichalcum: Degree = 0
    non_lethal: NonLethal | None = None
    poison: Poison | None = None

    def __post_init__(self) -> None:
        if self.model:
            kind, damage = MODELS[self.model]
            object.__setattr__(self, "kind", kind)
            object.__setattr__(self, "damage", self.damage or damage)

    @property
    def ranged(self) -> bool:
        return self.kind not in (WeaponKind.NATURAL, WeaponKind.MELEE)

    @property
    def ammunition_damage(self) -> int:
        """At short range."""
        return AMMUNITION[self.ammunition] if isinstance(self.ammunition, Ammunition) else self.ammunition

    @property
    def shoots(self) -> bool:
        return self.kind in (WeaponKind.BOW, WeaponKind.FIREARM)


FISTS = Weapon(model=Model.FISTS)


@dataclass(frozen=True, slots=True)
class Creature:
    """What an invocation calls up. Its degree is its threat, and its Ka in the element of the invocation."""

    degree: Annotated[int, Ge(1), Le(30)]
    name: Words = Words()
    damage: Count = 2
    armour: Count = 0
    boxes: Boxes = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Spell:
    """It has one effect: `physical` or `magical` damage, a `penalty`, a `ward`, or it `summons` (NE-17)."""

    name: Words = Words()
    skill: Degree = 0
    element: Element = Element.MOON
    range: Metres = 0
    preparation: Count = 0
    """With 0, the rule's: one round for a spell, and the creature's degree for an invocation."""
    physical: Count = 0
    magical: Count = 0
    penalty: Count = 0
    ward: Count = 0
    rounds: Rounds = 1
    """How long a penalty or a ward lasts, after the round in which it is cast."""
    summons: Creature | None = None

    @property
    def rounds_to_prepare(self) -> int:
        return self.preparation or (self.summons.degree if self.summons else 1)

    @property
    def hostile(self) -> bool:
        return not (self.ward or self.summons)


@dataclass(frozen=True, slots=True)
class Sheet:
    kind: Kind = Kind.NPC
    skill: Degree = 0
    ranged_skill: Degree | None = None
    first_aid: Degree = 0
    threat: Degree = 0
    ka: Ka = Ka()
    sapience: Count = 0
    weapon: Weapon | None = None
    spare_weapons: Annotated[tuple[Weapon, ...], MaxLen(3)] = ()
    armour: Count | Armour = 0
    shield: bool = False
    makeshift_shield: bool = False
    mounted: bool = False
    target_size: Annotated[int, Ge(-4), Le(4)] = 0
    boxes: Boxes = (1, 2, 3)
    consequences: Annotated[tuple[Consequence, ...], MaxLen(3)] = tuple(Consequence)
    spells: Annotated[tuple[Spell, ...], MaxLen(6)] = ()

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return (self.weapon, *self.spare_weapons) if self.weapon else self.spare_weapons

    @property
    def protection(self) -> int:
        return ARMOUR[self.armour] if isinstance(self.armour, Armour) else self.armour


class Mode(Enum):
    FULL = "full"
    SIMPLIFIED = "simplified"


class Absorption(Enum):
    SEPARATE = "separate"
    COMBINED = "combined"


class Defenceless(Enum):
    HELPLESS = "helpless"
    ANY_WITHOUT_DEFENCE = "any_without_defence"


class Initiative(Enum):
    FIXED = "fixed"
    VARIABLE = "variable"


class Approaching(Enum):
    HIGHEST = "highest"
    CHOSEN = "chosen"


@dataclass(frozen=True, slots=True)
class Rules:
    mode: Mode = Mode.FULL
    absorb: Absorption = Absorption.SEPARATE
    defenceless: Defenceless = Defenceless.HELPLESS
    initiative: Initiative = Initiative.FIXED
    wind: Annotated[int, Ge(0), Le(4)] = 0
    poor_visibility: Annotated[int, Ge(0), Le(5)] = 0
    """Like `wind`, the penalty at range."""
    approach: Approaching = Approaching.HIGHEST

    @property
    def simplified(self) -> bool:
        return self.mode is Mode.SIMPLIFIED


@dataclass(frozen=True, slots=True)
class ScenarioKeys:
    """What Nephilim adds at the top of a scenario or of a duel."""

    options: Rules = Rules()
