"""The strip of a judged handful: the number to meet, a column for each hit, and the table that they are read on."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.dice.faces import bold_icon
from game.ui.dice.marks import FLASH, lettering, stamp
from game.ui.theme import GOLD, IVORY, NIGHT, Colour, Typeface

# In design units.
STRIP_HEIGHT = 36.5
LABEL_WIDTH = 54
_NEED_LEFT = 62
_COLUMNS_LEFT = 85
_GAP = 1.5

_LEAST_COLUMNS = 5
_CHIP_SHARE = 0.5
"""How much of a column's height is left to its chip, above the table's entry."""
_SMOOTHING = 3


def columns(strip: FRect, count: int, scale: float) -> list[FRect]:
    count = max(count, _LEAST_COLUMNS)
    left = _COLUMNS_LEFT * scale
    width = max(1, (strip.width - left - _GAP * scale) / count)
    return [FRect(left + index * width, strip.top, width, strip.height) for index in range(count)]


def chip_box(column: FRect, *, above_entry: bool) -> FRect:
    return FRect(column.x, column.y + 1, column.width, column.height * _CHIP_SHARE) if above_entry else column


def draw_need(canvas: Surface, strip: FRect, need: int, scale: float, opacity: float) -> None:
    """The least face that hits, written as on a sheet, on the likeness of a die."""
    side = max(4, round(min(strip.height, (_COLUMNS_LEFT - _NEED_LEFT - _GAP) * scale)))
    centre = Vector2(_NEED_LEFT * scale + side / 2, strip.centery)
    stamp(canvas, _plate((side, side), (*IVORY, 255), GOLD), centre, opacity)
    stamp(canvas, lettering(f"{need}+", Typeface.NUMBER, round(side * 0.76), NIGHT, (side, side)), centre, opacity)


def draw_entry(canvas: Surface, column: FRect, text: str, icon: str | None, opacity: float, light: float) -> None:
    size = (max(1, round(column.width * 0.94)), max(1, round(column.height)))
    stamp(canvas, _plate(size, (44, 42, 58, 220), (74, 70, 90)), Vector2(column.center), opacity)
    words = Vector2(column.centerx, column.y + column.height * (1 + _CHIP_SHARE) / 2 - 1)
    room = (size[0], max(1, round(column.height * (1 - _CHIP_SHARE))))
    stamp(canvas, _inscription(text, icon, IVORY, room), words, opacity * 0.85)
    if light > 0:
        stamp(canvas, _plate(size, (*FLASH, 255), (255, 255, 255)), Vector2(column.center), light)
        stamp(canvas, _inscription(text, icon, NIGHT, room), words, light)


@lru_cache(maxsize=16)
def _plate(size: tuple[int, int], ground: tuple[int, int, int, int], rim: Colour) -> Surface:
    large = Surface(Vector2(size) * _SMOOTHING, pygame.SRCALPHA)
    corner = min(large.size) // 6
    pygame.draw.rect(large, ground, large.get_rect(), border_radius=corner)
    pygame.draw.rect(large, rim, large.get_rect(), max(1, corner // 4), border_radius=corner)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=48)
def _inscription(text: str, icon: str | None, colour: Colour, room: tuple[int, int]) -> Surface:
    width, height = room
    emblem_side = max(4, round(min(height * 0.8, width * 0.52))) if icon else 0
    words = lettering(text, Typeface.NUMBER, max(1, height * 9 // 10), colour, (max(1, width - emblem_side), height))
    picture = Surface((words.width + emblem_side, words.height), pygame.SRCALPHA)
    picture.blit(words, (0, 0))
    if icon:
        emblem = bold_icon(icon, emblem_side).copy()
        emblem.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(emblem, emblem.get_rect(midleft=(words.width, words.height * 0.54)))
    return picture
