"""What a rule system gives the rest of the game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.state import Part, State
from game.core.table import Event, Forfeit, Option, Table
from game.core.tape import Request, Tactics
from game.systems.by_hand import ByHand
from game.systems.calculating import Calculating
from game.systems.keys import NoKeys
from game.view.message import Text, msg
from game.view.presenter import Presenter

SheetT = TypeVar("SheetT")
RulesT = TypeVar("RulesT")
TermsT = TypeVar("TermsT")

ATTACKER, DEFENDER = "attacker", "defender"
"""The ids of a duel's two figures, which are also their keys in its file."""


@dataclass(frozen=True, slots=True)
class Opening:
    """How the combat starts. The board and the figures are in the state."""

    ambushers: str | None = None
    """The side whose figures all act before any other in the first round."""


@dataclass(frozen=True, slots=True)
class Flaw:
    """A mistake in a sheet or in the rules, at a route of keys and indexes."""

    route: tuple[str | int, ...]
    cause: Text
    remedy: Text

    def under(self, key: str) -> "Flaw":
        return Flaw((key, *self.route), self.cause, self.remedy)


@dataclass(frozen=True)
class Duel(Generic[SheetT, RulesT, TermsT]):
    """One attack with no board: two sheets and a situation."""

    attacker: SheetT
    defender: SheetT
    rules: RulesT
    terms: TermsT
    names: Mapping[str, Text]
    """Those of `ATTACKER` and `DEFENDER`."""

    def flaws_of_sheets(self, check_sheet: Callable[[SheetT, RulesT, bool], Iterable[Flaw]]) -> Iterator[Flaw]:
        """Both are checked as a player's figure would be."""
        for role, sheet in ((ATTACKER, self.attacker), (DEFENDER, self.defender)):
            yield from (flaw.under(role) for flaw in check_sheet(sheet, self.rules, False))


class Toll(NamedTuple):
    """The damage that each side of a duel suffers, not capped by its life."""

    defender: int
    attacker: int = 0


@dataclass(frozen=True)
class Duelling(Generic[SheetT, RulesT, TermsT]):
    terms: type[TermsT]
    """The schema of a duel's own keys, such as `attack` and `situation`."""
    check: Callable[[Duel[SheetT, RulesT, TermsT]], Iterable[Flaw]]
    """Everything that would keep the duel from being fought, in its sheets too. Routes start at the top of the file."""
    fight: Callable[[Table, Duel[SheetT, RulesT, TermsT]], Toll]
    """Runs the board's own rules. The table has no state, and gives every question its default."""
    tell: Callable[[Event, Duel[SheetT, RulesT, TermsT]], Text | None]
    """The event in words, if it needs any."""


_NO_ATTACK = Flaw(("system",), msg("This system has no rules for an attack."), msg("Name a rule system."))
_NO_DUELS = Duelling[Any, Any, Any](NoKeys, lambda _: (_NO_ATTACK,), lambda *_: Toll(0), lambda *_: None)


def _take_the_default(request: Request) -> tuple[Option, ...]:
    return (request.default,)


@dataclass(frozen=True)
class System(Generic[SheetT, RulesT]):
    """`docs/add-a-system.md` builds one from the fields that have no default."""

    id: str
    name: Text
    sheet: type[SheetT]
    """The schema of the system's keys in a profile."""
    rules: type[RulesT]
    """The schema of its keys at the top of a scenario: dice, cards and options."""
    prepare: Callable[[Mapping[str, SheetT], RulesT], Part]
    """The system's share of the state, from each figure's sheet."""
    act: Callable[[Table], None]
    """Play the next action of the combat, whoever's it is."""
    presenter: Presenter
    check_rules: Callable[[RulesT], Iterable[Flaw]] = lambda _: ()
    check_sheet: Callable[[SheetT, RulesT, bool], Iterable[Flaw]] = lambda *_: ()
    """The last argument says whether the figure is on a scripted side."""
    open: Callable[[Table, Opening], None] = lambda *_: None
    tactics: Tactics = _take_the_default
    simple_tactics: Tactics = _take_the_default
    """Walks to the nearest enemy and attacks it."""
    by_hand: ByHand[Any, RulesT] = field(default_factory=ByHand)
    forfeit: Callable[[State], Forfeit | None] = lambda _: None
    """How to give up the activation under way, if there is one, when an error keeps it from being played."""
    duelling: Duelling[SheetT, RulesT, Any] = _NO_DUELS
    calculating: Calculating[Duel[SheetT, RulesT, Any]] | None = None
    """Without it, the calculator does not offer the system."""
    has_rules: bool = True
    """Without any, a game is played by hand on the free table, and never by bots."""
