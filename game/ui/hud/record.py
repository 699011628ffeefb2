"""The part of a card that looks like a paper sheet: a star of values, and rows of boxes to tick."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.icons import gilded, icon
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, TONES, Colour, Typeface, mix
from game.ui.widgets import Box, Hotspot, Picture, Sheet, Style, Tip, Widget
from game.ui.widgets.shapes import disc, rgb, rounded, svg
from game.ui.widgets.style import LEFT, SMALLEST_TEXT
from game.view.message import Tone
from game.view.panels import FigureCard, Ray, Ticks

_STAR = 100
_MEDAL = 33
_ROW = 23
_WIDEST_BOX = 26
_ICON = 19


def record_height(card: FigureCard) -> float:
    """Beside a star the rows are one under another, and without one they are two abreast."""
    return max(_STAR, _ROW * len(card.ticks)) if card.star else _ROW * math.ceil(len(card.ticks) / 2)


def record(style: Style, room: Box, card: FigureCard) -> list[Widget]:
    widgets = _star(style, room.move_to(size=(_STAR, _STAR)), card.star) if card.star else []
    for index, ticks in enumerate(card.ticks):
        box = Box(room.left + index % 2 * room.width / 2, room.top + index // 2 * _ROW, room.width / 2 - 2, _ROW)
        if card.star:
            top = room.centery + (index - len(card.ticks) / 2) * _ROW
            box = Box(room.left + _STAR + 4, top, room.width - _STAR - 4, _ROW)
        hotspot = Hotspot(style, box, key=f"card:ticks:{index}", tip=Tip(ticks.label, (ticks.detail,)))
        widgets += [Picture(style, box, _row(style, ticks, box.width)), hotspot]
    return widgets


def _star(style: Style, box: Box, rays: Sequence[Ray]) -> list[Widget]:
    widgets: list[Widget] = [Picture(style, box, _outline(style.px(_STAR), len(rays)))]
    for index, (ray, (x, y)) in enumerate(zip(rays, _points(len(rays)), strict=True)):
        place = Box(0, 0, _MEDAL, _MEDAL).move_to(center=(box.left + x * _STAR, box.top + y * _STAR))
        tip = Tip(ray.label, (str(ray.value), ray.detail))
        widgets += [Picture(style, place, _medal(style, ray)), Hotspot(style, place, key=f"card:ray:{index}", tip=tip)]
    return widgets


def _points(count: int) -> list[tuple[float, float]]:
    """Clockwise from the top, as shares of the star's size."""
    angles = (math.tau * index / count for index in range(count))
    return [(0.5 + 0.35 * math.sin(angle), 0.52 - 0.35 * math.cos(angle)) for angle in angles]


@lru_cache(maxsize=4)
def _outline(size: int, count: int) -> pygame.Surface:
    points = [f"{x * size} {y * size}" for x, y in _points(count)]
    chords = "".join(f"M{point}L{points[(index + 2) % count]}" for index, point in enumerate(points))
    circle = f'<circle cx="{size / 2}" cy="{size * 0.52}" r="{size * 0.35}" stroke="{rgb(BRONZE)}"/>'
    return svg(
        (size, size), f'<g fill="none" stroke-width="{size / 80}">{circle}<path d="{chords}" stroke="{rgb(GOLD)}"/></g>'
    )


@lru_cache(maxsize=32)
def _medal(style: Style, ray: Ray) -> pygame.Surface:
    red, green, blue = bytes.fromhex(ray.colour[1:])
    sheet, colour = Sheet(style, (_MEDAL, _MEDAL)), (red, green, blue)
    ground, diameter = mix(colour, NIGHT, 0.62 if ray.foremost else 0.86), _MEDAL if ray.foremost else _MEDAL - 4
    sheet.back(disc(style.px(diameter), ground, colour, (2 if ray.foremost else 1) * style.scale))
    sheet.put(icon(ray.icon, style.px(12), colour), (_MEDAL / 2, 10))
    sheet.put(style.label(str(ray.value), Typeface.NUMBER, 15), (_MEDAL / 2, 22))
    return sheet.surface


@lru_cache(maxsize=32)
def _row(style: Style, ticks: Ticks, width: float) -> pygame.Surface:
    sheet, tint = Sheet(style, (width, _ROW)), TONES[ticks.tone]
    sheet.put(gilded(ticks.icon, style.px(16), tint), (0, _ROW / 2), LEFT)
    pitch = min(_WIDEST_BOX + 2, (width - _ICON) / max(1, len(ticks.boxes)))
    for index, tick in enumerate(ticks.boxes):
        box = Box(_ICON + index * pitch, 2, pitch - 2, _ROW - 4)
        ground: Colour = GROUNDS[ticks.tone] if tick.ticked else NIGHT
        rim = tint if tick.ticked else mix(BRONZE, IVORY, 0.2)
        sheet.put(rounded(style.rect(box).size, 2 * style.scale, ground, rim, style.scale), box.center)
        if tick.ticked:
            sheet.put(_slash(style.rect(box).size, tint), box.center)
        ink = TONES[Tone.MUTED] if tick.ticked else IVORY
        sheet.put(style.label(tick.text, Typeface.NUMBER, SMALLEST_TEXT + 1, ink), box.center)
    return sheet.surface


def _slash(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    width, height = size
    path = f"M2 2L{width - 2} {height - 2}M2 {height - 2}L{width - 2} 2"
    return svg(size, f'<path d="{path}" stroke="{rgb(colour)}" stroke-width="{height / 11}"/>')
