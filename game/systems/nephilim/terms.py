"""Sums whose every term has a name, so that a screen can show how a score or a damage comes about."""

from enum import Enum
from typing import NamedTuple, TypeAlias


class Cause(Enum):
    SKILL = "skill"
    THREAT = "threat"
    FIRE = "fire"
    WATER = "water"
    AIR = "air"
    EARTH = "earth"
    MOON = "moon"
    SUN = "sun"
    ORICHALCUM = "orichalcum"
    VIRULENCE = "virulence"

    WOUNDS = "wounds"
    FUMBLE = "fumble"
    UNSETTLED = "unsettled"
    CURSE = "curse"
    MANOEUVRE = "manoeuvre"
    PRONE = "prone"
    TARGET_PRONE = "target_prone"
    FROM_BEHIND = "from_behind"
    TERRAIN = "terrain"
    VISIBILITY = "visibility"
    AIM = "aim"
    UNAIMED = "unaimed"
    RATE = "rate"
    SEVERAL_TARGETS = "several_targets"
    LONG_RANGE = "long_range"
    WIND = "wind"
    MOVING_TARGET = "moving_target"
    SIZE = "size"
    COVER = "cover"
    EARLIER_DEFENCES = "earlier_defences"
    SUBTLE_ATTACK = "subtle_attack"
    DISARMING = "disarming"
    MARGIN = "margin"

    WEAPON = "weapon"
    SPELL = "spell"
    AMMUNITION = "ammunition"
    DAMAGE_BONUS = "damage_bonus"
    POINT_BLANK = "point_blank"
    FAILED_DEFENCE = "failed_defence"
    ARMOUR = "armour"
    WARD = "ward"
    MINIMUM = "minimum"
    DEFENCE = "defence"
    DEFENCE_MARGIN = "defence_margin"
    CRITICAL = "critical"


class Term(NamedTuple):
    cause: Cause
    amount: int


Terms: TypeAlias = tuple[Term, ...]


def terms(*pairs: tuple[Cause, int]) -> Terms:
    """Those that are not 0."""
    return tuple(Term(cause, amount) for cause, amount in pairs if amount)


def total(sum_of: Terms) -> int:
    return sum(term.amount for term in sum_of)
