"""Nephilim's share of the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from game.core.figures import Figure
from game.core.geometry import Facing, Square
from game.core.state import Part, State
from game.systems.nephilim.d100 import Reading
from game.systems.nephilim.exchange import Exchange
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Attack, Combination, Roller
from game.systems.nephilim.results import Result
from game.systems.nephilim.sheet import Rules, ScenarioKeys, Sheet


class Tier(Enum):
    """In the order in which they act."""

    SAPIENCE = "sapience"
    SUN = "sun"
    SPELL = "spell"
    AIMED = "aimed"
    INITIATIVE = "initiative"


@dataclass(frozen=True, slots=True)
class Group:
    """Fighters who act simultaneously, or one alone."""

    tier: Tier
    figures: tuple[str, ...]
    initiative: int = 0
    """0 in the first four tiers."""


@dataclass(frozen=True, slots=True)
class Turn:
    figure: str
    combination: Combination = Combination.OPEN
    spent: float = 0.0
    """Metres of its move, on steps, doors and standing up."""
    travelled: float = 0.0
    """Those spent on going somewhere, which make it a moving target (NE-16)."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """One blow or shot of an attack."""

    attacker: str
    attack: Attack
    target: str
    shot: int = 0
    spread: int = 0
    """The penalty for several targets."""
    counter: bool = False


@dataclass
class Battle(Part):
    fighters: dict[str, Fighter]
    rules: Rules
    ambushers: str | None = None
    priority: tuple[str, ...] = ()
    """Those who have paid to act first in this round."""
    order: tuple[Group, ...] | None = None
    """`None` until the round's order is settled."""
    groups_opened: int = 0
    stood: dict[str, Square] = field(default_factory=dict)
    """Where the members of a simultaneous group were when it began. Empty outside one."""
    faced: dict[str, Facing] = field(default_factory=dict)
    """Which way they faced then. Empty unless the group holds enemies."""
    pending: tuple[Result, ...] = ()
    """What applies once the group has acted."""
    next_round: tuple[Result, ...] = ()
    """The effects of the spells cast in a round of simplified combat."""
    turn: Turn | None = None
    attempt: Attempt | None = None
    exchange: Exchange | None = None
    readings: tuple[Reading, ...] = ()
    """Those of the exchange under way: the attack's, then the defence's."""
    attacker_penalty: int = 0
    harm: Result | None = None
    """The `Harm` that is being absorbed."""

    @property
    def group(self) -> Group | None:
        return self.order[self.groups_opened - 1] if self.order and self.groups_opened else None


def prepare(sheets: Mapping[str, Sheet], keys: ScenarioKeys) -> Battle:
    return Battle({name: Fighter.fresh(sheet) for name, sheet in sheets.items()}, keys.options)


def fighter_of(state: State, figure: Figure) -> Fighter:
    return state.part(Battle).fighters[figure.id]


def rules_of(state: State) -> Rules:
    return state.part(Battle).rules


def turn_of(state: State, figure: Figure) -> Turn:
    """Its turn so far, or a fresh one if it is not the fighter that is acting."""
    turn = state.part(Battle).turn
    return turn if turn and turn.figure == figure.id else Turn(figure.id)


def roller_of(state: State, figure: Figure) -> Roller:
    return Roller(figure.id, figure.side, state.is_scripted(figure))


def captive_of(state: State, holder: Figure) -> Figure | None:
    return next((it for it in state.standing() if fighter_of(state, it).held_by == holder.id), None)
