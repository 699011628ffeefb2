"""Design units and translated text: what lets one layout serve every size and language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import pygame

from game.text.translator import Translator
from game.ui.lettering import LEADING, Line, Run, fit, passage, shadowed, wrap, wrap_evenly
from game.ui.scaling import interface_scale
from game.ui.theme import IVORY, TONES, Colour, Typeface
from game.view.message import Text, Tone

Box: TypeAlias = pygame.FRect
"""A rectangle in design units."""
Point: TypeAlias = tuple[float, float]

# Anchors: which point of a picture is placed, as shares of its size.
CENTRE: Point = (0.5, 0.5)
LEFT: Point = (0, 0.5)
RIGHT: Point = (1, 0.5)
TOP: Point = (0.5, 0)
TOP_LEFT: Point = (0, 0)

SMALLEST_TEXT = 13


@dataclass(frozen=True)
class Style:
    size: tuple[int, int]
    """The surface's, in pixels."""
    translate: Translator
    wanted_scale: int | None = None
    """The player's choice, in per cent."""
    reduced_motion: bool = False

    @cached_property
    def scale(self) -> float:
        return interface_scale(self.size, self.wanted_scale)

    @property
    def screen(self) -> Box:
        """The whole surface: 1280×720, or more on one side."""
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        scale, (x, y, width, height) = self.scale, box
        return pygame.Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    def measure(self, picture: pygame.Surface) -> pygame.Vector2:
        """A picture's size in design units."""
        return pygame.Vector2(picture.size) / self.scale

    def label(
        self, text: Text, typeface: Typeface, size: float, colour: Colour = IVORY, width: float = 2000
    ) -> pygame.Surface:
        """One line in one colour, with a shadow, shrunk or cut short to fit `width`."""
        smallest = self.px(max(SMALLEST_TEXT, size * 0.7))
        words, size_px = fit(self.translate(text), typeface, self.px(size), self.px(width), smallest)
        return shadowed(words, typeface, size_px, colour)

    def lines(
        self,
        text: Text,
        typeface: Typeface,
        size: float,
        width: float,
        colour: Colour = IVORY,
        most_lines: int | None = None,
        tones: Mapping[Tone, Colour] = TONES,
    ) -> tuple[Line, ...]:
        """Toned text, wrapped. Its plain parts take `colour`, and so do the tones that `tones` lacks."""
        return wrap(self._runs(text, colour, tones), typeface, self.px(size), self.px(width), most_lines)

    def paragraph(
        self,
        text: Text,
        typeface: Typeface,
        size: float,
        width: float,
        colour: Colour = IVORY,
        most_lines: int | None = None,
        *,
        centred: bool = False,
        leading: float = LEADING,
        tones: Mapping[Tone, Colour] = TONES,
    ) -> pygame.Surface:
        """Those `lines` as a picture, no larger than they are."""
        runs, size_px = self._runs(text, colour, tones), self.px(size)
        lines = (wrap_evenly if centred else wrap)(runs, typeface, size_px, self.px(width), most_lines)
        return passage(lines, typeface, size_px, centred=centred, leading=leading)

    def _runs(self, text: Text, colour: Colour, tones: Mapping[Tone, Colour]) -> Line:
        return tuple(
            Run(span.text, colour if span.tone is Tone.PLAIN else tones.get(span.tone, colour))
            for span in self.translate.spans(text)
        )


class Sheet:
    """A clear picture composed in design units. Its `margin` holds what overhangs its `box`, such as a glow."""

    def __init__(self, style: Style, size: Point, margin: float = 0) -> None:
        self.style = style
        self.box = Box((0, 0), size)
        self._margin = style.px(margin)
        self.size_px = style.rect(self.box).size
        self.surface = pygame.Surface([side + 2 * self._margin for side in self.size_px], pygame.SRCALPHA)

    def put(self, picture: pygame.Surface, at: Point, anchor: Point = CENTRE) -> Box:
        """Place the picture's `anchor` at a point, and return the box that it takes."""
        scale = self.style.scale
        x = round(at[0] * scale - anchor[0] * picture.width)
        y = round(at[1] * scale - anchor[1] * picture.height)
        self.surface.blit(picture, (x + self._margin, y + self._margin))
        return Box(x / scale, y / scale, picture.width / scale, picture.height / scale)

    def back(self, picture: pygame.Surface) -> None:
        """Centre a picture on the whole sheet, to the pixel."""
        self.surface.blit(picture, picture.get_rect(center=self.surface.get_rect().center))
