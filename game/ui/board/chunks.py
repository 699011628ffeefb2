"""The lit map, drawn in square chunks from a cache of bounded size."""

import math
from collections import OrderedDict
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

from game.core.geometry import Square
from game.storage.tiled import TiledMap
from game.ui.board.atmosphere import ROCK_COLOUR
from game.ui.board.camera import Viewport
from game.ui.board.fog import BLOCK, Veil
from game.ui.board.light import BRIGHTEST, Lighting
from game.ui.board.piece_art import HIDING_COLOUR
from game.ui.board.sprites import MASTER, Sprite, blank, centred, painted, reduced
from game.ui.board.tiles import MapPainter
from game.ui.icons import icon

Cell: TypeAlias = tuple[int, int]

MOST_PIXELS = 20_000_000
MOST_CHUNKS = 2048
MISSING_A_FRAME = 6
STALE_A_FRAME = 2
_LARGEST_SOURCE = 2048
"""Vast tiles are painted a square at a time, as a chunk of them would be over this many pixels a side."""
_UNBUILT = (40, 42, 54)


class _Chunk(NamedTuple):
    picture: Surface
    recipe: tuple[int, int]
    """The zoom and the light that it was built for."""


class LitMap:
    def __init__(self, tiled_map: TiledMap, lighting: Lighting, veil: Veil) -> None:
        self._painter, self._tile_size = MapPainter(tiled_map), tiled_map.tile_size
        self._lighting, self._veil = lighting, veil
        self._grid = Rect(0, 0, math.ceil(tiled_map.width / BLOCK), math.ceil(tiled_map.height / BLOCK))
        self._chunks: OrderedDict[Cell, _Chunk] = OrderedDict()
        self._pixels = 0

    def complete(self, view: Viewport) -> None:
        """Build everything that is on the screen, however long it takes."""
        self._build_some(self._shown(view), view, None)

    def prepare(self, view: Viewport, *, zooming: bool) -> None:
        """Build a frame's worth of chunks: those missing, else those out of date, else one that may soon be wanted."""
        if not self._chunks:
            self.complete(view)
        shown = self._shown(view)
        missing = [cell for cell in shown if cell not in self._chunks]
        if self._build_some(missing, view, MISSING_A_FRAME) or zooming:
            return
        if not self._build_some(shown, view, STALE_A_FRAME):
            self._build_some(self._cells(view.cells(BLOCK).inflate(2, 2)), view, 1)

    def draw(self, surface: Surface, view: Viewport) -> None:
        for column, row in self._shown(view):
            place = view.rect(Square(column * BLOCK, row * BLOCK)).move_to(size=(BLOCK * view.side,) * 2)
            chunk = self._chunks.get((column, row))
            if chunk is None:
                surface.fill(_UNBUILT, place.clip(view.screen))
                continue
            self._chunks.move_to_end((column, row))
            fits = chunk.picture.size == place.size
            surface.blit(chunk.picture if fits else pygame.transform.scale(chunk.picture, place.size), place)

    def _cells(self, area: Rect) -> list[Cell]:
        area = area.clip(self._grid)
        return list(product(range(area.left, area.right), range(area.top, area.bottom)))

    def _shown(self, view: Viewport) -> list[Cell]:
        return [cell for cell in self._cells(view.cells(BLOCK)) if not self._veil.hides_block(*cell)]

    def _build_some(self, cells: list[Cell], view: Viewport, most: int | None) -> bool:
        """Whether any of the cells needed building."""
        recipe = view.side, self._lighting.version
        stale = (cell for cell in cells if cell not in self._chunks or self._chunks[cell].recipe != recipe)
        chosen = list(islice(stale, most))
        for cell in chosen:
            self._keep(cell, _Chunk(self._build(cell, view.side), recipe))
        return bool(chosen)

    def _keep(self, cell: Cell, chunk: _Chunk) -> None:
        if cell in self._chunks:
            self._forget(cell)
        self._chunks[cell] = chunk
        self._pixels += chunk.picture.width**2
        while self._pixels > MOST_PIXELS or len(self._chunks) > MOST_CHUNKS:
            self._forget(next(iter(self._chunks)))

    def _forget(self, cell: Cell) -> None:
        self._pixels -= self._chunks.pop(cell).picture.width ** 2

    def _build(self, cell: Cell, side: int) -> Surface:
        squares = Rect(cell[0] * BLOCK, cell[1] * BLOCK, BLOCK, BLOCK)
        picture = self._unlit(squares, side)
        light = pygame.transform.smoothscale(painted(self._lighting.over(squares) * (255 / BRIGHTEST)), picture.size)
        # A multiply can only darken, so the light is stored at half its strength and the result doubled.
        light.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(light)
        picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
        for x, y in product(range(BLOCK), repeat=2):
            if (squares.x + x, squares.y + y) in self._lighting.shadows:
                reduced(_hiding_sign(), side).stamp(picture, (x * side + side // 2, y * side + side // 2))
        return picture

    def _unlit(self, squares: Rect, side: int) -> Surface:
        picture = Surface((BLOCK * side, BLOCK * side), depth=32)
        picture.fill(ROCK_COLOUR)
        width, height = self._tile_size
        step = BLOCK if BLOCK * max(width, height) <= _LARGEST_SOURCE else 1
        for x, y in product(range(0, BLOCK, step), repeat=2):
            tiles = self._painter.paint(
                Rect((squares.x + x) * width, (squares.y + y) * height, step * width, step * height)
            )
            # Small tiles are pixel art, which smoothing would blur.
            resize = pygame.transform.scale if 2 * width <= side and width < 48 else pygame.transform.smoothscale
            picture.blit(resize(tiles, (step * side, step * side)), (x * side, y * side))
        return picture


@lru_cache(maxsize=1)
def _hiding_sign() -> Sprite:
    sign = icon("hidden", round(0.42 * MASTER), HIDING_COLOUR)
    picture = blank(*sign.size)
    picture.blit(sign)
    picture.fill((255, 255, 255, 92), special_flags=pygame.BLEND_RGBA_MULT)
    return centred(picture)
