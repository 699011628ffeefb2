"""Small pictures of a key or of a gamepad's button."""

from functools import lru_cache

import pygame

from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, NIGHT, TONES, WHITE, Typeface, mix
from game.ui.widgets.shapes import disc, rounded
from game.ui.widgets.style import Sheet, Style
from game.view.message import Text, Tone

_FACE_BUTTONS: dict[Text, Tone] = {"A": Tone.GOOD, "B": Tone.DANGER, "X": Tone.FRIEND, "Y": Tone.ACCENT}


@lru_cache(maxsize=64)
def cap(style: Style, label: Text, height: float = 18, *, pad: bool = False) -> pygame.Surface:
    """A key is square, and a `pad`'s button is round. Either widens to hold its label."""
    face = _FACE_BUTTONS.get(label) if pad else None
    words = style.label(label, Typeface.BOLD, max(13, height * 0.66), WHITE if face else TONES[Tone.ACCENT])
    sheet = Sheet(style, (height if face else max(height, style.measure(words).x + height / 2), height))
    if face:
        sheet.back(disc(sheet.size_px[1], GROUNDS[face], IVORY, style.scale))
    else:
        radius = style.px(height / 2 if pad else 3)
        sheet.back(rounded(sheet.size_px, radius, NIGHT, mix(BRONZE, GOLD, 0.5), style.scale))
    sheet.back(words)
    return sheet.surface
