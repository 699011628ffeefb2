"""A map's tile and image layers, drawn as Tiled draws them."""

import math
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pygame
from pygame import Rect, Surface

from game.storage.files import read_bytes
from game.storage.tiled import ImageLayer, Layer, Picture, Tile, TiledMap, TileLayer, limits
from game.storage.tiled.images import image_size, unreadable_image

Blit: TypeAlias = tuple[Surface, tuple[int, int]]

_SHORTEST_REPEAT = 128
_BAND = 256
"""Rows worked on at once, which bounds the memory that a vast picture takes."""


class MapPainter:
    """Paints any part of a map, with or without a display. Raises `FileError` if an image cannot be read."""

    def __init__(self, tiled_map: TiledMap) -> None:
        art = _Art()
        self._layers = [
            _Tiles(tiled_map, layer, art) if isinstance(layer, TileLayer) else _Image(layer, art)
            for layer in tiled_map.layers
            if layer.layer.visible
        ]

    def paint(self, area: Rect) -> Surface:
        """`area` is in the map's own pixels, from the corner of square (0, 0). The ground is transparent."""
        surface = Surface(area.size, pygame.SRCALPHA, 32)
        for layer in self._layers:
            # Only premultiplied blending is right where one translucent layer lies on another.
            surface.fblits(layer.blits(area), pygame.BLEND_PREMULTIPLIED)
        _undo_premultiplication(surface)
        return surface


def plain_picture(tiled_map: TiledMap) -> tuple[Surface, tuple[int, int]]:
    """The picture that Tiled exports, and the pixel of it where Tiled's tile (0, 0) starts."""
    left, top, width, height = tiled_map.canvas
    limits.check_picture(tiled_map.path, width, height)
    (column, row), (tile_width, tile_height) = tiled_map.first_square, tiled_map.tile_size
    origin = -left - column * tile_width, -top - row * tile_height
    return MapPainter(tiled_map).paint(Rect(tiled_map.canvas)), origin


class _Art:
    """Cuts sprites, premultiplied and tinted, out of images that it decodes once."""

    def __init__(self) -> None:
        self._images: dict[Path, Surface] = {}

    def sprite(self, picture: Picture, layer: Layer) -> Surface:
        if picture.path not in self._images:
            self._images[picture.path] = load_image(picture.path)
        image = self._images[picture.path]
        if not image.get_rect().contains(picture.area):
            raise unreadable_image(picture.path)
        sprite = image.subsurface(picture.area).copy()
        if picture.clear_colour:
            with pygame.PixelArray(sprite) as pixels:
                pixels.replace(picture.clear_colour, (0, 0, 0, 0))
        if layer.tint[:3] != (1, 1, 1):
            sprite = _whitened(sprite)
        if layer.tint != (1, 1, 1, 1):
            sprite.fill([round(255 * share) for share in layer.tint], special_flags=pygame.BLEND_RGBA_MULT)
        return sprite.premul_alpha()

    def tile(self, tile: Tile, layer: Layer) -> Surface:
        sprite = self.sprite(tile.picture, layer)
        if sprite.size != tile.size:
            sprite = pygame.transform.smoothscale(sprite, tile.size)
        if tile.transposed:
            sprite = pygame.transform.flip(pygame.transform.rotate(sprite, 90), False, True)
        return pygame.transform.flip(sprite, tile.mirrored_x, tile.mirrored_y)


class _Tiles:
    def __init__(self, tiled_map: TiledMap, layer: TileLayer, art: _Art) -> None:
        self._map = tiled_map
        self._rows = layer.rows
        shift_x, shift_y = map(_nearest, layer.layer.offset)
        # Each sprite, and where it starts from the corner of its square.
        self._sprites: dict[int, tuple[Surface, int, int]] = {}
        for key in set[int]().union(*layer.rows) - {0}:
            tile = tiled_map.tiles[key]
            self._sprites[key] = art.tile(tile, layer.layer), tile.offset[0] + shift_x, tile.offset[1] + shift_y
        sprites = self._sprites.values()
        self._reach_x = _extent([(x, x + sprite.width) for sprite, x, _ in sprites])
        self._reach_y = _extent([(y, y + sprite.height) for sprite, _, y in sprites])

    def blits(self, area: Rect) -> Iterator[Blit]:
        width, height = self._map.tile_size
        columns = _reaching(area.left, area.right, self._reach_x, width, self._map.width)
        rows = _reaching(area.top, area.bottom, self._reach_y, height, self._map.height)
        if self._map.draws_leftwards:
            columns = columns[::-1]
        for row in rows[::-1] if self._map.draws_upwards else rows:
            keys, top = self._rows[row], row * height - area.top
            for column in columns:
                if key := keys[column]:
                    sprite, dx, dy = self._sprites[key]
                    x, y = column * width - area.left + dx, top + dy
                    if -sprite.width < x < area.width and -sprite.height < y < area.height:
                        yield sprite, (x, y)


class _Image:
    def __init__(self, layer: ImageLayer, art: _Art) -> None:
        self._repeats = layer.repeats
        self._x, self._y = (_nearest(at + shift) for at, shift in zip(layer.position, layer.layer.offset, strict=True))
        self._sprite = art.sprite(layer.picture, layer.layer)
        # A tiny pattern is repeated ahead of time, or painting would take a blit for every few pixels.
        block = [
            side * math.ceil(_SHORTEST_REPEAT / side) if repeats else side
            for side, repeats in zip(self._sprite.size, layer.repeats, strict=True)
        ]
        if tuple(block) != self._sprite.size:
            pattern = Surface(block, pygame.SRCALPHA, 32)
            pattern.fblits(self._copies(0, 0, pattern.size), pygame.BLEND_PREMULTIPLIED)
            self._sprite = pattern

    def blits(self, area: Rect) -> Iterator[Blit]:
        return self._copies(self._x - area.left, self._y - area.top, area.size)

    def _copies(self, x: int, y: int, room: tuple[int, int]) -> Iterator[Blit]:
        for top in _starts(y, self._sprite.height, room[1], repeats=self._repeats[1]):
            for left in _starts(x, self._sprite.width, room[0], repeats=self._repeats[0]):
                yield self._sprite, (left, top)


def load_image(path: Path) -> Surface:
    """As 32 bits with alpha, whatever the file holds."""
    content = read_bytes(path, most_megabytes=limits.MOST_MEGABYTES)
    image_size(path, content)  # The file may have changed since the map was read.
    try:
        image = pygame.image.load(BytesIO(content))
    except pygame.error as error:
        raise unreadable_image(path) from error
    surface = Surface(image.size, pygame.SRCALPHA, 32)
    surface.blit(image)
    return surface


def _whitened(sprite: Surface) -> Surface:
    """Its colours as seen over white, with its own alpha: Tiled tints the translucent pixels that way."""
    whitened = Surface(sprite.size, pygame.SRCALPHA, 32)
    whitened.fill("white")
    whitened.blit(sprite)
    pygame.surfarray.pixels_alpha(whitened)[:] = pygame.surfarray.pixels_alpha(sprite)
    return whitened


def _undo_premultiplication(surface: Surface) -> None:
    if not surface.get_rect():
        return
    alpha = pygame.surfarray.pixels_alpha(surface).T
    colours = pygame.surfarray.pixels3d(surface).transpose(1, 0, 2)
    for top in range(0, surface.height, _BAND):
        band = slice(top, top + _BAND)
        translucent = (alpha[band] > 0) & (alpha[band] < 255)
        if translucent.any():
            shares = alpha[band][translucent, np.newaxis] / np.float32(255)
            colours[band][translucent] = np.minimum(255, colours[band][translucent] / shares + 0.5)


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
