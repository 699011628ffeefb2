"""A percentage, set along a groove."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.input import Dragged, Pixel
from game.ui.theme import ASH, BRONZE, GOLD, IVORY, NIGHT, WHITE, Typeface
from game.ui.widgets.button import ButtonKind
from game.ui.widgets.shapes import disc, halo, rounded
from game.ui.widgets.style import LEFT, RIGHT, Box, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Percent, Text

_STEP = 5
_LABEL_WIDTH = 130
_FIGURE_WIDTH = 76
_KNOB = 22


@dataclass(eq=False)
class Slider(Widget):
    """A label, a groove and its figure. It is clicked, dragged, or nudged with left and right."""

    label: Text
    percent: int
    on_change: Callable[[int], object]

    pressable = True

    def pixel_of(self, percent: int) -> Pixel:
        groove = self._groove.move(self.box.topleft)
        return self.style.px(groove.x + groove.width * percent / 100), self.rect.centery

    def press(self, pixel: Pixel | None) -> None:
        if pixel and self._grabs(pixel):
            self._slide_to(pixel)

    def drag(self, drag: Dragged) -> None:
        if self._grabs(drag.origin):
            self._slide_to(drag.pixel)

    def nudge(self, step: int) -> bool:
        self._set(self.percent + step * _STEP)
        return True

    def paint(self, state: State) -> pygame.Surface:
        style, sheet, groove = self.style, Sheet(self.style, self.box.size, margin=8), self._groove
        live = self.refusal is None
        ink = (WHITE if state.lit else IVORY) if live else ASH
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.put(style.label(self.label, Typeface.TEXT, 18, ink, _LABEL_WIDTH - 24), (8, groove.centery), LEFT)
        paint_groove(sheet, groove, style.rect(groove).width * self.percent // 100 if live else 0)
        knob = disc(style.px(_KNOB), ink, GOLD if live else BRONZE, 1.5 * style.scale)
        sheet.put(knob, (groove.x + groove.width * self.percent / 100, groove.centery))
        figure = style.label(Percent(self.percent / 100), Typeface.TEXT, 18, ink)
        sheet.put(figure, (sheet.box.right - 8, groove.centery), RIGHT)
        return sheet.surface

    @property
    def _groove(self) -> Box:
        return Box(_LABEL_WIDTH, self.box.height / 2 - 4, self.box.width - _LABEL_WIDTH - _FIGURE_WIDTH, 8)

    def _grabs(self, pixel: Pixel) -> bool:
        """A click on the label changes nothing."""
        return pixel[0] >= self.pixel_of(0)[0] - self.style.px(_KNOB)

    def _slide_to(self, pixel: Pixel) -> None:
        (start, _), (end, _) = self.pixel_of(0), self.pixel_of(100)
        self._set(_STEP * round(100 * (pixel[0] - start) / (end - start) / _STEP))

    def _set(self, percent: int) -> None:
        if (percent := max(0, min(100, percent))) != self.percent:
            self.percent = percent
            self.repaint()
            self.on_change(percent)


def paint_groove(sheet: Sheet, groove: Box, filled: int) -> None:
    """`filled` is in pixels, from the left."""
    style = sheet.style
    length, height = style.rect(groove).size
    sheet.put(rounded((length, height), height / 2, NIGHT, BRONZE, style.scale), groove.midleft, LEFT)
    if filled > height:
        fill = rounded((filled, height), height / 2, ButtonKind.PRIMARY.value, GOLD, style.scale)
        sheet.put(fill, groove.midleft, LEFT)
