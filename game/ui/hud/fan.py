"""Where the cards of a hand lie, and how one looks on its way there. Lengths are in design units."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.cards import CARD_SIZE, card_picture
from game.ui.theme import Colour
from game.ui.widgets import Box, Style
from game.ui.widgets.shapes import rgb, svg
from game.view.cards import CardFace

PITCH = CARD_SIZE[0] + 1
_SPLAY = 2.6
"""Degrees between neighbours."""
_SAG = 1.5
_AURA = 10


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    zoom: float = 1
    turn: float = 1
    """From 0, face down, to 1, face up."""
    opacity: float = 1

    def towards(self, goal: "Pose", share: float) -> "Pose":
        """It is exactly the goal once nobody could tell them apart."""
        pairs = list(zip(self, goal, strict=True))
        if all(
            abs(old - new) < near for (old, new), near in zip(pairs, (0.6, 0.6, 0.2, 0.01, 0.04, 0.04), strict=True)
        ):
            return goal
        return Pose(*(old + (new - old) * share for old, new in pairs))

    def raised(self, rise: float, zoom: float) -> "Pose":
        return self._replace(y=self.y - rise, angle=0, zoom=zoom)


def fanned(room: Box, count: int) -> list[Pose]:
    """They overlap only if the room is too narrow. A wide fan is flatter."""
    pitch = min(PITCH, (room.width - CARD_SIZE[0]) / max(1, count - 1))
    steps = [index - (count - 1) / 2 for index in range(count)]
    bend = min(1, 3 / max(1, count - 1))
    return [
        Pose(room.centerx + step * pitch, room.centery + _SAG * (step * bend) ** 2, -_SPLAY * step * bend)
        for step in steps
    ]


@lru_cache(maxsize=32)
def posed(style: Style, card: CardFace, angle: float, zoom: float, *, dim: bool = False) -> pygame.Surface:
    """It is printed larger and reduced as it is turned, which keeps its letters sharp."""
    master = card_picture(card, round(CARD_SIZE[0] * max(2, 1.2 * style.scale)), style.translate)
    ratio = zoom * style.scale * CARD_SIZE[0] / master.width
    if angle:
        picture = pygame.transform.rotozoom(master, angle, ratio)
    else:
        picture = pygame.transform.smoothscale(master, (master.width * ratio, master.height * ratio))
    if dim:
        picture.fill((150, 146, 158, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def turning(picture: pygame.Surface, pose: Pose) -> pygame.Surface:
    """Narrowed as it turns over, and faded."""
    if pose.turn == pose.opacity == 1:
        return picture
    width = max(1, round(picture.width * abs(math.cos(math.pi * pose.turn))))
    narrowed = pygame.transform.scale(picture, (width, picture.height))
    narrowed.set_alpha(round(255 * pose.opacity))
    return narrowed


@lru_cache(maxsize=32)
def aura(scale: float, colour: Colour, angle: float, zoom: float) -> pygame.Surface:
    """The light or the shadow round a card."""
    if (angle, zoom) != (0, 1):
        return pygame.transform.rotozoom(aura(scale, colour, 0, 1), angle, zoom)
    width, height = CARD_SIZE
    body = "".join(
        f'<rect x="{_AURA}" y="{_AURA}" width="{width}" height="{height}" rx="8" fill="none" stroke="{rgb(colour)}"'
        f' stroke-opacity="{opacity}" stroke-width="{line}"/>'
        for line, opacity in ((19, 0.08), (15, 0.12), (11, 0.18), (7, 0.3), (3.5, 0.9))
    )
    size = round((width + 2 * _AURA) * scale), round((height + 2 * _AURA) * scale)
    # A picture straight from SVG has its channels in an order that is several times slower to draw.
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(svg(size, f'<g transform="scale({scale})">{body}</g>'))
    return picture
