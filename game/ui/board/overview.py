"""A whole map as one small picture."""

from itertools import product

import pygame
from pygame import Rect, Surface

from game.storage.tiled import TiledMap
from game.ui.board.tiles import MapPainter
from game.ui.png import encoded

_LONGEST_SIDE = 1400
_LARGEST_SOURCE = 2048
"""The map is painted in pieces of about so many pixels a side, so that a vast one needs little memory."""


def overview_of(tiled_map: TiledMap) -> bytes:
    """A JPEG picture of exactly its grid, unlit. It needs no display. Raises `FileError`."""
    painter, (width, height) = MapPainter(tiled_map), tiled_map.tile_size
    side = max(1, _LONGEST_SIDE // max(tiled_map.width, tiled_map.height))
    step = max(1, _LARGEST_SOURCE // max(width, height))
    grid = Rect(0, 0, tiled_map.width, tiled_map.height)
    picture = Surface((grid.width * side, grid.height * side), depth=32)
    for corner in product(range(0, grid.width, step), range(0, grid.height, step)):
        x, y, columns, rows = Rect(corner, (step, step)).clip(grid)
        tiles = painter.paint(Rect(x * width, y * height, columns * width, rows * height))
        picture.blit(pygame.transform.smoothscale(tiles, (columns * side, rows * side)), (x * side, y * side))
    return encoded(picture, "jpg")
