"""A director that lets the tutor run the match, until the steps end."""

from collections.abc import Callable

from game.core.table import Event, Option
from game.match.lessons.rehearsal import tutor_for
from game.match.lessons.steps import Panel
from game.ui.app import App
from game.ui.scenes.play.director import Director
from game.ui.scenes.play.playback import Theatre
from game.ui.session import Session
from game.view.cues import Log
from game.view.message import Text, Tone, Toned, msg


class LessonDirector(Director):
    """`refuse` is called in place of any order but the step's own."""

    def __init__(self, app: App, session: Session, theatre: Theatre, refuse: Callable[[], object]) -> None:
        scenario = session.scenario
        self.tutor = tutor_for(scenario.lesson, scenario.start, scenario.pupils, session.match)
        self._refuse = refuse
        super().__init__(app, session, theatre)

    @property
    def is_waiting(self) -> bool:
        return self.tutor.is_ready if self.tutor.step else super().is_waiting

    @property
    def awaits_the_player(self) -> bool:
        """Whether all that came before the step has been shown."""
        return self.tutor.is_ready and not self.playback.busy

    def run_rules(self) -> None:
        """A new board waits for the last one's animations."""
        if self.tutor.step is None:
            super().run_rules()
        elif not self.tutor.is_ready and not (self.tutor.is_to_lay_a_board and self.playback.busy):
            self._lead(self.tutor.play_on)

    def hand_over(self) -> None:
        if self.tutor.step is None:
            super().hand_over()
        elif self.tutor.is_ready and self._asks_a_person:
            self._open_controls()

    def answer(self, answers: tuple[Option, ...]) -> None:
        if self.tutor.is_handing_over:  # Whoever starts to play has read enough.
            self.tutor.proceed()
        if self.tutor.step is None:
            super().answer(answers)
        elif self.tutor.task and answers == self.tutor.task.answers:
            self.proceed()
        else:
            self._refuse()

    def proceed(self) -> None:
        if self.tutor.gesture:
            self.recap.note_decision()
        if self.controls:
            self._selected = self.controls.selected or self._selected
        self.controls = self.pinned = None
        self.theatre.board.mark(self.playback.laid)
        self._lead(self.tutor.proceed)

    def skip(self) -> None:
        self.tutor.skip()
        self._start_afresh(msg("The lesson is skipped. The game is yours."))

    def restart(self, line: Log) -> None:
        """Undo and Rewind take the lesson back too."""
        if self.tutor.step:
            self.tutor.find_place(latest=True)
        super().restart(line)

    def set_the_scene(self) -> None:
        """Drop the preview under a mouse that has not moved since the last step, and show the card spoken of."""
        self.pointer.forget()
        if (step := self.tutor.step) and step.panel is Panel.CARD:
            self.pinned = next((name for name in self.playback.state.figures if name in step.shown[:1]), None)

    def hold_the_figure(self) -> None:
        """Keep the step's figure in hand, alone, whatever else is selected."""
        task, controls = self.tutor.task, self.controls
        if task and task.figure and controls and controls.selected not in ((), (task.figure,)):
            controls.select(task.figure)

    def _lead(self, move: Callable[[], list[Event]]) -> None:
        lays_a_board = self.tutor.is_to_lay_a_board
        self._play(move)
        if lays_a_board:
            self._start_afresh(msg("The figures take new places."))
        if self.tutor.misfit:
            self.playback.write(_note(msg("The lesson cannot go on from here. The game is yours.")))

    def _start_afresh(self, why: Text) -> None:
        """Nothing may be left that names a figure of the last board."""
        self.controls, self._selected, self.pinned = None, (), None
        super().restart(_note(why))
        self.recap.forget()
        self.dashboard.turn_to(self.session.seating.human_sides[0])
        self.theatre.board.camera.frame(figure.square for figure in self.playback.state.standing())


def _note(text: Text) -> Log:
    return Log(Toned(text, Tone.MUTED), "introduction#undo")
