"""A question whose answers are compared: one row each, under the headings of their cells."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.ui.hud.bar import HOTKEYS, emblem_of, hotkey, tip_of
from game.ui.hud.marks import dimmed
from game.ui.hud.regions import PADDING, columns, foot, over_strip
from game.ui.theme import GOLD, IVORY, TONES, Typeface, mix
from game.ui.widgets import Box, Button, Frame, Picture, Sheet, Style, Widget
from game.ui.widgets.style import CENTRE, LEFT, SMALLEST_TEXT
from game.view.message import Text, Tone
from game.view.panels import Cell, Slot

_TALLEST_ROW, _TALLEST_ROWS = 38, 300
_HEADINGS = 18
_LABEL_LEFT, _CELLS_LEFT = 50, 178
_GAP = 5
_WORDS = mix(IVORY, TONES[Tone.MUTED], 0.15)


@dataclass(eq=False)
class RowButton(Button):
    _: KW_ONLY
    slot: Slot
    index: int

    def paint_face(self, sheet: Sheet) -> None:
        style, box, slot = self.style, sheet.box, self.slot
        emblem = emblem_of(style, slot, 21)
        sheet.put(hotkey(style, self.index), (14, box.centery))
        sheet.put(dimmed(emblem) if slot.refusal else emblem, (35, box.centery))
        label = style.paragraph(slot.label, Typeface.BOLD, 14, _CELLS_LEFT - _LABEL_LEFT, self.ink, 2, leading=0.88)
        sheet.put(label, (_LABEL_LEFT, box.centery), LEFT)
        if slot.refusal or not slot.cells:
            self._put_words(sheet, slot.refusal or slot.hint, _room_of_cells(box), muted=True)
            return
        for cell, place in zip(slot.cells, _places(box, slot.cells), strict=True):
            if cell.numeric:
                figure = style.paragraph(cell.text, Typeface.NUMBER, 16, place.width + _GAP, IVORY, 1)
                sheet.put(figure, place.center)
            else:
                self._put_words(sheet, cell.text, place)

    def _put_words(self, sheet: Sheet, text: Text, place: Box, *, muted: bool = False) -> None:
        ink = TONES[Tone.MUTED] if muted else _WORDS
        words = self.style.paragraph(text, Typeface.TEXT, SMALLEST_TEXT, place.width, ink, 2, leading=0.9)
        sheet.put(words, place.midleft, LEFT)


def table_panel(
    style: Style, room: Box, slots: Sequence[Slot], default: str, on_press: Callable[[str], object], numbered: bool
) -> list[Widget]:
    """The first widget is the frame. The first slot gives the headings."""
    pitch = min(_TALLEST_ROW, _TALLEST_ROWS / len(slots))
    box = foot(room, len(slots) * pitch + _HEADINGS + 2 * PADDING - 4)
    top = Box(box.left + PADDING, box.top + PADDING - 4, box.width - 2 * PADDING, _HEADINGS)
    headings, cells = Sheet(style, top.size), slots[0].cells
    for cell, place in zip(cells, _places(headings.box, cells), strict=True):
        heading = style.label(cell.heading, Typeface.TEXT, SMALLEST_TEXT, GOLD)
        headings.put(heading, *((place.center, CENTRE) if cell.numeric else (place.midleft, LEFT)))
    rows = (
        RowButton(
            style,
            Box(top.left, top.bottom + 2 + index * pitch, top.width, pitch - 1),
            slot.label,
            partial(on_press, slot.key),
            selected=slot.key == default,
            key=slot.key,
            tip=tip_of(slot),
            tip_floor=over_strip(box),
            refusal=slot.refusal,
            slot=slot,
            index=index if numbered else HOTKEYS,
        )
        for index, slot in enumerate(slots)
    )
    return [Frame(style, box), Picture(style, top, headings.surface), *rows]


def _room_of_cells(row: Box) -> Box:
    return Box(row.left + _CELLS_LEFT, row.top, row.width - _CELLS_LEFT - _GAP, row.height)


def _places(row: Box, cells: Sequence[Cell]) -> list[Box]:
    return columns(_room_of_cells(row), [cell.width * row.width for cell in cells], _GAP)
