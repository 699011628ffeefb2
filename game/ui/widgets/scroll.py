"""A column of pictures that is longer than its box."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import pygame

from game.ui.input import Dragged, Input, Panned, Pixel, Wheel
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, PANEL, mix
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import TOP_LEFT, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Tone

GUTTER = 18
"""The width kept for the bar, on the right."""
_STEP = 64
_PAN_SPEED = 1100
_SHORTEST_THUMB = 28


@dataclass(eq=False)
class Scroll(Widget):
    """Its scene hands it the inputs that it may `follow`, and the up and down arrows as a `step`."""

    strips: Sequence[pygame.Surface]

    def __post_init__(self) -> None:
        super().__post_init__()
        self._tops = list(accumulate((strip.height for strip in self.strips), initial=0))
        self.offset = 0.0
        """In pixels."""

    @property
    def travel(self) -> int:
        return max(0, self._tops[-1] - self.rect.height)

    def strip_at(self, depth: float) -> int:
        """The index of the strip that lies so many pixels under the top of the box."""
        return min(bisect(self._tops, self.offset + depth), len(self.strips)) - 1

    def show(self, index: int) -> None:
        """Bring a strip as near to the top as it can go."""
        self.scroll(self._tops[index] - self.offset)

    def scroll(self, pixels: float) -> bool:
        """Whether it moved."""
        before, self.offset = self.offset, min(max(0.0, self.offset + pixels), self.travel)
        if self.offset != before:
            self.repaint()
        return self.offset != before

    def step(self, direction: int) -> bool:
        return self.scroll(direction * self.style.px(_STEP))

    def follow(self, action: Input, *, pans: bool = True) -> bool:
        """Whether this was a wheel or a drag over it, or a push of the view."""
        match action:
            case Wheel(pixel, steps) if self.rect.collidepoint(pixel):
                self.scroll(-steps * self.style.px(_STEP))
            case Dragged(_, (_, dy), origin) if self.rect.collidepoint(origin):
                self.scroll(dy * self._tops[-1] / self.rect.height if self._is_on_bar(origin) else -dy)
            case Panned(_, y) if pans:
                self.scroll(y * self.style.px(_PAN_SPEED))
            case _:
                return False
        return True

    def paint(self, state: State) -> pygame.Surface:
        sheet = Sheet(self.style, self.box.size, margin=8)
        view = pygame.Surface(sheet.size_px, pygame.SRCALPHA)
        for index in range(max(0, self.strip_at(0)), self.strip_at(view.height) + 1):
            self.paint_strip(view, index, self._tops[index] - round(self.offset))
        sheet.back(view)
        if self.travel:
            self._paint_bar(sheet, state)
        return sheet.surface

    def paint_strip(self, view: pygame.Surface, index: int, y: int) -> None:
        view.blit(self.strips[index], (0, y))

    def _paint_bar(self, sheet: Sheet, state: State) -> None:
        style, height, x = self.style, self.box.height, self.box.width - 8
        length = max(_SHORTEST_THUMB, height * self.rect.height / self._tops[-1])
        top = (height - length) * self.offset / self.travel
        size = style.px(8), style.px(length)
        sheet.put(rounded((style.px(2), style.px(height)), 1, BRONZE), (x + 3, 0), TOP_LEFT)
        if state.focused:
            sheet.put(halo(size, style.scale, IVORY), (x + 4, top + length / 2))
        sheet.put(rounded(size, style.px(4), GOLD if state.lit else mix(GOLD, PANEL, 0.3), NIGHT), (x, top), TOP_LEFT)

    def _is_on_bar(self, pixel: Pixel) -> bool:
        return pixel[0] >= self.rect.right - self.style.px(GUTTER)


@dataclass(eq=False)
class Picker(Scroll):
    """A list of which one strip is chosen, by a click or by the arrows."""

    chosen: int
    on_choice: Callable[[int], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        if pixel and not self._is_on_bar(pixel):
            self.choose(self.strip_at(pixel[1] - self.rect.top))

    def step(self, direction: int) -> bool:
        if moves := 0 <= self.chosen + direction < len(self.strips):
            self.choose(self.chosen + direction)
        return moves

    def choose(self, index: int) -> None:
        self.chosen = index
        self.reveal()
        self.repaint()
        self.on_choice(index)

    def reveal(self) -> None:
        """Scroll just enough to show the chosen strip whole."""
        top, bottom = (edge - self.offset for edge in self._tops[self.chosen : self.chosen + 2])
        self.scroll(min(top, max(0, bottom - self.rect.height)))

    def paint_strip(self, view: pygame.Surface, index: int, y: int) -> None:
        if index == self.chosen:
            ground = mix(GROUNDS[Tone.FRIEND], NIGHT, 0.55)
            view.blit(rounded(self.strips[index].size, self.style.px(5), ground, GOLD, self.style.scale), (0, y))
        super().paint_strip(view, index, y)
