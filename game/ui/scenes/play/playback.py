"""Plays the script on the board, the tray and the panels. `state` is all that the screen may show."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame

from game.core.state import State
from game.core.table import Event
from game.match import presenting
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.dice import DiceTray
from game.ui.dice.tumble import bake_all
from game.ui.hud import Hud
from game.ui.scenes.play.script import Beat, Moment, Script, Walk
from game.ui.sound import Sounds
from game.ui.widgets import Style
from game.view.cues import Announce, Aside, Bill, Deal, Focus, Hold, Lay, Log, Meanwhile, Tempo
from game.view.dice import Send, TrayStep
from game.view.message import Text
from game.view.overlays import Link
from game.view.panels import Slot
from game.view.stage import Effect, Floater, Mark

_LOG_LINES_KEPT = 200
_CARDS_KEPT = 6


@dataclass(slots=True)
class Theatre:
    """What cues are played on. The board and the tray are replaced when the language changes."""

    board: BoardView
    tray: DiceTray
    hud: Hud
    sounds: Sounds
    chores: Iterator[None] = field(default_factory=bake_all)
    """Work that can wait, a few milliseconds for each `next`."""

    def place(self, style: Style) -> None:
        """The board fills the screen, and looks through the gap that the panels leave."""
        self.board.place(pygame.Rect((0, 0), style.size), self.hud.board_focus, style.scale)
        self.tray.place(self.hud.tray_rect, style.scale)

    def work_ahead(self) -> None:
        if not self.board.look_ahead():
            next(self.chores, None)


def tray_for(app: App) -> DiceTray:
    return DiceTray(app.translate, lambda strength: app.sounds.play("dice", strength))


class Playback:
    def __init__(self, theatre: Theatre, state: State) -> None:
        self._theatre = theatre
        self.lines: tuple[Log, ...] = ()
        self.written = 0
        """How many lines there have been, counting those no longer kept."""
        self.bill: Bill | None = None
        self.restart(state)

    def restart(self, state: State) -> None:
        """Drop whatever was still to be played, and show this state."""
        self.state = state.copy()
        self._script = Script(state)
        self._moments: deque[Moment] = deque()
        self._after_walk = self.state
        self._wait = 0.0
        self._tempo = 1.0
        self.laid: tuple[Mark, ...] = ()
        self.dealt: tuple[Slot, ...] = ()
        self._show(0.0)

    def add(self, events: list[Event]) -> None:
        self._script.add(events)

    def write(self, line: Log) -> None:
        self.lines = (*self.lines, line)[-_LOG_LINES_KEPT:]
        self.written += 1

    @property
    def log(self) -> tuple[Text, ...]:
        return tuple(line.text for line in self.lines)

    @property
    def busy(self) -> bool:
        return bool(self._script or self._moments or self._wait > 0 or self._theatre.tray.busy)

    def update(self, seconds: float, *, more_coming: bool) -> None:
        self._wait = max(0.0, self._wait) - seconds
        # The scene gives the tray its usual share of the time.
        self._theatre.tray.update(seconds * (self._tempo - 1))
        while self._wait <= 0 and not self._theatre.tray.busy:
            if not self._play_next(more_coming=more_coming, skipping=False):
                self._wait = 0.0
                break

    def skip(self) -> None:
        """Finish what is playing, up to where the camera turns to something else."""
        theatre = self._theatre
        theatre.hud.dismiss()
        theatre.board.skip()
        while self._moments or not self._script.next_is(Focus, Announce):
            if not self._play_next(more_coming=False, skipping=True):
                break
        theatre.tray.skip()
        theatre.board.mark(self.laid)
        self._wait = 0.0

    def _play_next(self, *, more_coming: bool, skipping: bool) -> bool:
        if self._moments:
            self._step(skipping=skipping)
            return True
        beat = self._script.take(more_coming=more_coming)
        if beat is not None:
            self._theatre.board.mark(self.laid)
            self._play(beat, skipping=skipping)
        return beat is not None

    def _play(self, beat: Beat, *, skipping: bool) -> None:
        board, tray, hud = self._theatre.board, self._theatre.tray, self._theatre.hud
        match beat:
            case Walk(moments, events, asides):
                self._tell(asides)
                self._moments.extend(moments)
                self._after_walk = _advanced(self.state, events)
            case Log():
                self.write(beat)
            case Focus(squares):
                if not board.camera.shows(squares):
                    board.camera.keep_in_view(squares)
            case Bill():
                self.bill = beat
                tray.clear(beat.billing.pools)
            case Hold(seconds, marks) | Announce(_, seconds, marks):
                board.mark((*self.laid, *marks))
                self._wait += seconds / self._tempo
                if isinstance(beat, Announce):
                    hud.announce(beat.banner, seconds / self._tempo)
            case Lay(marks, over):
                self.laid = (*self.laid, *marks) if over else marks
                board.mark(self.laid)
            case Deal(slot):
                self.dealt = (*self.dealt, slot)[-_CARDS_KEPT:] if slot else ()
            case Tempo(pace):
                self._tempo = pace
            case _:
                self._animate(beat, skipping=skipping)

    def _animate(self, beat: Beat, *, skipping: bool) -> None:
        board, tray = self._theatre.board, self._theatre.tray
        match beat:
            case Meanwhile(effect) if isinstance(effect, Floater) or not skipping:
                board.play(effect)
            case Send(figure=figure):
                tray.play(beat, board.piece_centre(figure))
            case _ if isinstance(beat, TrayStep):
                tray.play(beat)
            case _ if isinstance(beat, Effect) and (isinstance(beat, Floater) or not skipping):
                self._wait += board.play(beat)

    def _tell(self, asides: tuple[Aside, ...]) -> None:
        for aside in asides:
            self.write(aside)
        self._theatre.board.mark((*self.laid, *dict.fromkeys(mark for aside in asides for mark in aside.marks)))

    def _step(self, *, skipping: bool) -> None:
        moment = self._moments.popleft()
        self.state = _advanced(self.state, moment.events) if self._moments else self._after_walk
        if skipping and self._moments:
            return
        self._show(0.0 if skipping else moment.seconds / self._tempo)
        self._wait += moment.seconds / self._tempo
        for sound in () if skipping else moment.sounds:
            self._theatre.sounds.play(sound)
        self._follow(moment.movers)

    def _show(self, seconds: float) -> None:
        self.stage = presenting.stage(self.state)
        self._theatre.board.show(self.stage, seconds)
        if melee := next((mark for mark in self.stage.marks if isinstance(mark, Link)), None):
            self._theatre.board.camera.close_in(melee.one.corner)

    def _follow(self, movers: tuple[str, ...]) -> None:
        """The camera follows the players' own figures. To follow a guard would give it away."""
        figures = (self.state.figures[mover] for mover in movers)
        self._theatre.board.camera.keep_in_view(
            figure.square for figure in figures if not presenting.moves_by_itself(self.state, figure)
        )


def _advanced(state: State, events: tuple[Event, ...]) -> State:
    state = state.copy()
    for event in events:
        event.apply(state)
    return state
