"""How a monster accounts for its choice of target (MC-6)."""

from dataclasses import dataclass
from enum import Enum

from game.systems.monster_cards.sheet import Criterion


class Scope(Enum):
    """Which heroes a monster is choosing among."""

    IN_REACH = "in_reach"
    """A melee monster starts with those that it can walk up to."""
    WHOLE_BOARD = "whole_board"
    """A ranged monster starts here, and any monster comes here when its first scope is empty."""
    IN_SIGHT = "in_sight"
    """A ranged monster starts here under the simple option (MC-3)."""
    SHOOTABLE = "shootable"
    """After its move, for a ranged monster that cannot shoot its first target."""


class Bar(Enum):
    """What rules a hero out before the card is read."""

    OUT_OF_REACH = "out_of_reach"
    OUT_OF_RANGE = "out_of_range"
    OUT_OF_SIGHT = "out_of_sight"
    TAUNTED = "taunted"
    """Another hero has taunted the monster."""


@dataclass(frozen=True, slots=True)
class Verdict:
    hero: str
    dropped: Bar | Criterion | None = None
    """The bar, or the criterion by which another hero suits better. `None` if the hero is kept."""
    value: int | None = None
    """What the last criterion applied to this hero read: life, defence dice, squares or cards.

    For the last to hurt, 0 is the latest, 1 the one before, and `None` a hero who never hurt the monster.
    """


@dataclass(frozen=True, slots=True)
class Sifting:
    """One verdict for each conscious hero."""

    scope: Scope
    criteria: tuple[Criterion, ...]
    """Those that were applied, in order: a later one only serves in a tie. The first is always there."""
    verdicts: tuple[Verdict, ...]

    @property
    def kept(self) -> tuple[str, ...]:
        """Several are a tie, which the players settle."""
        return tuple(verdict.hero for verdict in self.verdicts if verdict.dropped is None)
