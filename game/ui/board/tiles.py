"""A map's tiles, images and tile objects, drawn as Tiled draws them."""

import math
from collections.abc import Iterator
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from game.storage.problems import FileError
from game.storage.tiled import Blend, ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer, limits
from game.ui.board.blending import blend, undo_premultiplication
from game.ui.board.tile_art import Flipbook, Rhythm, TileArt, Wash

Placed: TypeAlias = tuple[Flipbook, tuple[int, int]]

_SHORTEST_REPEAT = 128
_FARTHEST = 2**30
"""Pixels beyond which an object is off any map, and a `Rect` would overflow."""


class MapPainter:
    """Paints any part of a map, with or without a display. Raises `FileError` if an image cannot be read.

    A `plain` one leaves out the objects, and keeps to the first frame of each animation.
    """

    def __init__(self, tiled_map: TiledMap, *, plain: bool = False) -> None:
        art = TileArt(tiled_map.path, animated=not plain)
        self._layers = [
            (_painter_of(layer, tiled_map, art), layer.layer.blend)
            for layer in tiled_map.layers
            if layer.layer.visible and not (plain and isinstance(layer, ObjectLayer))
        ]

    def paint(self, area: Rect, milliseconds: int = 0) -> Surface:
        """`area` is in the map's own pixels, from the corner of square (0, 0). The ground is transparent."""
        surface = Surface(area.size, pygame.SRCALPHA, 32)
        for layer, mode in self._layers:
            target = surface if mode is Blend.NORMAL else Surface(area.size, pygame.SRCALPHA, 32)
            # Only premultiplied blending is right where one translucent layer lies on another.
            target.fblits(((book.at(milliseconds), at) for book, at in layer.over(area)), pygame.BLEND_PREMULTIPLIED)
            if target is not surface:
                blend(surface, target, mode)
        undo_premultiplication(surface)
        return surface

    def rhythms(self, area: Rect) -> tuple[Rhythm, ...]:
        """Those of the animations that show in the area."""
        books = (book for layer, _ in self._layers if layer.moves for book, _ in layer.over(area))
        return tuple({book.rhythm for book in books} - {()})


def plain_picture(tiled_map: TiledMap) -> tuple[Surface, tuple[int, int]]:
    """The picture that Tiled exports, and the pixel of it where Tiled's tile (0, 0) starts."""
    left, top, width, height = tiled_map.canvas
    limits.check_picture(tiled_map.path, width, height)
    (column, row), (tile_width, tile_height) = tiled_map.first_square, tiled_map.tile_size
    origin = -left - column * tile_width, -top - row * tile_height
    return MapPainter(tiled_map, plain=True).paint(Rect(tiled_map.canvas)), origin


def _painter_of(
    layer: TileLayer | ImageLayer | ObjectLayer, tiled_map: TiledMap, art: TileArt
) -> "_Tiles | _Image | _Objects":
    match layer:
        case TileLayer():
            return _Tiles(tiled_map, layer, art)
        case ImageLayer():
            return _Image(layer, art)
        case ObjectLayer():
            return _Objects(layer, art)


class _Tiles:
    def __init__(self, tiled_map: TiledMap, layer: TileLayer, art: TileArt) -> None:
        self._map = tiled_map
        self._rows = layer.rows
        shift_x, shift_y = map(_nearest, layer.layer.offset)
        # Each tile's frames, and where they start from the corner of its square.
        self._books: dict[int, tuple[Flipbook, int, int]] = {}
        for key in set[int]().union(*layer.rows) - {0}:
            tile = tiled_map.tiles[key]
            self._books[key] = art.tile(tile, _wash(layer.layer)), tile.offset[0] + shift_x, tile.offset[1] + shift_y
        books = self._books.values()
        self._reach_x = _extent([(x, x + book.size[0]) for book, x, _ in books])
        self._reach_y = _extent([(y, y + book.size[1]) for book, _, y in books])
        self.moves = any(book.rhythm for book, _, _ in books)

    def over(self, area: Rect) -> Iterator[Placed]:
        width, height = self._map.tile_size
        columns = _reaching(area.left, area.right, self._reach_x, width, self._map.width)
        rows = _reaching(area.top, area.bottom, self._reach_y, height, self._map.height)
        if self._map.draws_leftwards:
            columns = columns[::-1]
        for row in rows[::-1] if self._map.draws_upwards else rows:
            keys, top = self._rows[row], row * height - area.top
            for column in columns:
                if key := keys[column]:
                    book, dx, dy = self._books[key]
                    x, y = column * width - area.left + dx, top + dy
                    if -book.size[0] < x < area.width and -book.size[1] < y < area.height:
                        yield book, (x, y)


class _Image:
    moves = False

    def __init__(self, layer: ImageLayer, art: TileArt) -> None:
        self._repeats = layer.repeats
        self._x, self._y = (_nearest(at + shift) for at, shift in zip(layer.position, layer.layer.offset, strict=True))
        self._sprite = art.picture(layer.picture, _wash(layer.layer))
        # A tiny pattern is repeated ahead of time, or painting would take a blit for every few pixels.
        block = [
            side * math.ceil(_SHORTEST_REPEAT / side) if repeats else side
            for side, repeats in zip(self._sprite.size, layer.repeats, strict=True)
        ]
        if tuple(block) != self._sprite.size:
            art.spend(math.prod(block))
            pattern = Surface(block, pygame.SRCALPHA, 32)
            pattern.fblits([(self._sprite, at) for at in self._copies(0, 0, pattern.size)], pygame.BLEND_PREMULTIPLIED)
            self._sprite = pattern

    def over(self, area: Rect) -> Iterator[Placed]:
        still = Flipbook((self._sprite,), ())
        return ((still, at) for at in self._copies(self._x - area.left, self._y - area.top, area.size))

    def _copies(self, x: int, y: int, room: tuple[int, int]) -> Iterator[tuple[int, int]]:
        for top in _starts(y, self._sprite.height, room[1], repeats=self._repeats[1]):
            for left in _starts(x, self._sprite.width, room[0], repeats=self._repeats[0]):
                yield left, top


class _Objects:
    def __init__(self, layer: ObjectLayer, art: TileArt) -> None:
        if layer.problems:
            raise FileError(*layer.problems)
        self._books: list[Flipbook] = []
        self._places: list[Rect] = []
        for decoration in layer.decorations:
            x, y = decoration.centre
            if max(abs(x), abs(y)) < _FARTHEST:
                book = art.tile(decoration.tile, _wash(layer.layer, decoration.opacity), decoration.degrees)
                width, height = book.size
                self._books.append(book)
                self._places.append(Rect(_nearest(x - width / 2), _nearest(y - height / 2), width, height))
        self.moves = any(book.rhythm for book in self._books)

    def over(self, area: Rect) -> Iterator[Placed]:
        for index in area.collidelistall(self._places):
            place = self._places[index]
            yield self._books[index], (place.left - area.left, place.top - area.top)


def _wash(layer: Layer, opacity: float = 1) -> Wash:
    return Wash(layer.tint, layer.opacity * opacity)


def _nearest(pixels: float) -> int:
    return math.floor(pixels + 0.5)


def _extent(spans: list[tuple[int, int]]) -> tuple[int, int]:
    return min((start for start, _ in spans), default=0), max((end for _, end in spans), default=0)


def _reaching(start: int, end: int, reach: tuple[int, int], side: int, count: int) -> range:
    """The columns or rows whose tiles can reach the pixels from `start` to `end`."""
    return range(max(0, (start - reach[1]) // side + 1), min(count, (end - 1 - reach[0]) // side + 1))


def _starts(at: int, length: int, room: int, *, repeats: bool) -> range:
    """Where the copies of an image start along one axis, among those that can be seen."""
    if repeats:
        return range(-(-at % length), room, length)
    return range(at, at + 1) if -length < at < room else range(0)
