"""A figure's sheet and a scenario's options, as a designer writes them."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from annotated_types import Ge, Le


class Armour(Enum):
    NONE = "none"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"

    @property
    def extra_dice(self) -> int:
        """Those that its save adds to one for each hit (MU-5)."""
        return {Armour.MEDIUM: 1, Armour.HEAVY: 2}.get(self, 0)


class Trait(Enum):
    INVULNERABLE = "invulnerable"
    MIGHT = "might"


@dataclass(frozen=True, slots=True)
class Sheet:
    """Every number but `count` is that of one figure."""

    resistance: Annotated[int, Ge(1), Le(20)]
    attack: Annotated[int, Ge(0), Le(12)] = 0
    bravery: Annotated[int, Ge(0), Le(7)] = 0
    armour: Armour = Armour.NONE
    traits: tuple[Trait, ...] = ()
    move: int = 6
    range: int = 0
    count: Annotated[int, Ge(1), Le(12)] = 1


class Contact(Enum):
    """What fills a figure's capacity (MU-2)."""

    RESISTANCE = "resistance"
    HEADCOUNT = "headcount"


class Support(Enum):
    """What a group's supporters give it (MU-3)."""

    ONE_DIE = "one_die"
    PER_PAIR = "per_pair"


class PushBack(Enum):
    """When a loser is pushed back and struck (MU-7)."""

    ON_FAILURE = "on_failure"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Options:
    contact: Contact = Contact.RESISTANCE
    support: Support = Support.ONE_DIE
    push_back: PushBack = PushBack.ON_FAILURE

    def bulk(self, sheet: Sheet) -> int:
        """How much of an opponent's capacity the figure takes up."""
        return sheet.resistance if self.contact is Contact.RESISTANCE else 1

    def support_dice(self, supporters: int) -> int:
        return min(supporters, 1) if self.support is Support.ONE_DIE else supporters // 2


@dataclass(frozen=True, slots=True)
class Rules:
    options: Options = Options()


def capacity(sheet: Sheet) -> int:
    return 2 * sheet.resistance
