"""The colours and typefaces of the interface."""

from enum import Enum
from functools import lru_cache
from typing import TypeAlias

import pygame

from game.paths import ASSETS
from game.view.message import Tone

Colour: TypeAlias = tuple[int, int, int]

NIGHT: Colour = (9, 10, 16)
PANEL: Colour = (27, 26, 37)
GOLD: Colour = (214, 172, 92)
IVORY: Colour = (243, 234, 210)

TONES: dict[Tone, Colour] = {
    Tone.PLAIN: IVORY,
    Tone.MUTED: (168, 162, 156),
    Tone.ACCENT: (240, 196, 104),
    Tone.FRIEND: (132, 196, 255),
    Tone.FOE: (255, 138, 124),
    Tone.GOOD: (126, 220, 146),
    Tone.WARNING: (255, 208, 84),
    Tone.DANGER: (255, 92, 72),
}


class Typeface(Enum):
    TITLE = "cinzel-latin-700-normal"
    TEXT = "alegreya-sans-latin-500-normal"
    BOLD = "alegreya-sans-latin-700-normal"
    ITALIC = "alegreya-sans-latin-400-italic"
    NUMBER = "barlow-condensed-latin-600-normal"


@lru_cache(maxsize=128)
def font(typeface: Typeface, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / f"{typeface.value}.woff", size)
