"""A lesson played through with nobody at the screen."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.core.events import Drawn, Rolled
from game.core.state import State
from game.core.table import Event
from game.match.lessons.steps import Lesson, Step
from game.match.lessons.tutor import Tutor
from game.match.match import Match, Snapshot
from game.view.message import Text, msg


@dataclass(frozen=True, slots=True)
class Slip:
    index: int
    cause: Text
    remedy: Text


def rehearse(tutor: Tutor) -> Iterator[tuple[int, Event]]:
    """Every event, with the index of the last step to have staged dice or given an order."""
    tutor.begin()
    cause = 0
    while step := tutor.step:
        if step.order is None and (step.dice or step.board):
            cause = tutor.index
        if tutor.is_ready and step.order:
            cause = tutor.index
        events = tutor.proceed() if tutor.is_ready else tutor.play_on()
        yield from ((cause, event) for event in events)


def understudy(lesson: Lesson, start: State, pupils: Collection[str]) -> Tutor:
    """A tutor with a match of its own."""
    return Tutor(lesson, Match(Snapshot(start, 0)), pupils)


def first_slip(lesson: Lesson, start: State, pupils: Collection[str]) -> Slip | None:
    """The first step that cannot be done, or whose dice are not those that get rolled."""
    tutor = understudy(lesson, start, pupils)
    events = list(rehearse(tutor))
    for index, step in enumerate(lesson[: tutor.index]):
        if not _fell_as_staged(step, [event for cause, event in events if cause == index]):
            remedy = msg("Write one list for each roll or draw, in their order, with a face from 1 for each die.")
            return Slip(index, msg("Its dice do not match the rolls that follow."), remedy)
    return Slip(tutor.index, tutor.misfit.cause, tutor.misfit.remedy) if tutor.misfit else None


def _fell_as_staged(step: Step, events: list[Event]) -> bool:
    fell = [it.faces if isinstance(it, Rolled) else (it.index,) for it in events if isinstance(it, Rolled | Drawn)]
    return len(fell) >= len(step.dice) and all(
        wish in ((), faces) for wish, faces in zip(step.dice, fell, strict=False)
    )


def tutor_for(lesson: Lesson, start: State, pupils: Collection[str], match: Match) -> Tutor:
    """A match that is under way goes on from the step that has its position, if one does."""
    tutor = Tutor(lesson, match, pupils)
    if not (match.history or match.snapshot.tape):
        tutor.begin()
        return tutor
    double = understudy(lesson, start, pupils)
    for _ in rehearse(double):
        pass
    tutor.trail = double.trail
    tutor.find_place(latest=False)
    return tutor
