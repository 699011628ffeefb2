"""Large gilded lettering, and the bell."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.icons import gilded
from game.ui.lettering import fitted
from game.ui.theme import BLACK, GOLD, WHITE, Colour, Typeface, mix
from game.ui.widgets import Sheet, State, Style, Widget
from game.ui.widgets.shapes import blend, glow
from game.view.message import Text

_SWING_DEGREES = 6
_SWING_SECONDS = 3.2


@lru_cache(maxsize=4)
def inscription(style: Style, text: Text, size: float, width: float, colour: Colour = GOLD) -> pygame.Surface:
    """Capitals cast in metal, in a glow of their own colour."""

    def letters(ink: Colour) -> pygame.Surface:
        return fitted(style.translate(text), Typeface.TITLE, style.px(size), ink, style.px(width), style.px(size / 2))

    face = letters(WHITE).copy()
    sheen = (WHITE, mix(colour, WHITE, 0.8), mix(colour, WHITE, 0.2), mix(colour, BLACK, 0.3), BLACK)
    face.blit(blend(face.size, [[(*shade, 255) for shade in sheen]]), special_flags=pygame.BLEND_RGBA_MULT)
    sheet = Sheet(style, (face.width / style.scale, face.height / style.scale), margin=8)
    sheet.back(pygame.transform.smoothscale(glow(64, colour, 0.2), sheet.surface.size))
    middle, depth = pygame.Vector2(sheet.box.center), size / 50
    sheet.put(letters(BLACK), (middle.x + depth, middle.y + 2 * depth))
    sheet.put(letters(mix(colour, BLACK, 0.6)), (middle.x + depth / 2, middle.y + depth))
    sheet.back(face)
    return sheet.surface


@dataclass(eq=False)
class Bell(Widget):
    """Swings in its own light, as `clock` runs."""

    clock: float = 0.0

    def paint(self, state: State) -> pygame.Surface:
        return glow(self.rect.width * 2, (255, 150, 60), 0.34)

    def draw(self, surface: pygame.Surface, state: State) -> None:
        super().draw(surface, state)
        angle = round(2 * _SWING_DEGREES * math.sin(self.clock * math.tau / _SWING_SECONDS)) / 2
        bell = _tilted_bell(self.rect.width, angle)
        centre = self.rect.midtop + pygame.Vector2(0, self.rect.height / 2).rotate(-angle)
        surface.blit(bell, bell.get_rect(center=centre))


@lru_cache(maxsize=4 * _SWING_DEGREES + 1)
def _tilted_bell(size: int, degrees: float) -> pygame.Surface:
    return pygame.transform.rotozoom(gilded("ringing-bell", size, mix(GOLD, WHITE, 0.3)), degrees, 1)
