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
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
BRONZE: Colour = (112, 88, 52)
SLATE: Colour = (62, 60, 80)
ASH: Colour = (150, 146, 148)
INK: Colour = (44, 28, 16)
RED_INK: Colour = (104, 26, 18)

DESIGN_SIZE = (1280, 720)
"""The smallest window. Lengths are written for it, and multiplied by a scale."""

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

GROUNDS: dict[Tone, Colour] = {
    Tone.PLAIN: (50, 92, 122),
    Tone.MUTED: (78, 76, 88),
    Tone.ACCENT: (168, 112, 34),
    Tone.FRIEND: (40, 88, 160),
    Tone.FOE: (150, 44, 44),
    Tone.GOOD: (40, 116, 76),
    Tone.WARNING: (178, 96, 26),
    Tone.DANGER: (170, 36, 26),
}
"""Each tone as a ground, deep enough to carry ivory."""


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


def scale_for(size: tuple[int, int]) -> float:
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, taken a `share` of the way to `other`."""
    mixed = pygame.Color(colour).lerp(other, share)
    return mixed.r, mixed.g, mixed.b
