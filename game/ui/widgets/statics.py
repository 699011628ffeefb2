"""Widgets that only show something."""

from dataclasses import KW_ONLY, dataclass

import pygame

from game.ui.lettering import LEADING
from game.ui.theme import GOLD, INK, IVORY, TONES, Colour, Typeface
from game.ui.widgets.materials import INKS, frame, parchment, rule
from game.ui.widgets.shapes import halo
from game.ui.widgets.style import SMALLEST_TEXT, TOP, TOP_LEFT, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Text


class Frame(Widget):
    """The gold-cornered panel. Keep its contents 14 units from its edges."""

    def paint(self, state: State) -> pygame.Surface:
        return frame(self.rect.size, self.style.scale)


class Parchment(Widget):
    def paint(self, state: State) -> pygame.Surface:
        return parchment(self.rect.size, self.style.scale)


@dataclass(eq=False)
class Picture(Widget):
    picture: pygame.Surface

    def paint(self, state: State) -> pygame.Surface:
        return self.picture


class Hotspot(Widget):
    """Gives a tooltip to part of a picture. It shows only when it has the focus."""

    def draw(self, surface: pygame.Surface, state: State) -> None:
        if state.focused:
            super().draw(surface, state)

    def paint(self, state: State) -> pygame.Surface:
        return halo(self.rect.size, self.style.scale, IVORY)


@dataclass(eq=False)
class Heading(Widget):
    """A centred title over an ornament rule. It needs a box about `size` + 16 high."""

    text: Text
    size: float = 20
    colour: Colour = IVORY

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=4)
        box = sheet.box
        title = style.label(self.text, Typeface.TITLE, self.size, self.colour, box.width)
        sheet.put(title, (box.centerx, (box.height - 10) / 2))
        sheet.put(rule(style.px(box.width), style.scale, GOLD), (box.centerx, box.bottom - 5))
        return sheet.surface


@dataclass(eq=False)
class Paragraph(Widget):
    """Toned text wrapped from the top of its box. What does not fit is shrunk, then cut short."""

    text: Text
    size: float = 17
    _: KW_ONLY
    typeface: Typeface = Typeface.TEXT
    colour: Colour = IVORY
    centred: bool = False
    inked: bool = False
    """Whether it is written on parchment, in dark inks."""

    def paint(self, state: State) -> pygame.Surface:
        size = self.size
        while size - 1 >= max(SMALLEST_TEXT, self.size * 0.8) and self._lines(size) > self._room(size):
            size -= 1
        colour, tones = (INK, INKS) if self.inked else (self.colour, TONES)
        words = self.style.paragraph(
            self.text, self.typeface, size, self.box.width, colour, self._room(size), centred=self.centred, tones=tones
        )
        sheet = Sheet(self.style, self.box.size, margin=6)
        sheet.put(words, *((sheet.box.midtop, TOP) if self.centred else (sheet.box.topleft, TOP_LEFT)))
        return sheet.surface

    def _lines(self, size: float) -> int:
        return len(self.style.lines(self.text, self.typeface, size, self.box.width))

    def _room(self, size: float) -> int:
        return max(1, int(self.box.height / (size * LEADING)))
