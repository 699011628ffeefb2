"""The log of what a match has already played, told again from its history."""

from collections.abc import Iterator

from game.core.setup import Phase
from game.core.state import State
from game.core.table import Event
from game.match.deployment.plan import secret_keeper
from game.match.history import retrace
from game.match.match import Match
from game.match.presenting import narrate
from game.storage.saves.scenarios import is_stand_in
from game.ui.session import Session
from game.view.cues import Log
from game.view.jotter import Jotter
from game.view.message import Tone, Toned, msg

_ACTIONS_TOLD = 60
"""Each is played again to be told, which must not hold up the screen for long."""


def is_public(before: State) -> bool:
    """Whether everyone may watch the action that starts from this state."""
    return before.phase is not Phase.BRIEFING and not secret_keeper(before)


def opening_log(session: Session) -> tuple[Log, ...]:
    """Nothing, for a new game."""
    lines = Chronicle(session.match).before(len(session.match.history))
    if is_stand_in(session.scenario.tiled_map):
        notice = msg("The map is missing or has changed, so plain tiles stand in for it.")
        lines += (Log(Toned(notice, Tone.MUTED), "introduction#saves"),)
    return lines


class Chronicle:
    """For a history that does not change while it is in use."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._told: dict[int, tuple[Log, ...]] = {}

    def events(self, index: int) -> tuple[Event, ...]:
        return next(retrace(self._match.states[index], [self._match.history[index]])).events

    def before(self, index: int) -> tuple[Log, ...]:
        """The last lines written before this entry of the history."""
        return tuple(line for lines in reversed(list(self.back_from(index))) for line in lines)

    def back_from(self, index: int) -> Iterator[tuple[Log, ...]]:
        """The same, an action at a time from the latest."""
        for earlier in reversed(range(max(0, index - _ACTIONS_TOLD), index)):
            if earlier not in self._told:
                self._told[earlier] = tuple(self._tell(earlier))
            yield self._told[earlier]

    def _tell(self, index: int) -> Iterator[Log]:
        state, jotter = self._match.states[index].copy(), Jotter()
        for event in self.events(index) if is_public(state) else ():
            yield from (cue for cue in jotter.gather(narrate(event, state)) if isinstance(cue, Log))
            event.apply(state)
