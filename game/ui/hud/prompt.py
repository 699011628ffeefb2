"""A question in mid-action, whose answers take the place of the action bar."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.ui.hud.bar import HOTKEYS, emblem_of, hotkey, tip_of
from game.ui.hud.marks import dimmed, price
from game.ui.hud.regions import PADDING, columns, foot, over_strip
from game.ui.hud.strip import Decision
from game.ui.hud.table import table_panel
from game.ui.theme import IVORY, TONES, Typeface, mix
from game.ui.widgets import Box, Button, Frame, Sheet, Style, Widget
from game.ui.widgets.style import LEFT, SMALLEST_TEXT, TOP_LEFT
from game.view.message import Tone
from game.view.panels import Slot

_WIDEST_ANSWER = 290
_ANSWER_HEIGHT = 64
_TALLEST_GRID = 260
_GAP = 7


@dataclass(frozen=True, slots=True)
class Prompt:
    """The decision's `text` is the question. `default` is the key of the answer that takes the focus."""

    decision: Decision
    slots: tuple[Slot, ...]
    default: str


@dataclass(eq=False)
class AnswerButton(Button):
    _: KW_ONLY
    slot: Slot
    index: int

    def paint_face(self, sheet: Sheet) -> None:
        style, box, slot = self.style, sheet.box, self.slot
        refused = slot.refusal is not None
        emblem = emblem_of(style, slot, min(34, box.height - 8))
        place = sheet.put(dimmed(emblem) if refused else emblem, (9, box.centery), LEFT)
        sheet.put(hotkey(style, self.index), (11, box.bottom - 12))
        if slot.cost is not None:
            coin = price(style, slot.cost)
            sheet.put(dimmed(coin) if refused else coin, (box.right - 8, box.top + 7))
        self._paint_words(sheet, place.right + 6, box.right - place.right - 16)

    def _paint_words(self, sheet: Sheet, left: float, width: float) -> None:
        """The label, then as much of the hint or of the refusal as the lines left can hold."""
        style, slot = self.style, self.slot
        room = max(1, int((sheet.box.height - 10) // 13.5))
        label = style.paragraph(slot.label, Typeface.BOLD, 15, width - 4, self.ink, min(2, room), leading=0.95)
        label_height = style.measure(label).y - 3
        room = int((sheet.box.height - 7 - label_height) // 13)
        small, ink = (slot.refusal, TONES[Tone.FOE]) if slot.refusal else (slot.hint, mix(IVORY, self.kind.value, 0.12))
        hint = style.paragraph(small if room > 0 else "", Typeface.TEXT, SMALLEST_TEXT, width, ink, room, leading=0.96)
        top = sheet.box.centery - (label_height + max(3, style.measure(hint).y)) / 2
        sheet.put(label, (left, top), TOP_LEFT)
        sheet.put(hint, (left, top + label_height), TOP_LEFT)


def prompt_panel(
    style: Style, room: Box, prompt: Prompt, on_press: Callable[[str], object], numbered: bool
) -> list[Widget]:
    """The first widget is the frame. Answers fill even rows of up to four, which flatten when there are many."""
    if prompt.slots and prompt.slots[0].cells:
        return table_panel(style, room, prompt.slots, prompt.default, on_press, numbered)
    rows = max(1, math.ceil(len(prompt.slots) / (3 if len(prompt.slots) <= 6 else 4)))
    across = max(1, math.ceil(len(prompt.slots) / rows))
    pitch = min(_ANSWER_HEIGHT + _GAP, max(32, _TALLEST_GRID / rows))
    box = foot(room, rows * pitch - _GAP + 2 * PADDING, min(room.width, across * _WIDEST_ANSWER + 2 * PADDING))
    first_row = columns(box.inflate(-2 * PADDING, -2 * PADDING).move_to(height=pitch - _GAP), [0] * across, _GAP)
    return [
        Frame(style, box),
        *(
            AnswerButton(
                style,
                first_row[index % across].move(0, index // across * pitch),
                slot.label,
                partial(on_press, slot.key),
                selected=slot.key == prompt.default,
                key=slot.key,
                tip=tip_of(slot),
                tip_floor=over_strip(box),
                refusal=slot.refusal,
                slot=slot,
                index=index if numbered else HOTKEYS,
            )
            for index, slot in enumerate(prompt.slots)
        ),
    ]
