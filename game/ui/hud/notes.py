"""The weapons and abilities on a card's parchment."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.dice import die_picture
from game.ui.hud.marks import medallion
from game.ui.hud.regions import columns
from game.ui.icons import gilded
from game.ui.lettering import fitted, text_width
from game.ui.theme import GOLD, INK, IVORY, RED_INK, TONES, Colour, Typeface
from game.ui.widgets import Box, Sheet, Style, Tip
from game.ui.widgets.materials import INKS
from game.ui.widgets.shapes import disc, rounded
from game.ui.widgets.style import LEFT, RIGHT, SMALLEST_TEXT, TOP_LEFT
from game.view.dice import Entry
from game.view.message import Tone, msg
from game.view.panels import Note

_PADDING = 7
_HEADLINE = 24
_TITLE_LEFT = 32
_TITLE_SIZE = 14
_DIE = 21
_WIDEST_DICE = 76
_TABLE_HEIGHT = 23
_CELL: Colour = (62, 36, 26)


def note_rows(style: Style, notes: Sequence[Note], width: float, lines: int) -> list[tuple[pygame.Surface, Tip]]:
    """Each note with at most `lines` of its text. The titles give up their capitals together, if one is too long."""
    grand = all(
        text_width(style.translate(note.title), Typeface.TITLE, _TITLE_SIZE) <= _title_room(note, width)
        for note in notes
    )
    typeface = Typeface.TITLE if grand else Typeface.BOLD
    return [(_row(style, note, width, lines, typeface), _tip(note)) for note in notes]


def _tip(note: Note) -> Tip:
    table = msg("Each cell is the damage for as many hits as it has pips.") if note.table else ""
    return Tip(note.title, (note.text, *note.detail, table))


def _dice_width(note: Note) -> float:
    return min(_WIDEST_DICE, len(note.dice) * (_DIE - 2))


def _title_room(note: Note, width: float) -> float:
    return width - _TITLE_LEFT - _PADDING - _dice_width(note)


@lru_cache(maxsize=64)
def _row(style: Style, note: Note, width: float, lines: int, typeface: Typeface) -> pygame.Surface:
    text = note.text if lines else ""
    words = style.paragraph(text, Typeface.TEXT, 14, width - 2 * _PADDING, INK, lines, leading=1, tones=INKS)
    top = _HEADLINE + (_TABLE_HEIGHT + 2 if note.table else 0)
    sheet = Sheet(style, (width, top + max(0, style.measure(words).y - 2)))
    middle, room = _HEADLINE / 2, style.px(_title_room(note, width))
    sheet.put(medallion(style, note.icon, 22, (150, 58, 24)), (_PADDING - 1, middle), LEFT)
    title = fitted(style.translate(note.title), typeface, style.px(15), RED_INK, room, style.px(SMALLEST_TEXT))
    sheet.put(title, (_TITLE_LEFT, middle), LEFT)
    for index, die in enumerate(reversed(note.dice)):
        x = width - _PADDING + 2 - index * _dice_width(note) / len(note.dice)
        sheet.put(die_picture(die, style.px(_DIE)), (x, middle), RIGHT)
    cells = columns(Box(_PADDING, _HEADLINE, width - 2 * _PADDING, _TABLE_HEIGHT), [0] * len(note.table), 2)
    for hits, (entry, cell) in enumerate(zip(note.table, cells, strict=True), 1):
        _put_entry(sheet, entry, hits, cell)
    sheet.put(words, (_PADDING, top - 2), TOP_LEFT)
    return sheet.surface


def _put_entry(sheet: Sheet, entry: Entry, hits: int, cell: Box) -> None:
    """What the hits are worth, over a pip for each of them."""
    style = sheet.style
    sheet.put(rounded(style.rect(cell).size, 3 * style.scale, _CELL), cell.center)
    value = style.label(entry.text, Typeface.NUMBER, 15, IVORY, cell.width)
    left = cell.centerx - (style.measure(value).x + (14 if entry.icon else 0)) / 2
    place = sheet.put(value, (left, cell.top + 9), LEFT)
    if entry.icon:
        sheet.put(gilded(entry.icon, style.px(14), TONES[Tone.WARNING]), (place.right, cell.top + 9), LEFT)
    for pip in range(hits):
        sheet.put(disc(style.px(3.4), GOLD, GOLD), (cell.centerx + 5 * (pip - (hits - 1) / 2), cell.bottom - 4))
