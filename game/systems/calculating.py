"""What a rule system gives the calculator, beyond its duels. `DuelT` is the system's own kind of `Duel`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.events import Rolled
from game.core.table import Event, Table
from game.view.dice import Handful, TrayStep, Verdict
from game.view.message import Text, Tone, msg, nmsg

DuelT = TypeVar("DuelT")


class Way(NamedTuple):
    """An attack or a defence: a row or a column of the calculator's table."""

    name: Text
    apply: Callable[[Any], Any]
    """Gives the duel in which it is made."""


class Referee(Table, Protocol):
    """The table on which a round is played, and which keeps its account."""

    def say(self, text: Text) -> None: ...

    def has_seen(self, event: Event) -> bool:
        """Whether it came in the attack that was last declared."""

    def declare(self, duel: Any) -> None:
        """The rolls and events that follow are those of this duel's attack."""


@dataclass(frozen=True)
class Calculating(Generic[DuelT]):
    example: str
    """The bundled duel that the calculator starts from."""
    attacks: Callable[[DuelT], Sequence[Way]]
    defences: Callable[[DuelT], Sequence[Way]]
    play_round: Callable[[Referee, DuelT], None]
    handful: Callable[[Rolled, DuelT], Handful]
    stage: Callable[[Event, Sequence[Event], DuelT], list[TrayStep]]
    """What the tray does for an event, given the earlier ones of its attack."""
    refusal: Callable[[DuelT], Text | None] = lambda _: None
    """Why an attack and a defence do not go together, if the system can say more than its duels' check."""
    has_house_rules: bool = False
    """Whether any of the system's own keys of a scenario bears on a duel."""


def situated(name: Text, **situation: object) -> Way:
    """The way that sets these keys of the situation."""

    def apply(duel: Any) -> Any:
        return replace(duel, terms=replace(duel.terms, situation=replace(duel.terms.situation, **situation)))

    return Way(name, apply)


def damage_verdict(damage: int, *, beneath: bool = False) -> Verdict:
    text = nmsg("{n} damage", "{n} damage", damage) if damage else msg("No damage")
    return Verdict(text, Tone.ACCENT if damage else Tone.MUTED, beneath)
