"""Bottom right: the main button, and the row of small tools above it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from game.ui.hud.bar import longest_word, tip_of
from game.ui.hud.regions import columns
from game.ui.icons import gilded
from game.ui.theme import Typeface
from game.ui.widgets import Box, Button, ButtonKind, Sheet, Style, Widget
from game.ui.widgets.style import LEFT, SMALLEST_TEXT
from game.view.message import Text
from game.view.panels import Slot

_ICON = 17
_ICON_AND_PADDING = 37
_EDGES, _GAP = 5, 4


@dataclass(eq=False)
class ToolButton(Button):
    """An icon and a small label. If it is `narrow`, the label goes under the icon, or takes its place."""

    _: KW_ONLY
    narrow: bool

    def paint_face(self, sheet: Sheet) -> None:
        style, box = self.style, sheet.box
        icon = gilded(self.icon or "", style.px(_ICON), self.ink)
        if not self.narrow:
            words = self._words(box.width - _ICON_AND_PADDING + 4)
            left = box.centerx - (_ICON + 4 + style.measure(words).x) / 2
            sheet.put(icon, (left, box.centery), LEFT)
            sheet.put(words, (left + _ICON + 4, box.centery), LEFT)
        elif longest_word(style, self.label) + _EDGES > box.width:
            sheet.put(icon, box.center)
        elif len(style.lines(self.label, Typeface.TEXT, SMALLEST_TEXT, box.width - 2)) > 1:
            sheet.put(self._words(box.width - 2), box.center)
        else:
            sheet.put(icon, (box.centerx, box.centery - 7))
            sheet.put(self._words(box.width - 2), (box.centerx, box.centery + 8))

    def _words(self, width: float) -> pygame.Surface:
        return self.style.paragraph(
            self.label, Typeface.TEXT, SMALLEST_TEXT, width, self.ink, 2, centred=True, leading=0.92
        )


def main_button(style: Style, box: Box, slot: Slot | None, on_press: Callable[[str], object]) -> list[Widget]:
    if slot is None:
        return []
    press, tip = partial(on_press, slot.key), tip_of(slot) if slot.hint else None
    return [Button(style, box, slot.label, press, kind=ButtonKind.PRIMARY, key=slot.key, tip=tip, refusal=slot.refusal)]


def tool_buttons(
    style: Style, row: Box, slots: Sequence[Slot], selected: Collection[str], on_press: Callable[[str], object]
) -> list[Widget]:
    needs = [_need(style, slot.label) for slot in slots]
    narrow = sum(needs) + _GAP * (len(slots) - 1) > row.width + len(slots)
    if narrow:
        needs = [longest_word(style, slot.label) + 2 * _EDGES for slot in slots]
    boxes = columns(row, needs, _GAP)
    return [
        ToolButton(
            style,
            box,
            slot.label,
            partial(on_press, slot.key),
            icon=slot.icon,
            selected=slot.key in selected,
            key=slot.key,
            tip=tip_of(slot),
            refusal=slot.refusal,
            narrow=narrow,
        )
        for slot, box in zip(slots, boxes, strict=True)
    ]


def _need(style: Style, label: Text) -> float:
    return longest_word(style, label) + _ICON_AND_PADDING
