"""A value between two arrows."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame

from game.ui.input import Pixel
from game.ui.theme import BRONZE, GOLD, IVORY, NIGHT, SLATE, Colour, Typeface
from game.ui.widgets import Sheet, State, Widget
from game.ui.widgets.shapes import halo, plate, rgb, rounded, svg
from game.view.message import Text

_ARROW = 46


@dataclass(eq=False)
class Stepper(Widget):
    """Left, right and a click on an arrow step the value. Confirming, or a click on the value, calls `on_press`."""

    text: Text
    on_step: Callable[[int], object]
    on_press: Callable[[Pixel | None], object]
    _: KW_ONLY
    steps: tuple[int, ...] = (-1, 1)
    """The ways in which it can still go."""
    typeface: Typeface = Typeface.TEXT

    pressable = True

    def arrow(self, step: int) -> pygame.Rect:
        end = self.box.move_to(width=_ARROW)
        return self.style.rect(end if step < 0 else end.move_to(right=self.box.right))

    def press(self, pixel: Pixel | None) -> None:
        if step := next((step for step in (-1, 1) if pixel and self.arrow(step).collidepoint(pixel)), None):
            self.nudge(step)
        else:
            self.on_press(pixel)

    def nudge(self, step: int) -> bool:
        if step in self.steps:
            self.on_step(step)
        return True

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        box, rim = sheet.box, GOLD if state.lit else BRONZE
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.back(rounded(sheet.size_px, style.px(5), NIGHT, rim, style.scale))
        for step in (-1, 1):
            centre, live = (box.centerx + step * (box.width - _ARROW) / 2, box.centery), step in self.steps
            sheet.put(plate(self.arrow(step).size, style.scale, SLATE if live else NIGHT, rim), centre)
            sheet.put(chevron(style.px(14), step, IVORY if live else SLATE), centre)
        size = 22 if self.typeface is Typeface.NUMBER else 18
        sheet.put(style.label(self.text, self.typeface, size, IVORY, box.width - 2 * _ARROW - 8), box.center)
        return sheet.surface


def chevron(size: int, step: int, colour: Colour) -> pygame.Surface:
    """It points right for a `step` of 1, and left for −1."""
    tail, tip = size * (0.5 - 0.3 * step), size * (0.5 + 0.35 * step)
    return svg((size, size), f'<path d="M{tail} 1L{tip} {size / 2}L{tail} {size - 1}z" fill="{rgb(colour)}"/>')
