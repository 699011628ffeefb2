"""Small panels over another screen: a question, and what is wrong with a file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import pygame

from game.storage.problems import Problem
from game.ui.app import App
from game.ui.scenes.parts.page import Page, band, columns
from game.ui.scenes.parts.reading import TEXT, ReadingPage
from game.ui.theme import INK, Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Parchment, Sheet, Style, Widget
from game.ui.widgets.materials import INKS
from game.ui.widgets.scroll import GUTTER, Scroll
from game.ui.widgets.style import TOP_LEFT
from game.view.message import Text, Tone, Toned, msg

_LIST_WIDTH, _TALLEST_LIST = 860, 480
_MOST_SHOWN = 200
_MOST_LINES = 8
_LONGEST_PATH = 80


@dataclass(frozen=True, slots=True)
class Answer:
    key: str
    label: Text
    act: Callable[[], object]


class QuestionScene(Page):
    """Asks before something that cannot be undone. It closes itself before acting."""

    overlay = True
    first_focus = "cancel"

    def __init__(self, app: App, title: Text, text: Text, answers: Sequence[Answer], cancel: Text = "") -> None:
        super().__init__(app)
        self._cancel = cancel or msg("Keep playing")
        self._title, self._text, self._answers = title, text, answers

    def compose(self) -> Iterator[Widget]:
        style, count = self.style, len(self._answers) + 1
        frame = self.centred(min(1200, max(560, 220 * count)), 230)
        inner = frame.inflate(-64, -48)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        yield Paragraph(style, band(inner, 62, 60), self._text, 19, centred=True)
        cancel, *places = columns(band(inner, inner.height - 48, 48), count, gap=16)
        yield Button(style, cancel, self._cancel, self.back, key="cancel")
        for answer, place in zip(self._answers, places, strict=True):
            choose = partial(_close_then, self.app, answer.act)
            yield Button(style, place, answer.label, choose, kind=ButtonKind.RED, key=answer.key)


class ProblemsScene(ReadingPage):
    """Given `retry`, it offers to try again, and closes itself before doing so."""

    def __init__(
        self, app: App, title: Text, problems: Sequence[Problem], retry: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self.problems = problems
        self.first_focus = "retry" if retry else "close"
        self._title, self._retry = title, retry

    def compose(self) -> Iterator[Widget]:
        style = self.style
        strips = [_strip(style, problem) for problem in self.problems[:_MOST_SHOWN]]
        height = min(_TALLEST_LIST, sum(style.measure(strip).y for strip in strips) + 1)
        frame = self.centred(_LIST_WIDTH + 104, height + 190)
        inner = frame.inflate(-64, -48)
        paper = band(inner, 56, height + 24)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        yield Parchment(style, paper)
        yield Scroll(style, paper.inflate(-40, -24).move(4, 0), strips, key=TEXT)
        foot = band(inner, inner.height - 48, 48)
        if retry := self._retry:
            close, again = columns(foot, 2, gap=16, widest=240)
            yield Button(style, close, msg("Close"), self.back, key="close")
            press, icon = partial(_close_then, self.app, retry), "anticlockwise-rotation"
            yield Button(style, again, msg("Try again"), press, kind=ButtonKind.PRIMARY, icon=icon, key="retry")
        else:
            (close,) = columns(foot, 1, widest=240)
            yield Button(style, close, msg("Understood"), self.back, kind=ButtonKind.PRIMARY, key="close")


def _close_then(app: App, act: Callable[[], object]) -> None:
    app.pop()
    act()


def _strip(style: Style, problem: Problem) -> pygame.Surface:
    """Its place, its cause and its remedy, one under the other."""
    width = _LIST_WIDTH - GUTTER - 4
    parts = (
        style.paragraph(_place_of(problem), Typeface.BOLD, 16, width, INK, tones=INKS),
        style.paragraph(problem.cause, Typeface.TEXT, 18, width, INK, _MOST_LINES, tones=INKS),
        style.paragraph(problem.remedy, Typeface.ITALIC, 18, width, INK, _MOST_LINES, tones=INKS),
    )
    *tops, bottom = accumulate((style.measure(part).y for part in parts), initial=7.0)
    sheet = Sheet(style, (width, bottom + 7))
    for part, top in zip(parts, tops, strict=True):
        sheet.put(part, (0, top), TOP_LEFT)
    return sheet.surface


def _place_of(problem: Problem) -> Text:
    """A long path loses its start, since its end names the file."""
    path = str(problem.path)
    file = path if len(path) <= _LONGEST_PATH else f"…{path[-_LONGEST_PATH:]}"
    return Toned(
        file if problem.line is None else msg("{file}, line {line}", file=file, line=problem.line), Tone.ACCENT
    )
