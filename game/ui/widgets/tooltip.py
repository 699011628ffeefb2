"""The note that explains a widget."""

from functools import lru_cache

import pygame

from game.ui.theme import GOLD, IVORY, TONES, Typeface
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import TOP_LEFT, Sheet, Style
from game.ui.widgets.widget import Tip, Widget
from game.view.message import Text, Tone

_WIDTH = 280
_PADDING = 10
_GAP = 8


def draw_tooltip(surface: pygame.Surface, widget: Widget) -> None:
    """Draw its tip and its refusal, if it has either: above it when there is room, and always on screen."""
    if widget.tip is None and widget.refusal is None:
        return
    picture = _tooltip(widget.style, widget.tip or Tip(), widget.refusal)
    gap, owner = widget.style.px(_GAP), widget.rect
    floor = owner.top if widget.tip_floor is None else widget.style.px(widget.tip_floor)
    place = picture.get_rect(midbottom=(owner.centerx, floor - gap))
    if place.top < gap:
        place.top = owner.bottom + gap
    surface.blit(picture, place.clamp(surface.get_rect().inflate(-gap, -gap)))


@lru_cache(maxsize=8)
def _tooltip(style: Style, tip: Tip, refusal: Text | None) -> pygame.Surface:
    parts = [
        style.paragraph(tip.title, Typeface.TITLE, 15, _WIDTH, TONES[Tone.ACCENT], 3),
        *(style.paragraph(line, Typeface.TEXT, 15, _WIDTH, IVORY, 10) for line in tip.lines),
        style.paragraph(refusal or "", Typeface.BOLD, 15, _WIDTH, TONES[Tone.FOE], 6),
    ]
    sizes = [style.measure(part) for part in parts]
    height = min(sum(size.y for size in sizes) + 1.4 * _PADDING, style.screen.height - 2 * _GAP)
    sheet = Sheet(style, (max(size.x for size in sizes) + 2 * _PADDING, height))
    sheet.back(rounded(sheet.size_px, 5 * style.scale, (12, 11, 18), GOLD, max(1, style.px(1))))
    y = 0.7 * _PADDING
    for part in parts:
        y = sheet.put(part, (_PADDING, y), TOP_LEFT).bottom
    return sheet.surface
