"""Giving up an activation that the rules cannot play."""

from contextlib import suppress
from dataclasses import dataclass

from game.core.setup import Phase
from game.core.state import State
from game.core.table import Event, Forfeit
from game.core.tape import TapeTable
from game.match.match import Match
from game.match.phases import play_action
from game.stealth import phase as infiltration
from game.systems.registry import SYSTEMS


@dataclass(frozen=True, slots=True)
class Skip:
    side: str
    after: State


def skip_of(match: Match) -> Skip | None:
    """The game without the activation under way, or without the one that its action opens, if there is either."""
    table = _Opener(match)
    if not match.over and not _forfeit(table.state):
        with suppress(Exception):  # This is the action that has just failed, and it may well fail again.
            play_action(table)
    if forfeit := _forfeit(table.state):
        forfeit.event.apply(table.state)
        return Skip(forfeit.side, table.state)
    return None


def acting_side(state: State) -> str | None:
    """Whose activation is under way."""
    forfeit = _forfeit(state)
    return forfeit.side if forfeit else None


class _Opened(Exception):  # noqa: N818 (no error)
    pass


class _Opener(TapeTable):
    """Plays the current action only until somebody's activation is under way."""

    def __init__(self, match: Match) -> None:
        super().__init__(match.checkpoint.copy(), match.snapshot.tape, match.seed, lambda request: request.default)

    def emit(self, event: Event) -> None:
        super().emit(event)
        if _forfeit(self.state):
            raise _Opened


def _forfeit(state: State) -> Forfeit | None:
    if state.between_rounds:
        return None
    if state.phase is Phase.INFILTRATION:
        return infiltration.forfeit(state)
    return SYSTEMS[state.setup.system].forfeit(state) if state.phase is Phase.COMBAT else None
