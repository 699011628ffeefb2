"""The map's tiles under its lights, a block at a time."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Color, Rect, Surface

from game.storage.tiled import TiledMap
from game.ui import pixel_art
from game.ui.board.camera import Cell
from game.ui.board.light import BRIGHTEST, Lighting
from game.ui.board.piece_art import HIDING_COLOUR, HIDING_ICON
from game.ui.board.rock import BLOCK, DARK_ROCK, rock
from game.ui.board.sprites import MASTER, Sprite, centred, painted, reduced
from game.ui.board.tile_art import Rhythm
from game.ui.board.tiles import MapPainter
from game.ui.icons import icon

_LARGEST_SOURCE = 2048
"""Vast tiles are painted a square at a time, as a block of them would be over this many pixels a side."""


class LitMap:
    def __init__(self, tiled_map: TiledMap, lighting: Lighting) -> None:
        self._painter, self._tile_size, self._lighting = MapPainter(tiled_map), tiled_map.tile_size, lighting
        self._grid = Rect(0, 0, tiled_map.width, tiled_map.height)
        self._background = Color("black").lerp(colour, colour[3] / 255) if (colour := tiled_map.background) else "black"

    def rhythms(self, cell: Cell) -> tuple[Rhythm, ...]:
        """Those of the animated tiles that show in a block."""
        width, height = (BLOCK * length for length in self._tile_size)
        return self._painter.rhythms(Rect(cell[0] * width, cell[1] * height, width, height))

    def block(self, cell: Cell, side: int, milliseconds: int) -> Surface:
        squares = Rect(cell[0] * BLOCK, cell[1] * BLOCK, BLOCK, BLOCK)
        picture = self._unlit(squares, side, milliseconds)
        light = pygame.transform.smoothscale(painted(self._lighting.over(squares) * (255 / BRIGHTEST)), picture.size)
        # A multiply can only darken, so the light is stored at half its strength and the result doubled.
        light.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(light)
        picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
        # Whatever the map leaves black or empty becomes dark rock.
        picture.blit(rock(*cell, side, DARK_ROCK), special_flags=pygame.BLEND_RGB_MAX)
        for x, y in product(range(BLOCK), repeat=2):
            if (squares.x + x, squares.y + y) in self._lighting.shadows:
                reduced(_hiding_sign(), side).stamp(picture, (x * side + side // 2, y * side + side // 2))
        return picture if self._grid.contains(squares) else self._surrounded(picture, squares, side)

    def _surrounded(self, picture: Surface, squares: Rect, side: int) -> Surface:
        """A block that runs over the map's east or south edge."""
        inside = squares.clip(self._grid)
        block = rock(squares.x // BLOCK, squares.y // BLOCK, side, self._lighting.surround).copy()
        block.blit(picture, (0, 0), (0, 0, inside.width * side, inside.height * side))
        return block

    def _unlit(self, squares: Rect, side: int, milliseconds: int) -> Surface:
        picture = Surface((BLOCK * side, BLOCK * side), depth=32)
        picture.fill(self._background)
        width, height = self._tile_size
        step = BLOCK if BLOCK * max(width, height) <= _LARGEST_SOURCE else 1
        for x, y in product(range(0, BLOCK, step), repeat=2):
            area = Rect((squares.x + x) * width, (squares.y + y) * height, step * width, step * height)
            tiles = self._painter.paint(area, milliseconds)
            resize = pixel_art.crisp if width <= pixel_art.LARGEST else pygame.transform.smoothscale
            picture.blit(resize(tiles, (step * side, step * side)), (x * side, y * side))
        return picture


@lru_cache(maxsize=1)
def _hiding_sign() -> Sprite:
    picture = icon(HIDING_ICON, round(0.4 * MASTER), HIDING_COLOUR).copy()
    picture.fill((255, 255, 255, 105), special_flags=pygame.BLEND_RGBA_MULT)
    return centred(picture)
