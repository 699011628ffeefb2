"""Bottom right: the main button, and the row of small tools above it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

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


class ToolButton(Button):
    """An icon, with its label in small letters if there is room for it."""

    def paint_face(self, sheet: Sheet) -> None:
        style, box = self.style, sheet.box
        label = self.label if _need(style, self.label) <= box.width + 1 else ""
        room = box.width - _ICON_AND_PADDING + 4
        words = style.paragraph(label, Typeface.TEXT, SMALLEST_TEXT, room, self.ink, 2, centred=True, leading=0.92)
        left = box.centerx - (_ICON + (style.measure(words).x + 4 if label else 0)) / 2
        if self.icon:
            sheet.put(gilded(self.icon, style.px(_ICON), self.ink), (left, box.centery), LEFT)
        sheet.put(words, (left + _ICON + 4, box.centery), LEFT)


def main_button(style: Style, box: Box, slot: Slot | None, on_press: Callable[[str], object]) -> list[Widget]:
    if slot is None:
        return []
    press, tip = partial(on_press, slot.key), tip_of(slot) if slot.hint else None
    return [Button(style, box, slot.label, press, kind=ButtonKind.PRIMARY, key=slot.key, tip=tip, refusal=slot.refusal)]


def tool_buttons(
    style: Style, row: Box, slots: Sequence[Slot], selected: Collection[str], on_press: Callable[[str], object]
) -> list[Widget]:
    boxes = columns(row, [_need(style, slot.label) for slot in slots], 4)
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
        )
        for slot, box in zip(slots, boxes, strict=True)
    ]


def _need(style: Style, label: Text) -> float:
    return longest_word(style, label) + _ICON_AND_PADDING
