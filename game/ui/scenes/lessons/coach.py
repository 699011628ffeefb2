"""The coach's panel: what the step says, how far the lesson has got, and its two buttons."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.icons import gilded
from game.ui.scenes.lessons.cues import NEXT
from game.ui.theme import BRONZE, GOLD, GROUNDS, INK, IVORY, NIGHT, RED_INK, Typeface, mix
from game.ui.widgets import Box, Button, ButtonKind, Frame, Parchment, Picture, Sheet, Style, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.materials import INKS
from game.ui.widgets.shapes import disc
from game.ui.widgets.style import LEFT, TOP_LEFT
from game.view.message import Text, Tone, msg

HEIGHT = 116
SKIP = "lesson_skip"
_EDGE = 9
_BADGE_WIDTH, _BUTTON_WIDTH = 70, 104
_LINES = 3
_SIZES = (22, 21, 20, 19, 18, 17, 16, 15)
_FADED_INK = mix(INK, IVORY, 0.45)


@dataclass(frozen=True, slots=True)
class Speech:
    text: Text
    hint: Text
    number: int
    count: int
    is_past: bool
    """Whether its order has been given, and is being played."""
    has_next: bool
    skip_key: Text | None
    pad: bool


def coach_panel(style: Style, box: Box, speech: Speech, on_press: Callable[[str], object]) -> list[Widget]:
    inner = box.inflate(-2 * _EDGE, -2 * _EDGE)
    badge = inner.move_to(width=_BADGE_WIDTH)
    buttons = inner.move_to(width=_BUTTON_WIDTH, right=inner.right - 3)
    paper = Box(badge.right, inner.top, buttons.left - badge.right - 7, inner.height)
    words, skip = paper.inflate(-24, -6), buttons.move_to(height=30, top=buttons.top + 5)
    widgets: list[Widget] = [
        Frame(style, box),
        Parchment(style, paper),
        Picture(style, badge, _badge(style, badge, speech)),
        Picture(style, words, _words(style, words, speech)),
        Button(style, skip, msg("Skip"), lambda: on_press(SKIP), key=SKIP),
    ]
    if speech.skip_key:
        sign = cap(style, speech.skip_key, 16, pad=speech.pad)
        widgets.append(Picture(style, Box((0, 0), style.measure(sign)).move_to(midright=skip.topright), sign))
    if speech.has_next:
        place = buttons.move_to(height=50, bottom=buttons.bottom - 5)
        widgets.append(
            _NextButton(style, place, msg("Next"), lambda: on_press(NEXT), kind=ButtonKind.PRIMARY, key=NEXT)
        )
    return widgets


class _NextButton(Button):
    def paint_face(self, sheet: Sheet) -> None:
        sheet.put(self.style.label(self.label, Typeface.TITLE, 18, IVORY, sheet.box.width - 14), sheet.box.center)


def _badge(style: Style, box: Box, speech: Speech) -> pygame.Surface:
    sheet, middle = Sheet(style, box.size, margin=4), box.width / 2
    sheet.put(disc(style.px(54), GROUNDS[Tone.FRIEND], GOLD, 2.5 * style.scale), (middle, 35))
    sheet.put(gilded("owl", style.px(38), IVORY), (middle, 35))
    sheet.put(style.label(f"{speech.number} / {speech.count}", Typeface.NUMBER, 18, GOLD), (middle, 74))
    groove = style.rect(Box(middle - 22, 90, 52, 5))
    pygame.draw.rect(sheet.surface, NIGHT, groove)
    pygame.draw.rect(sheet.surface, GOLD, groove.move_to(width=groove.width * speech.number // speech.count))
    pygame.draw.rect(sheet.surface, BRONZE, groove, 1)
    return sheet.surface


def text_size(style: Style, text: Text, width: float) -> int:
    """As large as three lines allow. A longer text gets a fourth, in the smallest size."""
    return next((size for size in _SIZES if len(style.lines(text, Typeface.TEXT, size, width)) <= _LINES), _SIZES[-1])


def _words(style: Style, box: Box, speech: Speech) -> pygame.Surface:
    sheet, ink = Sheet(style, box.size, margin=4), _FADED_INK if speech.is_past else INK
    size = text_size(style, speech.text, box.width)
    text = style.paragraph(speech.text, Typeface.TEXT, size, box.width, ink, _LINES + 1, leading=1.02, tones=INKS)
    sheet.put(text, (0, max(-1, (box.height - 21 - style.measure(text).y) / 2)), TOP_LEFT)
    hint = style.paragraph(speech.hint, Typeface.BOLD, 16, box.width, RED_INK, 1, tones={})
    sheet.put(hint, (0, box.height - 11), LEFT)
    return sheet.surface
