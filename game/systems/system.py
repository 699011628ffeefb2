"""What a rule system gives the rest of the game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.core.state import Part
from game.core.table import Table
from game.core.tape import Tactics
from game.view.message import Text
from game.view.presenter import Presenter

SheetT = TypeVar("SheetT")
RulesT = TypeVar("RulesT")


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


@dataclass(frozen=True)
class System(Generic[SheetT, RulesT]):
    id: str
    name: str
    sheet: type[SheetT]
    """The schema of the system's keys in a profile."""
    rules: type[RulesT]
    """The schema of its keys at the top of a scenario: dice, cards and options."""
    check_rules: Callable[[RulesT], Iterable[Flaw]]
    check_sheet: Callable[[SheetT, RulesT, bool], Iterable[Flaw]]
    """The last argument says whether the figure is on a scripted side."""
    prepare: Callable[[Mapping[str, SheetT], RulesT], Part]
    """The system's share of the state, from each figure's sheet."""
    open: Callable[[Table, Opening], None]
    act: Callable[[Table], None]
    """Play the next action of the combat, whoever's it is."""
    presenter: Presenter
    tactics: Tactics
    simple_tactics: Tactics
    """Walks to the nearest enemy and attacks it."""
