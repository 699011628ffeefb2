"""The page of a day's figures."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import partial

from game.core.setup import Phase
from game.storage.booth.figures import BEST_RATING, Summary, days, export_figures, games_of, summary_of
from game.storage.problems import FileError
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.scenes.dialogues import ProblemsScene, QuestionScene
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.theme import GOLD, IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, Toned, msg, pmsg

_FEWEST_SCENARIOS, _MOST_SCENARIOS = 3, 9
_ROW = 42
_NONE = "–"
_COLUMNS: tuple[tuple[Text, int], ...] = (
    (msg("Scenario"), 270),
    (pmsg("games", "Started"), 115),
    (pmsg("games", "Finished"), 115),
    (pmsg("games", "Won"), 105),
    (msg("Median length"), 150),
    (msg("Rating"), 135),
    (msg("Most often given up"), 258),
)


class FiguresScene(Page):
    overlay = True
    first_focus = "back"

    def __init__(self, app: App, scenarios: Sequence[Scenario]) -> None:
        super().__init__(app)
        today = datetime.now().astimezone().date()
        self._titles = {scenario.id: scenario.title for scenario in scenarios}
        self._days = sorted({*days(), today})
        self._index = self._days.index(today)

    def compose(self) -> Iterator[Widget]:
        style, day, summaries = self.style, self._days[self._index], list(self._summaries())
        count = 2 + max(_FEWEST_SCENARIOS, min(_MOST_SCENARIOS, len(summaries) - 1))
        frame = self.centred(1220, 218 + count * _ROW)
        inner = frame.inflate(-72, -44)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("The figures of {day}", day=_dated(day)), 30)
        head, *places = rows(band(inner, 60, count * _ROW), count)
        yield from self._row(head, [title for title, _ in _COLUMNS], Typeface.BOLD, 18)
        for index, (place, (name, summary)) in enumerate(zip(places, summaries, strict=False)):
            if index % 2 == 0:
                yield placed(style, rounded(style.rect(place).size, style.px(4), NIGHT), place.center)
            yield from self._row(place, (name, *_cells(summary)), Typeface.TEXT if index else Typeface.BOLD, 21)
        note = msg("Kept on this machine only. The games that the host had a hand in are in the export alone.")
        yield Paragraph(style, band(inner, inner.height - 98, 28), note, 18, colour=TONES[Tone.MUTED], centred=True)
        yield from self._buttons(band(inner, inner.height - 52, 52))

    def _summaries(self) -> Iterator[tuple[Text, Summary]]:
        """The whole day, and then the scenarios that were played the most."""
        games = [game for game in games_of(self._days[self._index]) if not game.presented]
        yield msg("All games"), summary_of(games)
        names = dict.fromkeys(game.scenario for game in games)
        summaries = {name: summary_of([game for game in games if game.scenario == name]) for name in names}
        for name in sorted(names, key=lambda name: -summaries[name].started):
            yield self._titles.get(name, name), summaries[name]

    def _row(self, box: Box, cells: Sequence[Text], typeface: Typeface, size: float) -> Iterator[Widget]:
        x, colour = box.left + 10, GOLD if typeface is Typeface.BOLD else IVORY
        for cell, (_, width) in zip(cells, _COLUMNS, strict=True):
            yield placed(self.style, self.style.label(cell, typeface, size, colour, width - 14), (x, box.centery), LEFT)
            x += width

    def _buttons(self, box: Box) -> Iterator[Widget]:
        style, (earlier, later, export, back) = self.style, columns(box, 4, 16)
        for key, label, step, place in (
            ("earlier", msg("Day before"), -1, earlier),
            ("later", msg("Day after"), 1, later),
        ):
            refusal = None if 0 <= self._index + step < len(self._days) else msg("There are no more.")
            yield Button(style, place, label, partial(self._turn, step), key=key, refusal=refusal)
        yield Button(style, export, msg("Export as CSV"), self._export, icon="save", key="export")
        yield Button(style, back, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")

    def _turn(self, step: int) -> None:
        self._index += step
        self.layout()

    def _export(self) -> None:
        try:
            text = msg("Every day’s games are in {file}.", file=Toned(str(export_figures()), Tone.ACCENT))
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("Export as CSV"), error.problems))
        else:
            self.app.push(QuestionScene(self.app, msg("Export as CSV"), text, (), msg("Understood")))


def _dated(when: date) -> Text:
    year, month, day = when.isoformat().split("-")
    return msg("{day}/{month}/{year}", day=day, month=month, year=year)


def _cells(summary: Summary) -> Iterator[Text]:
    yield from map(str, (summary.started, summary.finished, summary.won))
    if summary.seconds is None:
        yield _NONE
    else:
        minutes, seconds = divmod(round(summary.seconds), 60)
        yield msg("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)
    if summary.rating is None:
        yield _NONE
    else:
        yield msg("{stars} / {best} ({count})", stars=round(summary.rating, 1), best=BEST_RATING, count=summary.ratings)
    yield _place(*summary.given_up) if summary.given_up else _NONE


def _place(phase: str, number: int, count: int) -> Text:
    if phase == Phase.INFILTRATION.value:
        return msg("Sneaking, round {number} ({count})", number=number, count=count)
    if phase in (Phase.ALARM.value, Phase.COMBAT.value):
        return msg("Fighting, round {number} ({count})", number=number, count=count)
    return msg("Before round 1 ({count})", count=count)
