"""Plays an edit on the board and the tray. The state is shown, and the log written, only once the dice have landed."""

from collections import deque

from game.core.state import State
from game.match.free_table import sights
from game.match.free_table.tabletop import Change
from game.ui.scenes.play.playback import Theatre
from game.view.cues import Bill, Cue, Focus, Log, Meanwhile, Sound
from game.view.dice import TrayStep
from game.view.stage import Effect

_LOG_LINES_KEPT = 200
_GLIDE_SECONDS = 0.16


class Player:
    def __init__(self, theatre: Theatre, state: State) -> None:
        self._theatre = theatre
        self._cues: deque[Cue] = deque()
        self._change: Change | None = None
        self._wait = 0.0
        self.lines: tuple[Log, ...] = ()
        self.bill: Bill | None = None
        """The heading of the dice that lie in the tray."""
        self.show(state)

    @property
    def busy(self) -> bool:
        return self._change is not None

    def show(self, state: State, seconds: float = 0.0) -> None:
        self.state, self.stage = state, sights.stage(state)
        self._theatre.board.show(self.stage, seconds)

    def write(self, *lines: Log) -> None:
        self.lines = (*self.lines, *lines)[-_LOG_LINES_KEPT:]

    def play(self, change: Change) -> None:
        self.skip()
        self._change, self._cues = change, deque(change.cues)
        self.update(0.0)

    def update(self, seconds: float) -> None:
        self._wait = max(0.0, self._wait - seconds)
        while self._change and not (self._wait or self._theatre.tray.busy):
            if self._cues:
                self._play(self._cues.popleft())
            else:
                change, self._change = self._change, None
                self.show(change.state, _GLIDE_SECONDS)
                self.write(*change.lines)

    def skip(self) -> None:
        while self._change:
            self._theatre.tray.skip()
            self._theatre.board.skip()
            self.update(self._wait)

    def _play(self, cue: Cue) -> None:
        board, tray = self._theatre.board, self._theatre.tray
        match cue:
            case Sound(name):
                self._theatre.sounds.play(name)
            case Focus(squares):
                board.camera.keep_in_view(squares)
            case Bill():
                self.bill = cue
            case Meanwhile(effect):
                board.play(effect)
            case _ if isinstance(cue, TrayStep):
                tray.play(cue)
            case _ if isinstance(cue, Effect):
                self._wait += board.play(cue)
