"""Small pictures that several panels share."""

from functools import lru_cache

import pygame

from game.ui.icons import gilded
from game.ui.lettering import lettering
from game.ui.theme import GOLD, IVORY, NIGHT, Colour, Typeface
from game.ui.widgets import Sheet, Style
from game.ui.widgets.shapes import disc, rounded


@lru_cache(maxsize=64)
def medallion(style: Style, icon: str, diameter: float, ground: Colour) -> pygame.Surface:
    """An icon on a gold-rimmed disc."""
    sheet = Sheet(style, (diameter, diameter))
    sheet.back(disc(style.px(diameter), ground, GOLD, 1.4 * style.scale))
    sheet.back(gilded(icon, style.px(diameter * 0.72)))
    return sheet.surface


@lru_cache(maxsize=128)
def counter(style: Style, number: str, ground: Colour = NIGHT, ink: Colour = IVORY) -> pygame.Surface:
    """A number on a small disc, which stretches for a long one."""
    digits = lettering(number, Typeface.NUMBER, style.px(13), ink)
    sheet = Sheet(style, (max(18, style.measure(digits).x + 7), 18))
    sheet.back(rounded(sheet.size_px, 9 * style.scale, ground, GOLD, style.scale))
    sheet.back(digits)
    return sheet.surface


def price(style: Style, cost: int) -> pygame.Surface:
    """A gold coin, so that a cost is never taken for a hotkey."""
    return counter(style, str(cost), (255, 214, 110), (40, 22, 0))


@lru_cache(maxsize=64)
def dimmed(picture: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill((140, 138, 150, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return grey
