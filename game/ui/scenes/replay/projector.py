"""Feeds a history to the screen's playback."""

from collections.abc import Iterator
from itertools import islice

from game.match.match import Match
from game.match.presenting import moves_by_itself
from game.ui.scenes.play.chronicle import Chronicle
from game.ui.scenes.play.playback import Playback, Theatre
from game.ui.scenes.replay.reel import Reel
from game.view.cues import Log

_TOLD_A_FRAME = 4


class Projector:
    """`place` is the last stop that has been shown whole."""

    def __init__(self, theatre: Theatre, match: Match) -> None:
        self.reel = Reel(match)
        self.playback = Playback(theatre, match.states[self.reel.first])
        self.place = self.reel.first
        self.actor: str | None = None
        """The figure that a player is acting with, if any is."""
        self._theatre, self._match, self._chronicle = theatre, match, Chronicle(match)
        self._fed = self._next_stop = self.place
        self._goal: int | None = self.reel.last
        """Where it will pause, or `None` if it has."""
        self._untold: Iterator[tuple[Log, ...]] = iter(())

    @property
    def running(self) -> bool:
        return self._goal is not None

    @property
    def playing(self) -> bool:
        """As opposed to paused, or showing a single step."""
        return self._goal == self.reel.last

    def play_or_pause(self) -> None:
        playing = self.playing
        if self.place == self.reel.last:
            self.seek(self.reel.first)
        self._goal = None if playing else self.reel.last

    def step(self, direction: int) -> None:
        """Forwards, the action is played, or finished at once if it was being stepped through already."""
        if direction < 0:
            self.seek(self.place if self._fed > self.place else self.reel.step(self.place, -1))
        elif self.running and not self.playing:
            self.seek(self.reel.step(self.place, 1))
        else:
            self._goal = self.reel.step(self.place, 1)
            return
        self._goal = None

    def step_round(self, direction: int) -> None:
        self.jump(self.reel.step_round(self.place, direction))

    def jump(self, place: int) -> None:
        """It goes on playing if it was."""
        self.seek(place)
        self._goal = self._goal if self.playing else None

    def seek(self, place: int) -> None:
        theatre, playback, state = self._theatre, self.playback, self._match.states[place]
        self.place = self._fed = self._next_stop = place
        self.actor = None
        theatre.hud.dismiss()
        theatre.tray.skip()
        theatre.tray.clear()
        theatre.board.skip()
        theatre.board.mark(())
        playback.restart(state)
        playback.bill, playback.lines = None, ()
        self._untold = self._chronicle.back_from(place)
        theatre.board.camera.keep_in_view(it.square for it in state.standing() if not moves_by_itself(state, it))

    def update(self, seconds: float) -> None:
        """One entry of the history a frame, as in play. After a jump, the log fills up backwards."""
        for lines in islice(self._untold, _TOLD_A_FRAME):
            self.playback.lines = lines + self.playback.lines
        if self._goal is None:
            return
        if self._fed == self._next_stop and not self.playback.busy:
            self._arrive()
        if self._fed < self._next_stop:
            self._feed()
        self.playback.update(seconds, more_coming=self._fed < self._next_stop)

    def _feed(self) -> None:
        events, figures = self._chronicle.events(self._fed), self._match.states[self._fed].figures
        if self._fed == self.place:
            named = (figures.get(getattr(event, "figure", "")) for event in events)
            deciders = self._match.history[self._fed].deciders
            self.actor = next((figure.id for figure in named if figure and figure.side in deciders), None)
        self.playback.add(list(events))
        self._fed += 1

    def _arrive(self) -> None:
        if any(entry.edit for entry in self._match.history[self.place : self._fed]):
            self.actor = None
            self.playback.restart(self._match.states[self._fed])
        self.place = self._fed
        if self.place == self._goal:
            self._goal = None
        else:
            self._next_stop = self.reel.step(self.place, 1)
