"""Remembers where each person last decided, so that they can catch up on the rest."""

from dataclasses import dataclass
from typing import TypeAlias

from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.playback import Playback
from game.ui.session import Seating
from game.view.cues import Log
from game.view.recap import Change, changes
from game.view.stage import Stage

_Person: TypeAlias = tuple[str, int | None]
"""A side, and which of the people who share it."""


@dataclass(frozen=True, slots=True)
class _Bookmark:
    written: int
    stage: Stage


class Recap:
    """It is that of the last person to be asked, and empty until somebody has decided something."""

    def __init__(self, playback: Playback, seating: Seating) -> None:
        self._playback, self._seating = playback, seating
        self._people: list[_Person] = []
        self.forget()

    def forget(self) -> None:
        """Start afresh from the present picture, since an earlier one may have been somebody's secret."""
        self._start = self._now
        self._bookmarks: dict[_Person, _Bookmark] = {}

    def turn_to(self, controls: Controls) -> None:
        state, seat = controls.request.state, controls.request.seat
        in_hand = controls.selected or (controls.menu.figure,)
        own = [figure for figure in in_hand if figure and state.figures[figure].side == seat]
        shared = own or [figure.id for figure in state.standing(seat)]
        self._people = [(seat, self._seating.person_playing(state, figure)) for figure in shared] or [(seat, None)]

    def note_decision(self) -> None:
        self._bookmarks |= dict.fromkeys(self._people, self._now)

    @property
    def lines(self) -> tuple[Log, ...]:
        count = self._playback.written - self._since.written
        return self._playback.lines[-count:] if count else ()

    @property
    def changes(self) -> tuple[Change, ...]:
        return changes(self._since.stage, self._playback.stage, self._playback.state)

    @property
    def _now(self) -> _Bookmark:
        return _Bookmark(self._playback.written, self._playback.stage)

    @property
    def _since(self) -> _Bookmark:
        return self._bookmarks.get(self._people[0], self._start) if self._bookmarks else self._now
