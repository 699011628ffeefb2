"""The panel that follows an unexpected error."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.input import Clicked, Command, Input
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.parts.backdrop import Backdrop
from game.ui.scenes.parts.page import Page, band, columns, placed
from game.ui.theme import GROUNDS, Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Parchment, Widget
from game.view.message import Text, Tone, msg

_DEAF_SECONDS = 0.4
"""A press meant for the game must not close the panel unread."""
_UNATTENDED_SECONDS = 6.0
_LONGEST_PATH = 170


@dataclass(frozen=True, slots=True)
class Fault:
    text: Text
    ways_on: tuple[Answer, ...]
    """The best comes first."""
    report: Path | None
    """`None` if it could not be written."""
    unattended: Answer | None = None
    """What happens after a while, when only bots are playing."""


class FaultScene(Page):
    """It is no overlay, since the scene that failed may be unable to draw itself."""

    def __init__(self, app: App, fault: Fault) -> None:
        super().__init__(app)
        self.fault = fault
        self.first_focus = fault.ways_on[0].key
        self.has_been_drawn = False
        self._backdrop = Backdrop(app.window.canvas.copy())
        self._unattended = fault.unattended
        self._seconds = 0.0

    def compose(self) -> Iterator[Widget]:
        style, fault, frame = self.style, self.fault, self.centred(940, 372)
        inner = frame.inflate(-72, -52)
        sheet = band(inner, 146, 104)
        yield Frame(style, frame)
        yield placed(style, medallion(style, "hazard-sign", 76, GROUNDS[Tone.DANGER]), frame.midtop)
        yield Heading(style, band(inner, 20, 44), msg("Tocsin met an unexpected error"), 26)
        yield Paragraph(style, band(inner, 78, 56), fault.text, 19, centred=True)
        yield Parchment(style, sheet)
        words = sheet.inflate(-40, -28).move(0, 6)
        if fault.report:
            path = str(fault.report)
            path = path if len(path) <= _LONGEST_PATH else f"…{path[-_LONGEST_PATH:]}"
            where = msg("A report is in this file. Sending it to the authors would help to mend the error.")
            yield Paragraph(style, band(words, 0, 26), where, 18, centred=True, inked=True)
            yield Paragraph(style, band(words, 32, 46), path, 17, typeface=Typeface.BOLD, centred=True, inked=True)
        else:
            failure = msg("The report could not be written: the disk may be full, or the folder read-only.")
            yield Paragraph(style, band(words, 24, 50), failure, 18, centred=True, inked=True)
        places = columns(band(inner, inner.height - 50, 50), len(fault.ways_on), 12, 290)
        for answer, place in zip(fault.ways_on, reversed(places), strict=True):
            kind = ButtonKind.PRIMARY if answer is fault.ways_on[0] else ButtonKind.DARK
            yield Button(style, place, answer.label, answer.act, kind=kind, key=answer.key)

    def back(self) -> None:
        self.fault.ways_on[0].act()

    def handle(self, action: Input) -> None:
        is_a_press = isinstance(action, Command | Clicked)
        if is_a_press:
            self._unattended = None
        if not is_a_press or self._seconds >= _DEAF_SECONDS:
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds
        if self._unattended and self._seconds >= _UNATTENDED_SECONDS:
            self._unattended.act()

    def draw(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface)
        super().draw(surface)
        self.has_been_drawn = True
