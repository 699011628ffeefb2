"""Doors, chests, levers and objectives, lit like the floor under them."""

import math
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2

from game.core.geometry import Square
from game.paths import ASSETS
from game.storage.tiled import TiledMap
from game.ui.board.camera import Viewport, middle
from game.ui.board.light import BRIGHTEST, Lighting
from game.ui.board.piece_art import badge
from game.ui.board.sprites import MASTER, Sprite, blank, centred, painted, reduced, shine, spun, web
from game.ui.theme import Colour
from game.view.stage import Prop

WARD: Colour = (186, 104, 255)
DIMMEST = (0.72, 0.7, 0.76)
"""A prop is there to be used, so it is never lost in the dark."""
_ART = ASSETS / "art" / "props"
_BADGE = Vector2(0.3, -0.3)
_RUNES = "".join(
    f'<path transform="rotate({degrees})" d="M46 0L51 -4L56 0L51 4Z" fill="#f2e6ff"/>' for degrees in range(0, 360, 30)
)
_WARD_RING = (
    '<circle r="51" stroke="#280c50" stroke-width="14" stroke-opacity="0.6"/>'
    f'<g stroke="{web(WARD)}" stroke-width="3.5"><circle r="58"/><circle r="44"/></g>{_RUNES}'
)


class Looks:
    """Finds a sprite in the set that its object's `props` property names, else in the map's, else among the usual."""

    def __init__(self, tiled_map: TiledMap) -> None:
        self._sets = {folder.name: folder for folder in _ART.iterdir() if folder.is_dir()}
        self._of_map = tiled_map.properties.get("props", "")
        self._at = {thing.square: name for thing in tiled_map.objects if (name := thing.properties.get("props"))}

    def file(self, sprite: str, square: Square) -> Path:
        """A set that does not exist is passed over: a look is only decoration."""
        chosen = (self._sets[name] for name in (self._at.get(square, ""), self._of_map) if name in self._sets)
        files = (folder / f"{sprite}.png" for folder in chosen)
        return next(filter(Path.is_file, files), _ART / f"{sprite}.png")


class Props:
    def __init__(self, looks: Looks, lighting: Lighting) -> None:
        self._looks = looks
        self._lighting = lighting
        self._lit = lru_cache(maxsize=128)(self._light)

    def draw(self, surface: Surface, view: Viewport, prop: Prop, clarity: float, clock: float) -> None:
        centre = middle(prop.square)
        at = view.pixel(centre)
        lit = self._lit(prop.sprite, prop.square, max(0.5, clarity), self._lighting.version)
        reduced(lit, view.side).stamp(surface, at, 2 * clarity)
        if prop.warded:
            shimmer = round(3 * math.sin(3 * clock))
            shine(surface, at, WARD, 2 * view.side, (10 + shimmer) / 24)
            spun(_WARD_RING, view.side, round(-14 * clock) % 30, 0.65).stamp(surface, at, 0.8 + shimmer / 16)
        if prop.badge:
            reduced(badge(prop.badge), view.side).stamp(surface, view.pixel(centre + _BADGE))

    def _light(self, sprite: str, square: Square, clarity: float, _version: int) -> Sprite:
        """The version of the lighting is there to key the cache."""
        level = self._lighting.over(Rect(square, (1, 1))).clip(DIMMEST, None) * clarity
        picture = _picture(self._looks.file(sprite, square)).copy()
        light = pygame.transform.smoothscale(painted(level * (255 / BRIGHTEST)), picture.size)
        picture.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)
        return centred(picture)


@lru_cache(maxsize=32)
def _picture(file: Path) -> Surface:
    picture = pygame.image.load(file).convert(blank(1, 1))
    return pygame.transform.smoothscale(picture, (MASTER, MASTER))
