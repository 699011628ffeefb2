"""Widgets that hold a value: a switch, and a row of alternatives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from game.ui.input import Pixel
from game.ui.theme import ASH, BRONZE, GOLD, GROUNDS, IVORY, NIGHT, PANEL, WHITE, Typeface, mix
from game.ui.widgets.button import ButtonKind
from game.ui.widgets.shapes import disc, halo, plate, rounded
from game.ui.widgets.style import LEFT, RIGHT, Box, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Text, Tone

V = TypeVar("V")


@dataclass(eq=False)
class Toggle(Widget):
    """A label, with its switch at the right of the box."""

    label: Text
    on: bool
    on_change: Callable[[bool], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on = not self.on
        self.repaint()
        self.on_change(self.on)

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        box, live = sheet.box, self.refusal is None
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        ink = (WHITE if state.lit else IVORY) if live else ASH
        sheet.put(style.label(self.label, Typeface.TEXT, 18, ink, box.width - 72), (8, box.centery), LEFT)
        ground, rim = GROUNDS[Tone.GOOD] if self.on and live else NIGHT, GOLD if self.on or state.lit else BRONZE
        groove = rounded((style.px(48), style.px(24)), style.px(12), ground, rim, 1.5 * style.scale)
        switch = sheet.put(groove, (box.right - 8, box.centery), RIGHT)
        knob = disc(style.px(18), IVORY if self.on else ASH, rim, style.scale)
        sheet.put(knob, (switch.right - 12 if self.on else switch.left + 12, switch.centery))
        return sheet.surface


@dataclass(eq=False)
class Segmented(Widget, Generic[V]):
    """One value among a few, side by side. Left and right step through them, and confirming cycles."""

    options: Sequence[tuple[V, Text]]
    chosen: V
    on_change: Callable[[V], object]

    pressable = True

    def rect_of(self, value: V) -> pygame.Rect:
        return self.style.rect(self._segment(self._values.index(value)).move(self.box.topleft))

    def press(self, pixel: Pixel | None) -> None:
        count = len(self.options)
        self._choose((pixel[0] - self.rect.x) * count // self.rect.width if pixel else (self._index + 1) % count)

    def nudge(self, step: int) -> bool:
        possible = 0 <= self._index + step < len(self.options)
        if possible:
            self._choose(self._index + step)
        return possible

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.back(plate(sheet.size_px, style.scale, PANEL, GOLD if state.lit else BRONZE))
        for index, (value, label) in enumerate(self.options):
            box, chosen = self._segment(index), value == self.chosen
            if chosen:
                kind = ButtonKind.PRIMARY if self.refusal is None else ButtonKind.DARK
                sheet.put(plate(style.rect(box).size, style.scale, kind.value, mix(GOLD, WHITE, 0.2)), box.center)
            elif index and index - 1 != self._index:
                sheet.put(rounded((style.px(1), style.px(box.height / 2)), 0, BRONZE), box.midleft)
            words = style.label(label, Typeface.TITLE, 16, IVORY if chosen else ASH, box.width - 12)
            sheet.put(words, box.center)
        return sheet.surface

    @property
    def _values(self) -> list[V]:
        return [value for value, _ in self.options]

    @property
    def _index(self) -> int:
        return self._values.index(self.chosen)

    def _segment(self, index: int) -> Box:
        width = self.box.width / len(self.options)
        return Box(index * width, 0, width, self.box.height)

    def _choose(self, index: int) -> None:
        if index != self._index:
            self.chosen = self._values[index]
            self.repaint()
            self.on_change(self.chosen)
