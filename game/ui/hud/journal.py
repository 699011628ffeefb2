"""Right: the log, whose top gives way to a forecast. The frame keeps still as forecasts come and go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import pygame

from game.ui.hud.forecast import forecast_chart
from game.ui.hud.regions import PADDING
from game.ui.lettering import Line, passage
from game.ui.theme import GOLD, IVORY, PANEL, Typeface, mix
from game.ui.widgets import Box, Frame, Picture, Sheet, State, Style, Widget
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import LEFT, TOP_LEFT
from game.view.message import Text, pmsg
from game.view.panels import Forecast

LOG_KEY = "log"
_SIZE = 14
_LINE = 15
_ENTRY_GAP = 3
_INK = mix(IVORY, PANEL, 0.12)


@dataclass(eq=False)
class Log(Widget):
    """The newest entries that fit whole. Left and right scroll it when it has the focus."""

    entries: Sequence[Text]
    skipped: int = 0
    """How many of the newest entries are scrolled out of sight."""

    def scroll(self, steps: int) -> bool:
        """Go back by `steps` entries, or forward. Whether it moved."""
        before = self.skipped
        self.skipped = max(0, before + min(steps, len(self.entries) - before - len(self._visible())))
        self.repaint()
        return self.skipped != before

    def nudge(self, step: int) -> bool:
        return self.scroll(-step)

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        visible = self._visible()
        out_of_sight = len(self.entries) - len(visible)
        # A full log rests on its foot, so the newest line is always in the same place.
        y = self.box.height - sum(_height(lines) for lines in visible) if out_of_sight else 0
        for lines in reversed(visible):
            sheet.put(passage(lines, Typeface.TEXT, style.px(_SIZE), leading=_LINE / _SIZE), (4, y), TOP_LEFT)
            y += _height(lines)
        if out_of_sight:
            length = max(14, self.box.height * len(visible) / len(self.entries))
            top = (self.box.height - length) * (1 - self.skipped / out_of_sight)
            thumb = rounded((style.px(3), style.px(length)), style.scale, mix(GOLD, PANEL, 0 if state.lit else 0.5))
            sheet.put(thumb, (self.box.width, top), TOP_LEFT)
        return sheet.surface

    def _visible(self) -> list[tuple[Line, ...]]:
        return list(self._newest_first())

    def _newest_first(self) -> Iterator[tuple[Line, ...]]:
        room = self.box.height + _ENTRY_GAP
        for entry in islice(reversed(self.entries), self.skipped, None):
            lines = self.style.lines(
                entry, Typeface.TEXT, _SIZE, self.box.width - 6, _INK, int(self.box.height // _LINE)
            )
            room -= _height(lines)
            if room < 0:
                return
            yield lines


def journal_panel(style: Style, box: Box, forecast: Forecast | None, entries: Sequence[Text]) -> list[Widget]:
    inside = box.inflate(-2 * PADDING, -22)
    head = forecast_chart(style, forecast, inside.size) if forecast else _title(style, inside.width)
    place = Box(inside.topleft, style.measure(head))
    rest = Box(place.bottomleft, (inside.width, inside.height - place.height))
    log = Log(style, rest, entries if rest.height >= 2 * _LINE else (), key=LOG_KEY)
    return [Frame(style, box), Picture(style, place, head), log]


def _height(lines: Sequence[Line]) -> int:
    return len(lines) * _LINE + _ENTRY_GAP


def _title(style: Style, width: float) -> pygame.Surface:
    sheet = Sheet(style, (width, 22))
    sheet.put(style.label(pmsg("list of what has happened", "Log"), Typeface.TITLE, 14, GOLD), (4, 9), LEFT)
    return sheet.surface
