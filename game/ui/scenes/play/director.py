"""Runs the match, has what happened played, and hands each question to its seat."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.bots.players import Player, decide
from game.core.table import Event, Option
from game.core.tape import Faces, Request, Toss
from game.ui.app import App
from game.ui.input import Device
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.curtain import play_unseen
from game.ui.scenes.play.dashboard import Dashboard
from game.ui.scenes.play.playback import Playback, Theatre
from game.ui.scenes.play.pointer import Pointer
from game.ui.scenes.play.recap import Recap
from game.ui.session import Session
from game.view.cues import Log
from game.view.menu import Deed
from game.view.message import Tone, Toned, msg
from game.view.stage import Ring

_PROMPT_SQUARES, _TABLE_SQUARES = 2, 4
"""About how much of the board a question hides, and one whose answers make a table."""


class Stall(Enum):
    """Who has been called and has not come back, which after an error tells whose it was."""

    RULES = auto()
    BOT = auto()


class Director:
    """`controls` is set while a person is being asked. `pinned` is a figure whose card was asked for."""

    def __init__(self, app: App, session: Session, theatre: Theatre) -> None:
        self.app, self.session, self.theatre = app, session, theatre
        self._match = match = session.match
        play_unseen(session)
        self.playback = Playback(theatre, match.present)
        self.pointer = Pointer(theatre)
        self.dashboard = Dashboard(theatre.hud, session)
        self.recap = Recap(self.playback, session.seating)
        self.controls: Controls | None = None
        self.pinned: str | None = None
        self.stall: Stall | None = None
        self._selected: tuple[str, ...] = ()
        self._last_asked: tuple[str | None, int] | None = None
        """The figure of the last question, and its round."""
        self._put_off: set[tuple[str, Enum, int]] = set()

    @property
    def is_waiting(self) -> bool:
        """Whether the rules can go no further without an answer."""
        request = self._match.request
        return (
            self._match.over
            or self._match.toss is not None
            or (request is not None and (request.seat, request.why.topic) not in self._match.standing_orders)
        )

    @property
    def by_touch(self) -> bool:
        return self.app.prompts.device is Device.TOUCH

    @property
    def figure_in_hand(self) -> str | None:
        return self.controls.menu.figure if self.controls else None

    def run_rules(self) -> None:
        """One action a frame, so that a whole side's turn never lands in one."""
        if not self.is_waiting:
            self.answer(())
        if self.app.thinker and any(player is not Player.HUMAN for player in self.session.seating.players.values()):
            self.app.thinker.wake()
            if self.is_waiting and not self._asks_a_person:
                self._bots_answers()  # It thinks while the last action is still being shown.

    def hand_over(self) -> None:
        if (request := self._match.request) and _in_its_round(request) in self._put_off:
            self.answer((request.default,))
        elif self._asks_a_person:
            self._open_controls()
        elif answers := self._bots_answers():
            self.answer(answers)

    def answer(self, answers: tuple[Option, ...]) -> None:
        if self.controls:
            self.recap.turn_to(self.controls)
            self.recap.note_decision()
            self.pointer.note_answer()
            self.dashboard.close(self.controls)
            self._selected, self.controls = self.controls.selected or self._selected, None
            self.theatre.board.mark(self.playback.laid)
        self._play(partial(self._match.advance, *answers))

    def put_off(self, request: Request) -> None:
        """Give the default answer, now and to the same question for the rest of the round."""
        self._put_off.add(_in_its_round(request))
        self.answer((request.default,))

    def give(self, faces: Faces) -> None:
        self._play(partial(self._match.give, faces))

    def undo(self) -> None:
        self._match.undo()
        self.restart(Log(Toned(msg("The last action is taken back."), Tone.MUTED), "introduction#undo"))

    def restart(self, line: Log) -> None:
        """Drop all that was being played or asked, show the match as it now stands, and say why."""
        self._selected = self.controls.selected if self.controls else self._selected
        self.controls = self.stall = self.playback.bill = None
        self._put_off.clear()
        self.theatre.tray.clear()
        self.theatre.board.mark(())
        self.playback.restart(self._match.present)
        self.playback.write(line)
        self.recap.note_decision()

    def inspect(self, figure: str) -> None:
        self.theatre.board.camera.keep_in_view([self.playback.state.figures[figure].square])
        self.pinned = figure
        if self.controls and self.controls.select(figure):
            self.look_at_decision(self.controls)

    def look_at_decision(self, controls: Controls) -> None:
        self.pinned = None
        marks = controls.menu.marks
        figures = [controls.request.state.figures[controls.menu.figure].square] if controls.menu.figure else []
        squares = figures + [mark.square for mark in marks if isinstance(mark, Ring)]
        hidden = _TABLE_SQUARES if controls.menu.is_a_table else _PROMPT_SQUARES
        below = [square.moved(0, hidden) for square in squares if controls.menu.question]
        # The targets come into view only as far as that leaves room for the figure itself.
        self.theatre.board.camera.keep_in_view(mark.square for mark in controls.marks if isinstance(mark, Ring))
        self.theatre.board.camera.keep_in_view(squares + below)
        self.theatre.board.camera.keep_in_view(figures + below[: len(figures)])

    def look_at_toss(self, toss: Toss) -> None:
        """Keep those whom the roll is about above the pad."""
        names = (name for name in (toss.why.target, toss.why.figure) if name)
        squares = [piece.square for name in names for piece in self.playback.stage.pieces if piece.id == name]
        self.theatre.board.camera.keep_in_view(squares + [square.moved(0, _TABLE_SQUARES) for square in squares])

    def follow_the_mouse(self, controls: Controls) -> None:
        if point := self.pointer.point:
            controls.turn_to(point)

    def preview(self, controls: Controls) -> Deed | None:
        """Of what is pointed at. A pointer left on the button that ended a turn does not mean to end the next."""
        hovered, main = self.theatre.hud.hovered, controls.menu.main
        is_stale = self.pointer.is_idle and main and hovered == main.slot.key
        return controls.preview(self.pointer.square, None if is_stale else hovered)

    def settle(self) -> None:
        """Play up to the first question at once, as for a screenshot."""
        while not self.is_waiting or self.playback.busy:
            self.run_rules()
            self.playback.update(1.0, more_coming=not self.is_waiting)
            self.playback.skip()
        if self._asks_a_person:
            self._open_controls()

    @property
    def _asks_a_person(self) -> bool:
        request = self._match.request
        return request is not None and self.session.seating.players.get(request.seat) is Player.HUMAN

    def _bots_answers(self) -> tuple[Option, ...] | None:
        """`None` until it has made up its mind."""
        request, thinker = self._match.request, self.app.thinker
        if request is None:
            return None
        player = self.session.seating.players.get(request.seat, Player.BOT)
        self.stall = Stall.BOT
        answers = (thinker.answers if thinker else decide)(player, self._match, request)
        self.stall = None
        return answers

    def _play(self, move: Callable[[], list[Event]]) -> None:
        self.stall = Stall.RULES
        events = move()
        self.stall = None
        self.playback.add(events)

    def _open_controls(self) -> None:
        if request := self._match.request:
            self.controls = Controls(
                request, self._match.peek, self._selected, self.answer, self.theatre.hud.flash, self.look_at_decision
            )
            self.pointer.has_moved = False
            if self.by_touch:
                self.pointer.forget()
            if self._goes_on_in_view(self.controls):
                self.pinned = None
            else:
                self.look_at_decision(self.controls)
            self.dashboard.hand_to(request)

    def _goes_on_in_view(self, controls: Controls) -> bool:
        """The board must not slide between one figure's actions, or a second click on its target would miss."""
        state, menu = controls.request.state, controls.menu
        before, self._last_asked = self._last_asked, (menu.figure, state.round)
        if menu.figure is None or menu.question or before != self._last_asked:
            return False
        return self.theatre.board.camera.shows([state.figures[menu.figure].square])


def _in_its_round(request: Request) -> tuple[str, Enum, int]:
    return request.seat, request.why.topic, request.state.round
