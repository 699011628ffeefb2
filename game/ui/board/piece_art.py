"""The parts of a piece, each drawn once at the master size."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.board.sprites import INK, MASTER, Sprite, blank, centred, distances, painted, trimmed, web
from game.ui.icons import embossed
from game.ui.lettering import lettering
from game.ui.theme import GOLD, IVORY, NIGHT, PANEL, TONES, Colour, Typeface
from game.ui.tokens import token
from game.view.message import Tone
from game.view.stage import Portrait

DIAMETER = 0.86
THICKNESS = 0.075
"""Both in squares."""
HIDING_ICON = "sight-disabled"
HIDING_COLOUR: Colour = (176, 160, 255)
MOST_PIPS = 12
FALLEN_DEGREES = 62
FALLEN_SIZE = 0.78


@lru_cache(maxsize=64)
def body(portrait: Portrait, size: int, *, hiding: bool) -> Sprite:
    """The token on its thick edge."""
    face = token(portrait, round((size - 1 + DIAMETER) * MASTER))
    depth = round(THICKNESS * MASTER)
    picture = blank(face.width + 8, face.height + 2 * depth + 8)
    x, y = picture.get_rect().center
    outline, edge = centred(_tinted(face, NIGHT)), centred(_tinted(face, (112, 100, 96)))
    for dx, dy in (-3, 0), (3, 0), (0, -3), (-3, depth), (3, depth), (0, depth + 3):
        outline.stamp(picture, (x + dx, y + dy))
    for dy in range(depth, 0, -3):
        edge.stamp(picture, (x, y + dy))
    centred(face).stamp(picture, (x, y))
    return centred(_tinted(picture, (146, 144, 186)) if hiding else picture)


@lru_cache(maxsize=64)
def toppled(portrait: Portrait, size: int, progress: float) -> Sprite:
    """The piece part of the way to the floor, where it lies grey and tilted."""
    standing = body(portrait, size, hiding=False).picture
    grey = _tinted(pygame.transform.grayscale(standing), (200, 190, 190))
    grey.set_alpha(round(215 * progress))
    picture = standing.copy()
    picture.blit(grey)
    return centred(pygame.transform.rotozoom(picture, FALLEN_DEGREES * progress, 1 - (1 - FALLEN_SIZE) * progress))


@lru_cache(maxsize=8)
def shadow(size: int) -> Sprite:
    pixels = np.zeros((48, 48, 4))
    pixels[..., 3] = 170 * ((1 - distances(48)) / 0.4).clip(0, 1) ** 1.5
    diameter = round((size + 0.2) * MASTER)
    return centred(pygame.transform.smoothscale(painted(pixels), (diameter, diameter)))


def wedge(size: int) -> str:
    """The facing mark, as SVG that points east."""
    rim = 50 * (size - 1 + DIAMETER)
    outline = f"M{rim - 9} -24L{rim + 22} 0L{rim - 9} 24Z"
    return f'<path d="{outline}" fill="{web(IVORY)}" stroke="{INK}" stroke-width="3.5"/>'


@lru_cache(maxsize=128)
def life_bar(left: int, most: int, team: int) -> Sprite:
    """A pip for each point of life, or one bar when they would be too small to count."""
    colour = (255, 96, 80) if team else TONES[Tone.GOOD]
    border, height = MASTER // 40, MASTER // 10
    pips = most if 0 < most <= MOST_PIPS else 1
    step = min(MASTER // 7, round(0.92 * MASTER / pips)) if pips == most else round(0.84 * MASTER)
    picture = blank(pips * step + border, height + 2 * border)
    pygame.draw.rect(picture, NIGHT, picture.get_rect(), border_radius=2 * border)
    for index in range(pips):
        pip = Rect(border + index * step, border, step - border, height)
        picture.fill((66, 62, 74), pip)
        if left > index:
            pip.width = max(border, round(pip.width * min(1, left * pips / max(1, most))))
            picture.fill(colour, pip)
            picture.fill(pygame.Color(colour).lerp(IVORY, 0.45), (pip.topleft, (pip.width, height // 4)))
    return centred(picture)


@lru_cache(maxsize=64)
def badge(name: str, colour: Colour = GOLD) -> Sprite:
    radius = round(0.19 * MASTER)
    picture = blank(2 * radius, 2 * radius)
    for depth, paint in enumerate([NIGHT, colour, PANEL]):
        pygame.draw.circle(picture, paint, (radius, radius), radius - depth * MASTER // 50)
    centred(embossed(name, round(1.36 * radius))).stamp(picture, (radius, radius))
    return centred(picture)


@lru_cache(maxsize=8)
def bubble(tone: Tone) -> Sprite:
    """A speech bubble, whose tail points south-west."""
    picture = blank(MASTER, MASTER)
    centre, radius = picture.get_rect().center, 0.24 * MASTER
    for size, paint in (radius, NIGHT), (radius - MASTER / 36, TONES[tone]):
        shape = Rect(0, 0, 2 * size, 2 * size).move_to(center=centre)
        pygame.draw.rect(picture, paint, shape, border_radius=MASTER, border_bottom_left_radius=MASTER // 40)
    alerted = tone is Tone.DANGER
    sign = trimmed(lettering("!" if alerted else "?", Typeface.BOLD, MASTER // 2, IVORY if alerted else NIGHT))
    for dx in -2, 2:
        centred(sign.picture).stamp(picture, (centre[0] + dx, centre[1]))
    return trimmed(picture)


def _tinted(picture: Surface, colour: Colour) -> Surface:
    result = picture.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result
