"""A line of the player's own text."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame

from game.ui.input import Pixel
from game.ui.lettering import lettering, text_width
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, Typeface
from game.ui.widgets.shapes import halo, rounded
from game.ui.widgets.style import LEFT, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Tone

_PADDING = 12


@dataclass(eq=False)
class TextField(Widget):
    """Shows a text, and asks to edit it when pressed: `scenes.typing.TypingScene` does the editing."""

    text: str
    on_press: Callable[[], object]
    _: KW_ONLY
    caret: int | None = None
    """How many characters lie before it, while the text is being edited."""
    selected: bool = False

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        rim = GOLD if state.lit or self.caret is not None else BRONZE
        sheet.back(rounded(sheet.size_px, style.px(5), NIGHT, rim, style.scale))
        size, room = min(24, self.box.height * 0.5), self.box.width - 2 * _PADDING
        if self.caret is None:
            sheet.put(style.label(self.text, Typeface.TEXT, size, IVORY, room), (_PADDING, sheet.box.centery), LEFT)
        else:
            self._paint_editing(sheet, self.caret, style.px(size), style.px(room))
        return sheet.surface

    def _paint_editing(self, sheet: Sheet, caret: int, size: int, room: int) -> None:
        """A text that is too long shows the part round the caret."""
        style, text, start, end = self.style, self.text, 0, len(self.text)
        while text_width(text[start:caret], Typeface.TEXT, size) > room:
            start += 1
        while text_width(text[start:end], Typeface.TEXT, size) > room:
            end -= 1
        words, middle = lettering(text[start:end], Typeface.TEXT, size, IVORY), sheet.box.centery
        if self.selected and text:
            highlight = rounded((words.width + style.px(6), words.height), style.px(3), GROUNDS[Tone.FRIEND])
            sheet.put(highlight, (_PADDING - 3, middle), LEFT)
        sheet.put(words, (_PADDING, middle), LEFT)
        x = _PADDING + 1 + text_width(text[start:caret], Typeface.TEXT, size) / style.scale
        sheet.put(rounded((style.px(2), words.height), 1, GOLD), (x, middle))
