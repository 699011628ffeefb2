"""A hero, a monster and their cards, as a designer writes them."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.words import Words

Count: TypeAlias = Annotated[int, Ge(0), Le(12)]
Some: TypeAlias = Annotated[int, Ge(1), Le(12)]
Change: TypeAlias = Annotated[int, Ge(-6), Le(6)]
Icon: TypeAlias = Annotated[str, "icon"]


@dataclass(frozen=True, slots=True)
class Strike:
    """The hero's own attack on one enemy, with changes. With none, it is the plain attack (MC-8)."""

    dice: Change = 0
    range: Count = 0
    """0 keeps the hero's own range."""
    flank: Count = 0
    """More dice when an ally is in contact with the target."""
    pierce: Count = 0
    """Defence dice that the target loses."""
    push: Count = 0
    """Squares, straight away from the hero, whatever the dice say (MC-14)."""
    sweep: bool = False
    """It is aimed at nobody, and strikes every enemy in contact."""


@dataclass(frozen=True, slots=True)
class Heal:
    """On the hero or an ally, conscious or not, in range and sight."""

    life: Some
    range: Count = 1


@dataclass(frozen=True, slots=True)
class Shield:
    """Defence dice for an ally in range and sight, until the players' next turn."""

    dice: Some
    range: Some = 1


@dataclass(frozen=True, slots=True)
class Trap:
    """Laid on a free square in range and sight. It hurts the first enemy to enter, and stops it (MC-15)."""

    damage: Count
    range: Some = 1


@dataclass(frozen=True, slots=True)
class Bomb:
    """A blast that attacks friend and foe. It deviates unless a d6 shows `needs` or more (MC-16)."""

    dice: Some
    range: Some = 5
    radius: Annotated[float, Ge(0.5), Le(4)] = 1.5
    needs: Annotated[int, Ge(1), Le(6)] = 3
    deviation: Some = 2


Effect: TypeAlias = Strike | Heal | Shield | Trap | Bomb


@dataclass(frozen=True, slots=True)
class Card:
    """One of a hero's cards: at most one effect, then any of the riders, which need no target."""

    name: Words
    icon: Icon = "broadsword"
    copies: Some = 1

    strike: Strike | None = None
    heal: Heal | None = None
    shield: Shield | None = None
    trap: Trap | None = None
    bomb: Bomb | None = None

    dash: Count = 0
    """More squares to move in this turn."""
    guard: Count = 0
    """Defence dice for the hero itself, until the players' next turn."""
    taunt: Count = 0
    """The monsters within this distance prefer the hero to any other, until the players' next turn (MC-13)."""
    draw: Count = 0
    quick: bool = False
    """Played for its effect, it is not one of the turn's two cards."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in (self.strike, self.heal, self.shield, self.trap, self.bomb) if effect)

    @property
    def effect(self) -> Effect | None:
        return next(iter(self.effects), None)


@dataclass(frozen=True, slots=True)
class Sheet:
    life: Annotated[int, Ge(1), Le(999)]
    speed: Count
    attack: Some
    defence: Count = 0
    range: Some = 1
    """1 fights in contact. A monster with more is a ranged monster."""
    cone: bool = False
    """For a ranged monster: its attack is a cone, as long as its range (MC-17)."""
    deck: Annotated[tuple[Card, ...], MaxLen(30)] = ()
    """A hero's."""

    @property
    def ranged(self) -> bool:
        return self.range > 1


class Criterion(Enum):
    """How a monster's card tells one hero from another (MC-10)."""

    LOWEST_LIFE = "lowest_life"
    HIGHEST_LIFE = "highest_life"
    LOWEST_DEFENCE = "lowest_defence"
    NEAREST = "nearest"
    FARTHEST = "farthest"
    MOST_CARDS = "most_cards"
    LAST_TO_HURT = "last_to_hurt"


@dataclass(frozen=True, slots=True)
class MonsterCard:
    target: Annotated[tuple[Criterion, ...], MinLen(1), MaxLen(3)]
    """Each criterion settles the ties that the one before it leaves."""
    name: Words = Words()
    """A card with no name goes by its first criterion."""
    icon: Icon | None = None
    """Likewise."""
    copies: Some = 1
    speed: Change = 0
    attack: Change = 0
    range: Change = 0
    """Only for ranged monsters."""


class Targeting(Enum):
    """How a ranged monster picks its target (MC-3)."""

    FULL = "full"
    SIMPLE = "simple"


@dataclass(frozen=True, slots=True)
class Options:
    ranged_targeting: Targeting = Targeting.FULL


@dataclass(frozen=True, slots=True)
class Rules:
    monster_deck: Annotated[tuple[MonsterCard, ...], MinLen(1), MaxLen(30)] = tuple(
        MonsterCard((criterion,)) for criterion in Criterion
    )
    options: Options = Options()
