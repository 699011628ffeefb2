"""The flat artwork of a die's faces."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.ui.icons import icon
from game.ui.photographs import photograph
from game.ui.theme import Colour, Typeface, font
from game.view.dice import FaceLook

FULL_SIZE = 140
_WHITE: Colour = (255, 255, 255)
_PALE_INK: Colour = (255, 249, 230)
_DARK_INK: Colour = (26, 20, 34)
_DARKEST_BODY: Colour = (50, 50, 62)
_REVERSIBLE = ("6", "9")
"""Numerals that need a dot to say which way up they are."""

# By number of symbols: their size, and their centres, as fractions of the face.
_ARRANGEMENTS = {
    1: (0.66, ((0.5, 0.5),)),
    2: (0.45, ((0.315, 0.345), (0.685, 0.655))),
    3: (0.41, ((0.32, 0.3), (0.7, 0.42), (0.42, 0.71))),
    4: (0.36, ((0.3, 0.3), (0.7, 0.3), (0.3, 0.7), (0.7, 0.7))),
}
# By number of pips: their cells in a grid of three by three.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@lru_cache(maxsize=128)
def face_art(face: FaceLook, colour: str, size: int) -> pygame.Surface:
    """An opaque square: the face's marks, engraved in a body of that colour."""
    if size != FULL_SIZE:
        # Small artwork is sampled sparsely, without filtering, so it is softened beforehand.
        coarse = pygame.transform.smoothscale(face_art(face, colour, FULL_SIZE), (size * 3 // 4, size * 3 // 4))
        return pygame.transform.smoothscale(coarse, (size, size))
    # A truly black body would take no shading, and so have no shape.
    body = pygame.Color(*map(max, pygame.Color(colour), _DARKEST_BODY))
    pale_body = body.grayscale().r > 150
    art = pygame.Surface((size, size), pygame.SRCALPHA)
    art.fill(body)
    if face.image and (picture := photograph(face.image, art.size)):
        art.blit(picture)
        return art
    marks = _marks(face)
    art.blit(_tinted(marks, body.lerp("black", 0.3 if pale_body else 0.65)), (-2, -2))
    art.blit(_tinted(marks, body.lerp("white", 0.5 if pale_body else 0.15)), (1, 2))
    art.blit(_tinted(marks, pygame.Color(_DARK_INK if pale_body else _PALE_INK)), (0, 0))
    return art


@lru_cache(maxsize=64)
def bold_icon(name: str, size: int) -> pygame.Surface:
    """A white icon with thickened strokes, which survive being seen small."""
    spread = max(1, round(size / 50))
    thin = icon(name, size - 2 * spread, _WHITE)
    bold = pygame.Surface((size, size), pygame.SRCALPHA)
    bold.fill((*_WHITE, 0))
    for x, y in ((0, 1), (1, 0), (1, 1), (2, 1), (1, 2)):
        bold.blit(thin, (x * spread, y * spread), special_flags=pygame.BLEND_RGBA_MAX)
    return bold


def _marks(face: FaceLook) -> pygame.Surface:
    marks = pygame.Surface((FULL_SIZE, FULL_SIZE), pygame.SRCALPHA)
    if face.symbols:
        size, centres = _ARRANGEMENTS[min(len(face.symbols), 4)]
        for symbol, centre in zip(face.symbols, centres, strict=False):
            picture = bold_icon(symbol, round(size * FULL_SIZE))
            marks.blit(picture, picture.get_rect(center=Vector2(centre) * FULL_SIZE))
    elif face.pips in _PIPS:
        radius = (0.14 if face.pips == 1 else 0.092) * FULL_SIZE
        for cell in _PIPS[face.pips]:
            pygame.draw.aacircle(
                marks, _WHITE, (Vector2(cell % 3, cell // 3) * 0.23 + (0.27, 0.27)) * FULL_SIZE, radius
            )
    elif face.numeral or face.pips:
        picture = _numeral(face.numeral or str(face.pips))
        marks.blit(picture, picture.get_rect(center=marks.get_rect().center))
    return marks


def _numeral(text: str) -> pygame.Surface:
    # SDL refuses a text of no width, hence the space, which is cropped away.
    picture = font(Typeface.NUMBER, round(FULL_SIZE * 0.86)).render(f" {text}", True, _WHITE)
    picture = picture.subsurface(picture.get_bounding_rect())
    if text in _REVERSIBLE:
        picture = _dotted(picture)
    return pygame.transform.smoothscale_by(picture, min(1, 0.7 * FULL_SIZE / max(1, picture.width)))


def _dotted(numeral: pygame.Surface) -> pygame.Surface:
    radius = numeral.height // 11
    dotted = pygame.Surface((numeral.width + 2 * radius + 4, numeral.height), pygame.SRCALPHA)
    dotted.blit(numeral, (0, 0))
    pygame.draw.aacircle(dotted, _WHITE, Vector2(dotted.size) - (radius + 1, radius + 1), radius)
    return dotted


def _tinted(marks: pygame.Surface, colour: pygame.Color) -> pygame.Surface:
    tinted = pygame.Surface(marks.size, pygame.SRCALPHA)
    tinted.fill(colour)
    tinted.blit(marks, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return tinted
