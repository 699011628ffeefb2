"""The gauges and the characteristics on a figure's card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from game.ui.hud.regions import columns
from game.ui.icons import gilded
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, SLATE, TONES, WHITE, Typeface, mix
from game.ui.widgets import Box, Hotspot, Picture, Sheet, Style, Tip, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT, SMALLEST_TEXT
from game.view.message import Tone
from game.view.panels import Gauge, Stat

STATS_HEIGHT = 46
_MOST_PIPS = 14
_MOST_STATS, _MOST_IN_A_ROW = 6, 4
_GAP = 3
_LABEL = mix(TONES[Tone.MUTED], IVORY, 0.5)


@lru_cache(maxsize=32)
def gauge_row(style: Style, gauge: Gauge, width: float) -> pygame.Surface:
    """A pip for each point, or one bar when there are too many to count."""
    sheet = Sheet(style, (width, 20))
    colour = mix(TONES[gauge.tone], GROUNDS[gauge.tone], 0.35)
    sheet.put(gilded(gauge.icon, style.px(18), TONES[gauge.tone]), (10, 10))
    sheet.put(style.label(f"{gauge.value}/{gauge.most}", Typeface.NUMBER, 16, IVORY, 42), (width, 10), RIGHT)
    groove = Box(24, 5, width - 66, 11)

    def pip(box: Box, full: bool) -> None:
        ground, rim = (colour, mix(colour, WHITE, 0.15)) if full else (NIGHT, SLATE)
        sheet.put(rounded(style.rect(box).size, 2.5 * style.scale, ground, rim, style.scale), box.midleft, LEFT)

    if 0 < gauge.most <= _MOST_PIPS:
        for index, box in enumerate(columns(groove, [0] * gauge.most, 2)):
            pip(box, index < gauge.value)
    else:
        pip(groove, False)
        if min(gauge.value, gauge.most) > 0:
            pip(groove.move_to(width=max(3, groove.width * min(1, gauge.value / gauge.most))), True)
    return sheet.surface


def stat_cells(style: Style, row: Box, stats: Sequence[Stat]) -> list[Widget]:
    """Side by side, or in two rows when they are too many, or their words too long, for that."""
    stats = stats[:_MOST_STATS]
    needs = [_need(style, stat) for stat in stats]
    crowded = len(stats) > _MOST_IN_A_ROW
    stacked = not crowded and sum(needs) + _GAP * (len(stats) - 1) <= row.width
    if stacked:
        boxes = columns(row, needs, _GAP)
    else:
        upper = row.move_to(height=(row.height - _GAP) / 2)
        lines = upper, upper.move_to(bottom=row.bottom)
        boxes = [box for line in lines for box in columns(line, [0] * (3 if crowded else 2), _GAP)]
    widgets: list[Widget] = []
    for index, (stat, box) in enumerate(zip(stats, boxes, strict=False)):
        picture = Picture(
            style, box, _cell(style, replace(stat, label=stat.short) if crowded else stat, box.size, stacked)
        )
        widgets += [
            picture,
            Hotspot(style, box, key=f"card:stat:{index}", tip=Tip(stat.label, (stat.value, stat.detail))),
        ]
    return widgets


def _need(style: Style, stat: Stat) -> float:
    label = style.label(stat.label, Typeface.TEXT, SMALLEST_TEXT, _LABEL)
    return max(style.measure(label).x, style.measure(style.label(stat.value, Typeface.NUMBER, 20)).x + 22) + 5


@lru_cache(maxsize=48)
def _cell(style: Style, stat: Stat, size: tuple[float, float], stacked: bool) -> pygame.Surface:
    sheet = Sheet(style, size)
    box = sheet.box
    sheet.back(
        rounded(sheet.size_px, 3 * style.scale, (16, 15, 22), mix(BRONZE, NIGHT, 0.35), max(1, int(style.scale)))
    )
    if stacked:
        value = style.label(stat.value, Typeface.NUMBER, 20)
        left = box.centerx - (22 + style.measure(value).x) / 2
        sheet.put(gilded(stat.icon, style.px(19), GOLD), (left, 16), LEFT)
        sheet.put(value, (left + 22, 16), LEFT)
        sheet.put(style.label(stat.label, Typeface.TEXT, SMALLEST_TEXT, _LABEL), (box.centerx, 35))
    else:
        sheet.put(gilded(stat.icon, style.px(15), GOLD), (3, box.centery), LEFT)
        value = style.label(stat.value, Typeface.NUMBER, 16, IVORY, 40)
        room = sheet.put(value, (box.right - 3, box.centery), RIGHT).left - 21
        sheet.put(style.label(stat.label, Typeface.TEXT, SMALLEST_TEXT, _LABEL, room), (20, box.centery), LEFT)
    return sheet.surface
