"""Right: the log, whose top gives way to a forecast. The frame keeps still as forecasts come and go."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, islice

import pygame

from game.ui.hud.forecast import forecast_chart, forecast_tip
from game.ui.hud.regions import PADDING
from game.ui.icons import gilded
from game.ui.input import Dragged, Pixel
from game.ui.lettering import Line, passage
from game.ui.theme import GOLD, IVORY, PANEL, Typeface, mix
from game.ui.widgets import Box, Button, Frame, Hotspot, Picture, Sheet, State, Style, Tip, Widget
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import LEFT, TOP_LEFT
from game.view.message import Text, msg, nmsg, pmsg
from game.view.panels import Forecast

LOG_KEY, RECAP_KEY = "log", "recap"
LINE_KEY = "log:"
"""A press on a line is reported as this, followed by how many lines are newer."""
_SIZE = 14
_LINE = 15
_ENTRY_GAP = 3
_INK = mix(IVORY, PANEL, 0.12)


def line_pressed(key: str, count: int) -> int:
    """Its place among `count` lines, the oldest first."""
    return max(0, count - 1 - int(key.removeprefix(LINE_KEY)))


@dataclass(eq=False)
class Log(Widget):
    """The newest entries that fit whole. Left and right scroll it when it has the focus."""

    entries: Sequence[Text]
    new: int
    """How many of the newest entries are marked."""
    on_press: Callable[[str], object]
    skipped: int = 0
    """How many of the newest entries are scrolled out of sight."""

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        """Open the line under the pointer, or else the newest in sight."""
        visible = self._visible()
        feet = accumulate(map(_height, reversed(visible)), initial=self._top(visible))
        depth = (pixel[1] - self.rect.top) / self.style.scale if pixel else self.box.height
        newer = sum(foot > depth for foot in list(feet)[1:-1])
        self.on_press(f"{LINE_KEY}{self.skipped + newer}")

    def scroll(self, steps: int) -> bool:
        """Go back by `steps` entries, or forward. Whether it moved."""
        before = self.skipped
        self.skipped = max(0, before + min(steps, len(self.entries) - before - len(self._visible())))
        self.repaint()
        return self.skipped != before

    def drag(self, drag: Dragged) -> None:
        pitch, pulled = self.style.px(_LINE + _ENTRY_GAP), drag.pixel[1] - drag.origin[1]
        self.scroll(int(pulled / pitch) - int((pulled - drag.delta[1]) / pitch))

    def nudge(self, step: int) -> bool:
        return self.scroll(-step)

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        visible = self._visible()
        out_of_sight = len(self.entries) - len(visible)
        y = self._top(visible)
        for age, lines in reversed(list(enumerate(visible, self.skipped))):
            if age < self.new:
                sheet.put(rounded((style.px(2), style.px(len(lines) * _LINE - 2)), 1, GOLD), (-3, y + 3), TOP_LEFT)
            sheet.put(passage(lines, Typeface.TEXT, style.px(_SIZE), leading=_LINE / _SIZE), (4, y), TOP_LEFT)
            y += _height(lines)
        if out_of_sight:
            length = max(14, self.box.height * len(visible) / len(self.entries))
            top = (self.box.height - length) * (1 - self.skipped / out_of_sight)
            thumb = rounded((style.px(3), style.px(length)), style.scale, mix(GOLD, PANEL, 0 if state.lit else 0.5))
            sheet.put(thumb, (self.box.width, top), TOP_LEFT)
        return sheet.surface

    def _top(self, visible: Sequence[tuple[Line, ...]]) -> float:
        """A full log rests on its foot, so the newest line is always in the same place."""
        return self.box.height - sum(map(_height, visible)) if len(visible) < len(self.entries) else 0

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


class RecapButton(Button):
    def paint_face(self, sheet: Sheet) -> None:
        style, box = self.style, sheet.box
        sheet.put(gilded("backward-time", style.px(15), GOLD), (7, box.centery), LEFT)
        sheet.put(style.label(self.label, Typeface.BOLD, 14, IVORY, box.width - 30), (box.centerx + 8, box.centery))


def journal_panel(
    style: Style,
    box: Box,
    forecast: Forecast | None,
    entries: Sequence[Text],
    new: int | None,
    on_press: Callable[[str], object],
) -> list[Widget]:
    """`new` counts the lines since the reader's last decision, and is `None` if there is nothing to recap."""
    inside = box.inflate(-2 * PADDING, -22)
    head = forecast_chart(style, forecast, inside.size) if forecast else _title(style, inside.width)
    place = Box(inside.topleft, style.measure(head))
    rest = Box(place.bottomleft, (inside.width, inside.height - place.height))
    tip = Tip(lines=(msg("Open a line to see its arithmetic and its rule."),))
    log = Log(style, rest, entries if rest.height >= 2 * _LINE else (), new or 0, on_press, key=LOG_KEY, tip=tip)
    widgets: list[Widget] = [Frame(style, box), Picture(style, place, head), log]
    if forecast:
        widgets.append(Hotspot(style, place, key="forecast", tip=forecast_tip(forecast)))
    if new is not None:
        widgets.append(_recap_button(style, box, new, on_press))
    return widgets


def _recap_button(style: Style, frame: Box, new: int, on_press: Callable[[str], object]) -> Widget:
    """It sits astride the frame, so it takes no room from the log or from a forecast."""
    count = nmsg("{n} new line is marked in the log.", "{n} new lines are marked in the log.", new) if new else ""
    tip = Tip(msg("Recap"), (msg("What has happened since your last decision."), count))
    place = Box(frame.right - 104, frame.top - 13, 84, 22)
    return RecapButton(style, place, msg("Recap"), partial(on_press, RECAP_KEY), key=RECAP_KEY, tip=tip)


def _height(lines: Sequence[Line]) -> int:
    return len(lines) * _LINE + _ENTRY_GAP


def _title(style: Style, width: float) -> pygame.Surface:
    sheet = Sheet(style, (width, 22))
    sheet.put(style.label(pmsg("list of what has happened", "Log"), Typeface.TITLE, 14, GOLD), (4, 9), LEFT)
    return sheet.surface
