"""What a game's past is made of, and how it is played again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from game.core.state import State
from game.core.table import Event
from game.core.tape import Answer, Given, TapeError, TapeRanOut, TapeTable, Toss
from game.match.phases import play_action


class EditKind(Enum):
    CONCEDED = "conceded"
    SKIPPED = "skipped"
    """An activation was given up after an error."""
    TABLE = "table"
    """Something was changed by hand on the free table."""
    RELOADED = "reloaded"
    RESUMED = "resumed"
    """A save's state, which its history no longer leads to."""


@dataclass(frozen=True, slots=True)
class Edit:
    """A change that no rule made, and that therefore carries the state after it."""

    kind: EditKind
    after: State


@dataclass(frozen=True, slots=True)
class Entry:
    """One step of the history: an action, or an edit. An edit's tape is that of the action which it cut short."""

    tape: tuple[Answer, ...] = ()
    deciders: frozenset[str] = frozenset()
    """The seats that answered in person, and not by a standing order."""
    revealed: bool = False
    edit: Edit | None = None

    @property
    def is_final(self) -> bool:
        """What came before was played under other rules, so the game cannot go back there."""
        return self.edit is not None and self.edit.kind in (EditKind.RELOADED, EditKind.RESUMED)


@dataclass(frozen=True, slots=True)
class Retraced:
    before: State
    entry: Entry
    events: tuple[Event, ...]
    """Of an edit, only those of the action that it cut short."""
    after: State


def retrace(start: State, history: Iterable[Entry]) -> Iterator[Retraced]:
    """Play the history again, with no seed and no bot. Raises `TapeError` where it no longer fits."""
    before = start
    for entry in history:
        table = TapeTable(before.copy(), entry.tape, seed=None)
        ended = play_out(table) if entry.tape or not entry.edit else False
        if not entry.edit and not (ended and table.position == len(entry.tape)):
            raise TapeError("the rules no longer ask what this action answered")
        after = entry.edit.after if entry.edit else table.state
        yield Retraced(before, entry, tuple(table.events), after)
        before = after


@dataclass(frozen=True, slots=True)
class Tossed:
    """A roll or a draw whose faces were given, and where they are on its action's tape."""

    toss: Toss
    given: Given
    position: int


def tosses_of(before: State, entry: Entry) -> Iterator[Tossed]:
    for position, answer in enumerate(entry.tape):
        if isinstance(answer, Given):
            try:
                play_action(TapeTable(before.copy(), entry.tape[:position], seed=None))
            except TapeRanOut as pause:
                if isinstance(pause.wanted, Toss):
                    yield Tossed(pause.wanted, answer, position)


def play_out(table: TapeTable) -> bool:
    """Play an action as far as its tape goes, and say whether that was to its end."""
    try:
        play_action(table)
    except TapeRanOut:
        return False
    return True
