"""The push button."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum

import pygame

from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.theme import ASH, BLACK, GOLD, GROUNDS, IVORY, SLATE, WHITE, Colour, Typeface, mix
from game.ui.widgets.shapes import halo, plate
from game.ui.widgets.style import LEFT, Sheet
from game.ui.widgets.widget import State, Widget
from game.view.message import Text, Tone

_LAMPLIGHT: Colour = (255, 226, 160)
_LIT_SLATE: Colour = (84, 80, 128)
"""Lamplight would turn slate grey, like a button that is refused."""
_REFUSED_GROUND: Colour = (44, 43, 50)
_REFUSED_RIM: Colour = (84, 80, 82)


class ButtonKind(Enum):
    PRIMARY = (184, 130, 42)
    DARK = SLATE
    RED = (176, 50, 36)


@dataclass(eq=False)
class Button(Widget):
    """With a `refusal` it is greyed. With no `label` it shows its icon alone: give it a `tip`."""

    label: Text
    on_press: Callable[[], object]
    _: KW_ONLY
    kind: ButtonKind = ButtonKind.DARK
    icon: str | None = None
    selected: bool = False

    pressable = True

    @property
    def ink(self) -> Colour:
        return IVORY if self.refusal is None else ASH

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        sheet = Sheet(self.style, self.box.size, margin=8)
        if state.focused:
            sheet.back(halo(sheet.size_px, self.style.scale, IVORY))
        sheet.back(plate(sheet.size_px, self.style.scale, *self._colours(state)))
        sheet.box.y += state.pressed
        self.paint_face(sheet)
        return sheet.surface

    def paint_face(self, sheet: Sheet) -> None:
        """Draw what lies on the plate, within `sheet.box`."""
        style, box = self.style, sheet.box
        icon_size = min(30, box.height * 0.62) if self.icon else 0
        indent = icon_size + 8 if self.icon and self.label else icon_size
        size = min(24, max(14, box.height * 0.42))
        words = style.label(self.label, Typeface.TITLE, size, self.ink, max(1, box.width - indent - 20))
        left = box.centerx - (indent + style.measure(words).x) / 2
        if self.icon:
            sheet.put(gilded(self.icon, style.px(icon_size), self.ink), (left, box.centery), LEFT)
        sheet.put(words, (left + indent, box.centery), LEFT)

    def _colours(self, state: State) -> tuple[Colour, Colour]:
        if self.refusal is not None:
            return _REFUSED_GROUND, _REFUSED_RIM
        ground, rim = (GROUNDS[Tone.FRIEND], _LAMPLIGHT) if self.selected else (self.kind.value, GOLD)
        if state.pressed:
            return mix(ground, BLACK, 0.25), rim
        lit = _LIT_SLATE if ground == SLATE else mix(ground, _LAMPLIGHT, 0.18)
        return (lit, mix(rim, WHITE, 0.4)) if state.lit else (ground, rim)
