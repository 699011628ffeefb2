"""Leads a match through a lesson. The screen and `tocsin check` drive the same tutor."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.core.table import Event, Option
from game.core.tape import Answer, Faces, Request
from game.match import presenting
from game.match.history import EditKind
from game.match.lessons.gestures import Gesture, MisfitError, gesture_for
from game.match.lessons.steps import Lesson, Order, Step
from game.match.match import Match
from game.view.message import Joined, msg

_SEED = 1
"""Of the rolls that no step stages, so that a lesson always goes as it did when it was checked."""


@dataclass(frozen=True, slots=True)
class _Position:
    actions: int
    digest: str
    tape: tuple[Answer, ...]


@dataclass(frozen=True, slots=True)
class Bookmark:
    position: _Position
    index: int
    staged: tuple[Faces, ...]


class Tutor:
    """Call `play_on` until the step `is_ready`, then `proceed`. `pupils` are the sides that the player has."""

    def __init__(self, lesson: Lesson, match: Match, pupils: Collection[str]) -> None:
        self.lesson, self.match, self._pupils = lesson, match, pupils
        self.index = 0
        self.is_ready = False
        """Whether the match has gone as far as it goes without the player."""
        self.gesture: Gesture | None = None
        """What the step's order comes to, once it is ready."""
        self.misfit: MisfitError | None = None
        """Why the lesson stopped short at `index`, if it did."""
        self.is_to_lay_a_board = False
        """Whether the next `play_on` starts the game afresh."""
        self.trail: list[Bookmark] = []
        """Every position that the lesson has been through."""
        self._passed_over: dict[str, None] = {}
        """The buttons of the questions that the coming order did not fit, for an author who seeks their names."""

    @property
    def step(self) -> Step | None:
        """`None` once the game is the player's own."""
        return self.lesson[self.index] if self.index < len(self.lesson) and self.misfit is None else None

    @property
    def task(self) -> Gesture | None:
        """What the player must do. The other side's orders are only watched."""
        request = self.match.request
        return self.gesture if request and request.seat in self._pupils else None

    @property
    def is_handing_over(self) -> bool:
        """Whether all that is left is to read the last step."""
        return self.step is not None and self.step.order is None and self.index == len(self.lesson) - 1

    def begin(self) -> None:
        self._enter(0)
        if self.is_to_lay_a_board:
            self.play_on()

    def play_on(self) -> list[Event]:
        """Play at most one action that is nobody's to decide, or else find that the step is ready."""
        step, request = self.step, self.match.request
        if step is None or self.is_ready:
            return []
        if step.board and self.is_to_lay_a_board:
            self.match.edit(step.board, EditKind.RELOADED)
            self._open(step)
            return []
        if self.match.over:
            self._stop(MisfitError(msg("The game is over by then."), msg("Leave each side a figure standing.")))
            return []
        answers = self._unasked(step, request) if request else ()
        if answers is None:
            return []
        events = self._advance(answers)
        self._mark()
        return events

    def proceed(self) -> list[Event]:
        """Give the step's order, if it has one, and go to the next step."""
        events = []
        if self.gesture:
            self._passed_over.clear()
            self.match.stage(*self.lesson[self.index].dice)
            events = self._advance(self.gesture.answers)
        self._enter(self.index + 1)
        return events

    def skip(self) -> None:
        """Hand over the game that the lesson ends on."""
        to_come = self.lesson[self.index + (not self.is_to_lay_a_board) :]
        if boards := [step.board for step in to_come if step.board]:
            self.match.edit(boards[-1], EditKind.RELOADED)
        self._leave()

    def find_place(self, *, latest: bool) -> None:
        """After the match was moved from outside, go to a step that has its position. With none, the lesson is over."""
        here = self._position
        marks = [mark for mark in self.trail if mark.position == here and not (latest and mark.index > self.index)]
        if not marks:
            self._leave()
            return
        mark = marks[-1 if latest else 0]
        self._turn_to(mark.index)
        self.match.stage(*mark.staged)

    @property
    def _position(self) -> _Position:
        return _Position(len(self.match.history), self.match.digest, self.match.snapshot.tape)

    def _enter(self, index: int) -> None:
        self._turn_to(index)
        if (step := self.step) is None:
            self._leave()
        elif step.board:
            self.is_to_lay_a_board = True
        else:
            self._open(step)

    def _turn_to(self, index: int) -> None:
        self.index, self.gesture = index, None
        self.is_ready = self.is_to_lay_a_board = False

    def _open(self, step: Step) -> None:
        self.is_to_lay_a_board = False
        if step.order is None and (step.dice or step.board):
            self.match.stage(*step.dice)
        self._mark()

    def _leave(self) -> None:
        self._turn_to(len(self.lesson))
        self.match.stage()

    def _stop(self, misfit: MisfitError) -> None:
        if self._passed_over:
            keys = Joined(tuple(self._passed_over))
            misfit.remedy = msg("{remedy} The questions before it offer: {keys}.", remedy=misfit.remedy, keys=keys)
        self.misfit = misfit
        self.match.stage()

    def _mark(self) -> None:
        self.trail.append(Bookmark(self._position, self.index, self.match.cup.staged))

    def _unasked(self, step: Step, request: Request) -> tuple[Option, ...] | None:
        """The default, for what no step answers. The other side's own turn waits while a step is being read."""
        gesture = misfit = None
        if (order := self._next_order()) and self._decides(order, request):
            try:
                gesture = gesture_for(order, request, self.match.peek)
            except MisfitError as error:
                misfit = error
        if gesture is None:
            menu = presenting.menu(request, self.match.peek)
            if menu.question is not None and not self._is_left_to_the_player(step, request):
                self._passed_over |= dict.fromkeys(tool.slot.key for tool in menu.tools if misfit)
                return (request.default,)
            if step.order and not misfit:
                return (request.default,)
        if step.order and misfit:
            self._stop(misfit)
        else:
            self.is_ready, self.gesture = True, gesture if step.order else None
        return None

    def _is_left_to_the_player(self, step: Step, request: Request) -> bool:
        """A game that the last step lays is the player's own from its first question."""
        is_settled = (request.seat, request.why.topic) in self.match.standing_orders
        return self.is_handing_over and step.board is not None and request.seat in self._pupils and not is_settled

    def _next_order(self) -> Order | None:
        """That of this step or of a later one, on the same board."""
        for index, step in enumerate(self.lesson[self.index :]):
            if index and step.board:
                break
            if step.order:
                return step.order
        return None

    def _decides(self, order: Order, request: Request) -> bool:
        figure = request.state.figures.get(order.figure or "")
        return request.seat == figure.side if figure else request.seat in self._pupils

    def _advance(self, answers: tuple[Option, ...]) -> list[Event]:
        """The player's seed, standing orders and real dice wait for the end of the lesson."""
        match = self.match
        seed, orders, real = match.seed, match.standing_orders, match.cup.real
        match.seed, match.standing_orders, match.cup = _SEED, set(), replace(match.cup, real=frozenset())
        try:
            return match.advance(*answers)
        finally:
            match.seed, match.standing_orders = seed, orders
            match.use_real_dice(real)
