"""The rulebook's tables, row for row."""

from enum import Enum
from typing import NamedTuple


class Element(Enum):
    FIRE = "fire"
    WATER = "water"
    AIR = "air"
    EARTH = "earth"
    MOON = "moon"
    SUN = "sun"


PENTACLE = (Element.FIRE, Element.WATER, Element.AIR, Element.EARTH, Element.MOON)
FIRE, WATER, AIR, EARTH, MOON = PENTACLE


class Approaches(NamedTuple):
    """The Ka that may be added to a test: one of `elements` for a Nephilim, and Sun for an initiate."""

    elements: tuple[Element, ...] = ()
    sun: bool = True


class Manoeuvre(Enum):
    STANDARD = "standard"
    FORCE = "force"
    QUICK = "quick"
    POWERFUL = "powerful"
    SUBTLE = "subtle"
    STRANGE = "strange"
    INSTINCTIVE_SHOT = "instinctive_shot"
    STRIKE = "strike"
    HOLD = "hold"
    TRIP = "trip"
    THROW = "throw"
    SHOOT = "shoot"

    @property
    def ranged(self) -> bool:
        return self in (Manoeuvre.THROW, Manoeuvre.SHOOT)


class ManoeuvreRow(NamedTuple):
    approaches: Approaches
    modifier: int = 0
    damage: int = 0
    against_defence: int = 0
    blows: int = 1
    forfeits_defence: bool = False
    nephilim_only: bool = False


MANOEUVRES = {
    Manoeuvre.STANDARD: ManoeuvreRow(Approaches()),
    Manoeuvre.FORCE: ManoeuvreRow(Approaches((FIRE, EARTH)), +3, forfeits_defence=True, nephilim_only=True),
    Manoeuvre.QUICK: ManoeuvreRow(Approaches((WATER, AIR)), -2, blows=2, forfeits_defence=True, nephilim_only=True),
    Manoeuvre.POWERFUL: ManoeuvreRow(Approaches((EARTH, FIRE)), -2, damage=2, nephilim_only=True),
    Manoeuvre.SUBTLE: ManoeuvreRow(Approaches((AIR, WATER)), -2, against_defence=-4, nephilim_only=True),
    Manoeuvre.STRANGE: ManoeuvreRow(Approaches((MOON,)), -3, nephilim_only=True),
    Manoeuvre.INSTINCTIVE_SHOT: ManoeuvreRow(Approaches((FIRE,)), -4),
    Manoeuvre.STRIKE: ManoeuvreRow(Approaches((FIRE, WATER))),
    Manoeuvre.HOLD: ManoeuvreRow(Approaches((WATER, EARTH))),
    Manoeuvre.TRIP: ManoeuvreRow(Approaches((FIRE, EARTH))),
    Manoeuvre.THROW: ManoeuvreRow(Approaches((FIRE,))),
    Manoeuvre.SHOOT: ManoeuvreRow(Approaches((AIR,))),
}


class Defence(Enum):
    NONE = "none"
    STANDARD = "standard"
    DODGE = "dodge"
    PARRY = "parry"
    BLOCK = "block"
    ELABORATE = "elaborate"
    DISARM = "disarm"
    COUNTER = "counter"
    FLEE = "flee"


class DefenceRow(NamedTuple):
    approaches: Approaches = Approaches()
    takes_off: int = 0
    avoids: bool = False
    backfires: int = 0
    """Extra damage when its test fails."""


MELEE_DEFENCES = {
    Defence.STANDARD: DefenceRow(Approaches(), takes_off=1),
    Defence.DODGE: DefenceRow(Approaches((WATER, AIR)), avoids=True),
    Defence.PARRY: DefenceRow(Approaches((EARTH, FIRE)), takes_off=2),
    Defence.BLOCK: DefenceRow(Approaches((EARTH,)), takes_off=2),
    Defence.ELABORATE: DefenceRow(Approaches((AIR, WATER)), takes_off=2),
    Defence.DISARM: DefenceRow(Approaches((MOON,)), avoids=True, backfires=2),
    Defence.COUNTER: DefenceRow(Approaches((FIRE, EARTH)), backfires=2),
    Defence.FLEE: DefenceRow(Approaches((AIR, WATER, MOON))),
}
THROW_DEFENCES = {
    Defence.DODGE: DefenceRow(Approaches((WATER,)), avoids=True),
    Defence.PARRY: DefenceRow(Approaches((EARTH,), sun=False), takes_off=3),
}
PROJECTILE_DEFENCES = {Defence.PARRY: DefenceRow(Approaches((EARTH,)), takes_off=2)}
BREAKING_FREE = Approaches((WATER, FIRE))
FIRST_AID = Approaches((EARTH,))
SIMPLE_SHOT = Approaches((AIR,), sun=False)
SIMPLE_CLASH = Approaches((FIRE,), sun=False)


def defences_against(manoeuvre: Manoeuvre) -> dict[Defence, DefenceRow]:
    return {Manoeuvre.THROW: THROW_DEFENCES, Manoeuvre.SHOOT: PROJECTILE_DEFENCES}.get(manoeuvre, MELEE_DEFENCES)


class Rate(Enum):
    """From the slowest to the fastest."""

    SINGLE = "single"
    VOLLEY = "volley"
    CONTROLLED_BURST = "controlled_burst"
    CONTINUOUS_BURST = "continuous_burst"


class RateRow(NamedTuple):
    penalties: tuple[int, ...]
    """Those of the first, second, … shot or burst."""
    damage: int = 0
    fewest: int = 1
    cartridges: int = 1
    """For each shot or burst (NE-22)."""


RATES = {
    Rate.SINGLE: RateRow((0,)),
    Rate.VOLLEY: RateRow((-2, -2, -3, -5, -7), fewest=2),
    Rate.CONTROLLED_BURST: RateRow((0, -3, -5), damage=2, cartridges=3),
    Rate.CONTINUOUS_BURST: RateRow((-5,), damage=5, cartridges=10),
}


class WeaponKind(Enum):
    NATURAL = "natural"
    MELEE = "melee"
    THROWN = "thrown"
    BOW = "bow"
    FIREARM = "firearm"


class Model(Enum):
    FISTS = "fists"
    CLAWS = "claws"
    DAGGER = "dagger"
    SWORD = "sword"
    MACHETE = "machete"
    AXE = "axe"
    WAR_HAMMER = "war_hammer"
    SLING = "sling"
    THROWING_AXE = "throwing_axe"
    JAVELIN = "javelin"
    HUNTING_BOW = "hunting_bow"
    CROSSBOW = "crossbow"
    HANDGUN = "handgun"
    LONG_GUN = "long_gun"


MODELS = {
    Model.FISTS: (WeaponKind.NATURAL, 1),
    Model.CLAWS: (WeaponKind.NATURAL, 2),
    Model.DAGGER: (WeaponKind.MELEE, 1),
    Model.SWORD: (WeaponKind.MELEE, 2),
    Model.MACHETE: (WeaponKind.MELEE, 2),
    Model.AXE: (WeaponKind.MELEE, 2),
    Model.WAR_HAMMER: (WeaponKind.MELEE, 3),
    Model.SLING: (WeaponKind.THROWN, 1),
    Model.THROWING_AXE: (WeaponKind.THROWN, 2),
    Model.JAVELIN: (WeaponKind.THROWN, 2),
    Model.HUNTING_BOW: (WeaponKind.BOW, 2),
    Model.CROSSBOW: (WeaponKind.BOW, 3),
    Model.HANDGUN: (WeaponKind.FIREARM, 2),
    Model.LONG_GUN: (WeaponKind.FIREARM, 4),
}


class Ammunition(Enum):
    JACKETED = "jacketed"
    HOLLOW_POINT = "hollow_point"
    ARMOUR_PIERCING = "armour_piercing"
    EXPLOSIVE = "explosive"
    SHOTSHELL = "shotshell"
    ASSAULT_RIFLE = "assault_rifle"


AMMUNITION = {
    Ammunition.JACKETED: 2,
    Ammunition.HOLLOW_POINT: 4,
    Ammunition.ARMOUR_PIERCING: 4,
    Ammunition.EXPLOSIVE: 4,
    Ammunition.SHOTSHELL: 3,
    Ammunition.ASSAULT_RIFLE: 4,
}
SHOTSHELL_SHORT_RANGE = 10
SHOTSHELL_FROM_AFAR = 1


class Armour(Enum):
    LEATHER = "leather"
    HEAVY_LEATHER = "heavy_leather"
    VEST = "vest"
    HEAVY_VEST = "heavy_vest"
    COMBAT_SUIT = "combat_suit"
    HEAVY_COMBAT_SUIT = "heavy_combat_suit"


ARMOUR = {
    Armour.LEATHER: 1,
    Armour.HEAVY_LEATHER: 2,
    Armour.VEST: 2,
    Armour.HEAVY_VEST: 3,
    Armour.COMBAT_SUIT: 3,
    Armour.HEAVY_COMBAT_SUIT: 4,
}


class Consequence(Enum):
    MINOR = "minor"
    SERIOUS = "serious"
    GRAVE = "grave"

    @property
    def degrees(self) -> int:
        """What it absorbs, which is also its penalty."""
        return _DEGREES[self]


_DEGREES = {Consequence.MINOR: 2, Consequence.SERIOUS: 4, Consequence.GRAVE: 6}

CLOSE = 3
"""In metres: targets that are close together, bystanders, and allies who can shout a warning."""
MOST_AIM = 3
