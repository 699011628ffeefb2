"""How a figure that the game plays shows what it means to do, and why. Every rule set shows it the same way."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.view.cast import line, named, ring
from game.view.cues import Aside, Cue, Focus, Hold, Jot, Lay, Log, Step, Working
from game.view.message import Text, Tone, msg
from game.view.stage import Mark, Route, Tag

TARGET_ICON = "crosshair"
HORIZON = 30
"""In squares, for threat tags. On a vast map, those farther off are out of the picture, and too many to ask."""
_DROPPED_ICON = "cancel"
_LIGHT_UP_SECONDS = 0.25
_READING_SECONDS = 0.6
"""Short, because the reasons stay on the board while the figure acts."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible target, and in two or three words why it is kept or dropped."""

    figure: str
    reason: Text
    kept: bool = False


@dataclass(frozen=True, slots=True)
class Intent:
    actor: str
    candidates: tuple[Candidate, ...] = ()
    path: tuple[Square, ...] = ()
    """The squares that it is about to enter."""
    strikes: str | None = None
    """Whom it attacks from the end of the path."""


def weighed(state: State, intent: Intent) -> list[Cue]:
    """The candidates light up, and then each is kept or dropped. Their reasons go to the next line of the log."""
    figures = [state.figures[it.figure] for it in intent.candidates]
    return [
        Focus(tuple(figure.square for figure in (*figures, state.figures[intent.actor]))),
        Lay(),
        Hold(_LIGHT_UP_SECONDS, tuple(ring(figure, Tone.ACCENT) for figure in figures)),
        Lay(_verdicts(state, intent.candidates)),
        Jot(_reasons(state, intent)),
    ]


def decided(state: State, intent: Intent, log: Log) -> list[Cue]:
    """The path is drawn, once the candidates have been `weighed`. All the marks stay until the next `Lay`."""
    return [Lay(_course(state, intent), over=True), log, Hold(_READING_SECONDS)]


def in_passing(state: State, intent: Intent, log: Log) -> Aside:
    """All in one, for a figure that only walks, so that several can walk at once. Those dropped are left to the log."""
    marks = (*_verdicts(state, (it for it in intent.candidates if it.kept)), *_course(state, intent))
    return Aside(log.text, log.rule, (*_reasons(state, intent), *log.working), marks)


def threat(actor: Figure, text: Text, tone: Tone, detail: Text, icon: str = TARGET_ICON) -> Tag:
    """What the actor would do about a hero on the square that is pointed at."""
    return Tag(actor.square, text, tone, icon, size=actor.size, detail=detail, callout=True)


def _verdicts(state: State, candidates: Iterable[Candidate]) -> tuple[Mark, ...]:
    """Those kept come first, so that their tags get the best places."""
    marks: list[Mark] = []
    for candidate in sorted(candidates, key=lambda it: not it.kept):
        figure = state.figures[candidate.figure]
        tone, icon = (Tone.DANGER, TARGET_ICON) if candidate.kept else (Tone.MUTED, _DROPPED_ICON)
        detail = msg("why it is the target") if candidate.kept else msg("why it is not the target")
        marks += [ring(figure, tone)] * candidate.kept
        marks.append(Tag(figure.square, candidate.reason, tone, icon, size=figure.size, detail=detail, callout=True))
    return tuple(marks)


def _course(state: State, intent: Intent) -> tuple[Mark, ...]:
    actor = state.figures[intent.actor]
    squares = (actor.square, *intent.path)
    marks: list[Mark] = [Route(squares, Tone.WARNING, size=actor.size)] if intent.path else []
    if intent.strikes:
        marks.append(line(replace(actor, square=squares[-1]), state.figures[intent.strikes], Tone.DANGER))
    return tuple(marks)


def _reasons(state: State, intent: Intent) -> Working:
    return tuple(Step(named(state, it.figure), it.reason) for it in intent.candidates)
