"""Two small pages over the table: a scenario's briefing, and who plays a game that starts from the position."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.bots.players import Player
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.scenes.parts.page import Page, band, caption, columns, rows
from game.ui.scenes.parts.reading import TEXT, ReadingPage
from game.ui.session import Seating, Session
from game.ui.theme import INK, IVORY, Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Parchment, Segmented, Sheet, Widget
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.style import TOP_LEFT
from game.view.message import msg, pmsg

_SEAT_HEIGHT = 54
_TEXT_WIDTH, _TALLEST_TEXT = 770, 460


class BriefingPage(ReadingPage):
    """For a game with no rules it is the whole rulebook, so it scrolls."""

    def __init__(self, app: App, scenario: Scenario) -> None:
        super().__init__(app)
        self._scenario = scenario

    def compose(self) -> Iterator[Widget]:
        style, strips = self.style, list(self._paragraphs())
        length = sum(style.measure(strip).y for strip in strips) + 2
        height = min(_TALLEST_TEXT, length) + 36
        frame = self.centred(900, height + 180)
        inner, self.first_focus = frame.inflate(-64, -48), TEXT if length > _TALLEST_TEXT else "close"
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), self._scenario.title, 28)
        yield Parchment(style, band(inner, 60, height))
        yield Scroll(style, band(inner, 60, height).inflate(-44, -36).move(4, 4), strips, key=TEXT)
        (place,) = columns(band(inner, inner.height - 52, 52), 1, widest=280)
        yield Button(style, place, msg("Understood"), self.back, kind=ButtonKind.PRIMARY, key="close")

    def _paragraphs(self) -> Iterator[pygame.Surface]:
        style = self.style
        for text in filter(str.strip, style.translate(self._scenario.briefing).splitlines()):
            words = style.paragraph(text, Typeface.TEXT, 20, _TEXT_WIDTH, INK)
            sheet = Sheet(style, (_TEXT_WIDTH, style.measure(words).y + 10))
            sheet.put(words, (0, 0), TOP_LEFT)
            yield sheet.surface


class SeatsPage(Page):
    overlay = True
    first_focus = "start"

    def __init__(self, app: App, session: Session, on_start: Callable[[Seating], object]) -> None:
        super().__init__(app)
        self._sides, self._on_start = session.match.checkpoint.setup.sides, on_start
        self._players = dict(session.seating.players)

    def compose(self) -> Iterator[Widget]:
        style, height = self.style, min(480, _SEAT_HEIGHT * len(self._players))
        frame = self.centred(660, 190 + height)
        inner = frame.inflate(-64, -48)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 44), msg("Play from here"), 26)
        for (side, player), row in zip(
            self._players.items(), rows(band(inner, 66, height), len(self._players), 10), strict=True
        ):
            name, seat = columns(row, 2, 16)
            options = [(Player.HUMAN, pmsg("seat", "People")), (Player.BOT, pmsg("seat", "Bot"))]
            chosen, change = player if player is Player.HUMAN else Player.BOT, partial(self._players.__setitem__, side)
            yield caption(style, name, self._sides[side].name, 20, IVORY)
            yield Segmented(style, seat, options, chosen, change, key=f"seat:{side}")
        back, start = columns(band(inner, inner.height - 52, 52), 2, 16)
        yield Button(style, back, msg("Back"), self.back, key="back")
        yield Button(style, start, msg("Start"), self._start, kind=ButtonKind.PRIMARY, key="start")

    def _start(self) -> None:
        self._on_start(Seating(self._players))
