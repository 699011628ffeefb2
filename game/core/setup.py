"""The part of a scenario that stays the same from the first round to the last."""

from dataclasses import dataclass, field
from enum import Enum

from game.core.board import Board
from game.core.codec import Variant
from game.core.difficulty import Difficulty
from game.core.geometry import Square
from game.core.words import Words


class Phase(Enum):
    BRIEFING = "briefing"
    POSTS = "posts"
    DEPLOYMENT = "deployment"
    INFILTRATION = "infiltration"
    ALARM = "alarm"
    COMBAT = "combat"
    RESULT = "result"


class Weight(Enum):
    """How much an objective counts towards victory."""

    REQUIRED = "required"
    DECISIVE = "decisive"
    """Wins by itself."""
    OPTIONAL = "optional"


@dataclass(frozen=True, slots=True)
class Objective(Variant):
    """The kinds are in `objectives`."""

    weight: Weight = field(default=Weight.REQUIRED, kw_only=True)
    text: Words = field(default=Words(), kw_only=True)


@dataclass(frozen=True, slots=True)
class Side:
    id: str
    name: Words
    scripted: bool = False
    objectives: tuple[Objective, ...] = ()


@dataclass(frozen=True, slots=True)
class Look:
    """How a figure is named and drawn."""

    name: Words
    role: Words = field(default_factory=Words)
    icon: str = "hood"
    colour: str | None = None
    image: str | None = None
    group: Words = field(default_factory=Words)
    """The name of its group, if it is in one."""


@dataclass(frozen=True, slots=True)
class Item:
    name: Words
    icon: str = "swap-bag"
    treasure: bool = False
    heals: int = 0


@dataclass(frozen=True, slots=True)
class Setup:
    system: str
    board: Board
    sides: dict[str, Side]
    looks: dict[str, Look]
    round_limit: int
    winner_at_limit: str | None = None
    starts_in: Phase = Phase.COMBAT
    items: dict[str, Item] = field(default_factory=dict)
    loot: tuple[str, ...] = ()
    """Items dealt at random among the chests."""
    exits: frozenset[Square] = frozenset()
    zones: dict[str, frozenset[Square]] = field(default_factory=dict)
    difficulty: Difficulty = Difficulty.NORMAL
