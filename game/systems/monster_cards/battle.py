"""The system's share of the state. A card is known by its index in its deck, which its copies share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import Part, State
from game.systems.monster_cards.sheet import Card, MonsterCard, Rules, Sheet

HAND_SIZE = 4
PLAYS = 2


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    life: int
    done: bool = False
    """Whether it has had its turn in this round."""

    pile: tuple[int, ...] = ()
    """The cards that a hero has still to draw, in no order."""
    hand: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    """They join the discards when the players' next turn begins, so that no card is played twice in a turn."""
    discards: tuple[int, ...] = ()
    moves: int = 0
    """Squares left to move."""
    plays: int = 0
    """Cards left to play."""
    shield: int = 0
    """Defence dice that last until the players' next turn."""

    taunted_by: str | None = None
    hurt_by: tuple[str, ...] = ()
    """Those who have hurt it, each once, the latest first."""

    @property
    def defence(self) -> int:
        return self.sheet.defence + self.shield


@dataclass(frozen=True, slots=True)
class Snare:
    """A trap on the board."""

    owner: str
    damage: int


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack on one figure, in dice. `attack` and `defence` are the totals, and the rest says what went in them."""

    attacker: str
    defender: str
    attack: int
    defence: int
    card: int = 0
    """What the card adds to the attack, or takes from it."""
    flank: int = 0
    height: int = 0
    shield: int = 0
    cover: int = 0
    pierce: int = 0
    """Taken from the defence."""
    braced: int = 0
    """The die that a discarded card adds to the defence."""


@dataclass
class Battle(Part):
    rules: Rules
    fighters: dict[str, Fighter]
    pile: tuple[int, ...]
    """The monsters' cards still to be drawn, in no order. All the others are discarded."""
    snares: dict[Square, Snare] = field(default_factory=dict)
    ambushers: str | None = None
    """Until the players' first turn begins."""
    active: str | None = None
    """The monster that is acting."""
    card: int | None = None
    """The card that it drew."""
    blows: tuple[Blow, ...] = ()
    """Those of the attack that is being resolved."""
    shared: bool = False
    """Whether that attack began with several."""


def every_copy(deck: Iterable[Card | MonsterCard]) -> tuple[int, ...]:
    return tuple(index for index, card in enumerate(deck) for _ in range(card.copies))


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    """The cards, less one copy of that one."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def prepare(sheets: Mapping[str, Sheet], rules: Rules) -> Battle:
    fighters = {name: Fighter(sheet, sheet.life, pile=every_copy(sheet.deck)) for name, sheet in sheets.items()}
    return Battle(rules, fighters, every_copy(rules.monster_deck))


def heroes_to_play(state: State) -> list[Figure]:
    """It is the players' turn for as long as there are any."""
    fighters = state.part(Battle).fighters
    return [it for it in state.standing() if not state.is_scripted(it) and not fighters[it.id].done]


def queue(state: State) -> list[Figure]:
    """The monsters that have yet to act in this round, in their order (MC-5)."""
    fighters = state.part(Battle).fighters
    return [it for it in state.standing() if state.is_scripted(it) and not fighters[it.id].done]
