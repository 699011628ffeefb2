"""Small panels over another screen: a question, and what is wrong with a file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.storage.problems import Problem
from game.ui.app import App
from game.ui.scenes.parts.page import Page, band, columns, rows
from game.ui.theme import Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Parchment, Widget
from game.view.message import Joined, Text, Tone, Toned, msg

_PROBLEMS_A_PAGE = 4
_PROBLEM_HEIGHT = 104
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

    def __init__(self, app: App, title: Text, text: Text, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._title, self._text, self._answers = title, text, answers

    def compose(self) -> Iterator[Widget]:
        style, count = self.style, len(self._answers) + 1
        frame = self.centred(min(1200, max(560, 220 * count)), 230)
        inner = frame.inflate(-64, -48)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        yield Paragraph(style, band(inner, 62, 60), self._text, 19, centred=True)
        cancel, *places = columns(band(inner, inner.height - 48, 48), count, gap=16)
        yield Button(style, cancel, msg("Keep playing"), self.back, key="cancel")
        for answer, place in zip(self._answers, places, strict=True):
            yield Button(style, place, answer.label, self._choosing(answer), kind=ButtonKind.RED, key=answer.key)

    def _choosing(self, answer: Answer) -> Callable[[], None]:
        def choose() -> None:
            self.app.pop()
            answer.act()

        return choose


class ProblemsScene(Page):
    overlay = True
    first_focus = "close"

    def __init__(self, app: App, title: Text, problems: Sequence[Problem]) -> None:
        super().__init__(app)
        self.problems = problems
        self._title = title
        self._page = 0

    def compose(self) -> Iterator[Widget]:
        style, count = self.style, min(len(self.problems), _PROBLEMS_A_PAGE)
        frame = self.centred(900, 190 + count * _PROBLEM_HEIGHT)
        inner = frame.inflate(-64, -48)
        sheet = band(inner, 56, 20 + count * _PROBLEM_HEIGHT)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._title, 26)
        yield Parchment(style, sheet)
        shown = self.problems[self._page * _PROBLEMS_A_PAGE :]
        for problem, place in zip(shown, rows(sheet.inflate(-40, -24), count), strict=False):
            yield Paragraph(style, band(place, 0, 22), _place_of(problem), 16, typeface=Typeface.BOLD, inked=True)
            yield Paragraph(style, band(place, 24, 72), Joined((problem.cause, problem.remedy), " "), 18, inked=True)
        buttons = columns(band(inner, inner.height - 48, 48), 1 + (self._pages > 1), gap=16, widest=240)
        if self._pages > 1:
            label = msg("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
            yield Button(style, buttons[0], label, self._turn, icon="next-button", key="next")
        yield Button(style, buttons[-1], msg("Understood"), self.back, kind=ButtonKind.PRIMARY, key="close")

    @property
    def _pages(self) -> int:
        return -(-len(self.problems) // _PROBLEMS_A_PAGE)

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
        self.layout()


def _place_of(problem: Problem) -> Text:
    """A long path loses its start, since its end names the file."""
    path = str(problem.path)
    file = path if len(path) <= _LONGEST_PATH else f"…{path[-_LONGEST_PATH:]}"
    return Toned(
        file if problem.line is None else msg("{file}, line {line}", file=file, line=problem.line), Tone.ACCENT
    )
