"""A die's face, seen flat, as a picture and as a button."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

import pygame

from game.ui.dice.faces import FULL_SIZE, face_art
from game.ui.input import Pixel
from game.ui.theme import GOLD, IVORY, WHITE
from game.ui.widgets import Sheet, State, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.shapes import halo, rounded
from game.view.dice import DieLook, FaceLook

_UNKNOWN = FaceLook(numeral="?")
_UNKNOWN_SHADE = (118, 118, 128)
_EDGE = (132, 126, 130)
"""Keeps a black die apart from the panel."""


@lru_cache(maxsize=128)
def flat_face(look: DieLook, face: int | None, size: int) -> pygame.Surface:
    """`None` is a die that has yet to be read. The surface is shared."""
    art = face_art(_UNKNOWN if face is None else look.faces[face], look.colour, FULL_SIZE)
    picture = pygame.transform.smoothscale(art, (size, size))
    shade = _UNKNOWN_SHADE if face is None else WHITE
    picture.blit(rounded(picture.size, size // 6, shade), special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.rect(picture, _EDGE, picture.get_rect(), max(1, size // 40), size // 6)
    return picture


@dataclass(eq=False)
class FaceButton(Widget):
    """Its box is square."""

    look: DieLook
    face: int | None
    on_press: Callable[[], object]
    _: KW_ONLY
    selected: bool = False
    digits: str = ""
    """The key that stands for it, if that needs saying."""

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=12)
        box = sheet.box
        if self.selected:
            frame = style.rect(box.inflate(6, 6)).size
            sheet.back(halo(frame, style.scale, GOLD))
            sheet.back(rounded(frame, frame[0] // 5, GOLD))
        if state.lit:
            sheet.back(halo(style.rect(box.inflate(4, 4)).size, style.scale, IVORY))
        sheet.put(flat_face(self.look, self.face, sheet.size_px[0]), (box.centerx, box.centery + state.pressed))
        if self.digits:
            sheet.put(cap(style, self.digits), (box.left + 3, box.bottom - 3))
        return sheet.surface
