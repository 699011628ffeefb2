"""What depends on the device in use: the line of prompts, and the buttons that stand for a wheel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.ui.input import Command, Device, Prompts
from game.ui.theme import IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, Sheet, Style, Tip, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, msg

ZOOM_IN, ZOOM_OUT = "zoom_in", "zoom_out"
_ZOOM_BUTTON = 38
_LINE_HEIGHT = 24
_GAP = 13


@dataclass(frozen=True, slots=True)
class Guide:
    hints: tuple[tuple[Text, Text], ...] = ()
    """Each a key, a button or a gesture, and what it would do now. The most useful come first."""
    caps: tuple[tuple[str, Text], ...] = ()
    """The shortcut of a widget, by its key."""
    points: bool = True
    """Whether the device is a mouse or a finger."""
    pad: bool = False
    numbered: bool = True
    """Whether the digits are at hand, to pick an action."""


def guide_for(prompts: Prompts, hints: tuple[tuple[Text, Text], ...], shortcuts: Mapping[str, Command]) -> Guide:
    """`shortcuts` are by widget. Those that the device in use lacks are left out."""
    device = prompts.device
    caps = tuple((key, label) for key, command in shortcuts.items() if (label := prompts.label(command)))
    return Guide(hints, caps, device.points, device is Device.GAMEPAD, device in (Device.MOUSE, Device.KEYBOARD))


def zoom_buttons(style: Style, board: Box, on_press: Callable[[str], object]) -> list[Widget]:
    first = Box(board.right - _ZOOM_BUTTON, board.top, _ZOOM_BUTTON, _ZOOM_BUTTON)
    signs = ((ZOOM_IN, "+", msg("Zoom in")), (ZOOM_OUT, "−", msg("Zoom out")))
    return [
        _SignButton(style, first.move(0, row * (_ZOOM_BUTTON + 4)), sign, partial(on_press, key), key=key, tip=Tip(tip))
        for row, (key, sign, tip) in enumerate(signs)
    ]


class _SignButton(Button):
    def paint_face(self, sheet: Sheet) -> None:
        sheet.put(self.style.label(self.label, Typeface.BOLD, 28), sheet.box.center)


@lru_cache(maxsize=8)
def hint_line(style: Style, guide: Guide, width: float) -> pygame.Surface:
    """As many of the hints as fit."""
    placed, x = [], 8.0
    for label, effect in guide.hints:
        sign = style.label(label, Typeface.BOLD, 14, TONES[Tone.ACCENT])
        sign = sign if guide.points else cap(style, label, pad=guide.pad)
        words, words_x = style.label(effect, Typeface.TEXT, 14, IVORY), x + style.measure(sign).x + 4
        if words_x + style.measure(words).x + _GAP > width:
            break
        placed += [(sign, x), (words, words_x)]
        x = words_x + style.measure(words).x + _GAP
    sheet = Sheet(style, (x - 4, _LINE_HEIGHT))
    ground = rounded(sheet.size_px, style.px(_LINE_HEIGHT / 2), NIGHT).copy()
    ground.set_alpha(205)
    sheet.back(ground)
    for picture, left in placed:
        sheet.put(picture, (left, _LINE_HEIGHT / 2), LEFT)
    return sheet.surface
