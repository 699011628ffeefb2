"""Bottom left: a figure's card. The portrait gives up its height first, then the notes their lines."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import pygame

from game.ui.hud.likeness import colour_of, likeness
from game.ui.hud.marks import counter, medallion
from game.ui.hud.notes import note_rows
from game.ui.hud.record import record, record_height
from game.ui.hud.regions import PADDING, foot
from game.ui.hud.vitals import STATS_HEIGHT, gauge_row, stat_cells
from game.ui.theme import BLACK, IVORY, NIGHT, TONES, Colour, Typeface, mix
from game.ui.widgets import Box, Frame, Hotspot, Parchment, Picture, Sheet, Style, Tip, Widget
from game.ui.widgets.shapes import plate
from game.view.message import Text, Tone, nmsg
from game.view.panels import Badge, FigureCard

_Row: TypeAlias = tuple[pygame.Surface, Tip]

_SHORTEST_PORTRAIT, _TALLEST_PORTRAIT = 56, 136
_RIM = 7
_PLATE_HEIGHT = 30
_SPACING = 4
_BADGE = 26
_MOST_GAUGES, _MOST_NOTES = 3, 8


def card_panel(style: Style, room: Box, card: FigureCard | None) -> list[Widget]:
    if card is None:
        return []
    width = room.width - 2 * PADDING
    rows = _upper_rows(style, card, width)
    fixed = (
        _RIM + _height(style, rows) + record_height(card) + PADDING + bool(card.stats) * (STATS_HEIGHT + 2 * _SPACING)
    )
    for lines in (4, 3, 2, 1, 0):
        notes = note_rows(style, card.notes[:_MOST_NOTES], width, lines)
        notes_height = _height(style, notes) + 2 * _SPACING if notes else 0
        if (spare := room.height - fixed - notes_height) >= _SHORTEST_PORTRAIT:
            break
    portrait_height = max(_BADGE, min(_TALLEST_PORTRAIT, spare))
    box = foot(room, fixed + notes_height + portrait_height)
    # The portrait runs on a little way under the name plate.
    window = Box(box.left + _RIM, box.top + _RIM, box.width - 2 * _RIM, portrait_height + 6)
    left, y = box.left + PADDING, window.top + portrait_height
    widgets: list[Widget] = [
        Frame(style, box),
        Picture(style, window, likeness(card.portrait, style.rect(window).size)),
        *_badges(style, window, card.badges),
        *_stack(style, "card:row", rows, left, y),
    ]
    y += _height(style, rows)
    widgets += record(style, Box(left, y, width, record_height(card)), card)
    y += record_height(card) + _SPACING
    widgets += stat_cells(style, Box(left, y, width, STATS_HEIGHT), card.stats)
    if notes:
        sheet = Box(left, box.bottom - PADDING - notes_height, width, notes_height)
        widgets += [Parchment(style, sheet), *_stack(style, "card:note", notes, left, sheet.top + _SPACING)]
    return widgets


def _upper_rows(style: Style, card: FigureCard, width: float) -> list[_Row]:
    identity = Tip(card.name, (card.subtitle,))
    subtitle = style.paragraph(
        card.subtitle, Typeface.ITALIC, 14, width, mix(TONES[Tone.MUTED], IVORY, 0.4), 2, centred=True, leading=1
    )
    sheet = Sheet(style, (width, style.measure(subtitle).y + 3))
    sheet.back(subtitle)
    return [
        (_name_plate(style, card.name, colour_of(card.portrait), width), identity),
        (sheet.surface, identity),
        *((gauge_row(style, gauge, width), Tip(gauge.label, (gauge.detail,))) for gauge in card.gauges[:_MOST_GAUGES]),
    ]


@lru_cache(maxsize=16)
def _name_plate(style: Style, name: Text, colour: Colour, width: float) -> pygame.Surface:
    sheet = Sheet(style, (width, _PLATE_HEIGHT))
    sheet.back(plate(sheet.size_px, style.scale, mix(colour, BLACK, 0.22)))
    sheet.back(style.label(name, Typeface.TITLE, 17, IVORY, width - 16))
    return sheet.surface


def _height(style: Style, rows: Sequence[_Row]) -> float:
    return sum(style.measure(picture).y for picture, _ in rows)


def _stack(style: Style, name: str, rows: Sequence[_Row], x: float, y: float) -> list[Widget]:
    widgets: list[Widget] = []
    for index, (picture, tip) in enumerate(rows):
        box = Box((x, y), style.measure(picture))
        widgets += [Picture(style, box, picture), Hotspot(style, box, key=f"{name}:{index}", tip=tip)]
        y = box.bottom
    return widgets


def _badge_tip(badge: Badge) -> Tip:
    turns = nmsg(
        "It lasts {n} more round, this one included.", "It lasts {n} more rounds, this one included.", badge.count
    )
    return Tip(lines=(badge.label, turns) if badge.count else (badge.label,))


def _badges(style: Style, window: Box, badges: Sequence[Badge]) -> list[Widget]:
    """Down both sides of the portrait, in two columns each if need be."""
    inside = window.inflate(-18, -10)
    pitch = _BADGE + 1
    places = [
        (x, inside.top + row * pitch)
        for column in range(2)
        for x in (inside.left + column * pitch, inside.right - _BADGE - column * pitch)
        for row in range(max(1, int(inside.height // pitch)))
    ]
    widgets: list[Widget] = []
    for index, (badge, place) in enumerate(zip(badges, places, strict=False)):
        box = Box(place, (_BADGE, _BADGE))
        picture = Picture(style, box, medallion(style, badge.icon, _BADGE, NIGHT))
        turns = [Picture(style, box.move(10, 8), counter(style, str(badge.count)))] if badge.count else []
        widgets += [picture, *turns, Hotspot(style, box, key=f"card:badge:{index}", tip=_badge_tip(badge))]
    return widgets
