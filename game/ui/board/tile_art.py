"""The sprites of a map's tiles, cut out of its images."""

import math
from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

from game.storage.files import read_bytes
from game.storage.tiled import Picture, Tile, limits
from game.storage.tiled.images import image_size, unreadable_image
from game.ui import pixel_art

Rhythm: TypeAlias = tuple[int, ...]
"""When each frame of an animation ends, in milliseconds. A still picture has none."""

_LEAST_COST = 512
"""The pixels that even a tiny sprite counts for, which bounds their number."""
_LARGEST_KEPT = 5_000_000
"""In pixels."""


class Wash(NamedTuple):
    """What a layer does to the colours of its pictures."""

    tint: tuple[float, float, float, float]
    opacity: float


def frame_at(rhythm: Rhythm, milliseconds: int) -> int:
    return bisect_right(rhythm, milliseconds % rhythm[-1]) if rhythm else 0


@dataclass(frozen=True, slots=True)
class Flipbook:
    """Frames of one size."""

    frames: tuple[Surface, ...]
    rhythm: Rhythm

    @property
    def size(self) -> tuple[int, int]:
        return self.frames[0].size

    def at(self, milliseconds: int) -> Surface:
        return self.frames[frame_at(self.rhythm, milliseconds)]


class TileArt:
    """Decodes each image once, and makes each sprite once, tinted and premultiplied. Raises `FileError`."""

    def __init__(self, map_path: Path, *, animated: bool) -> None:
        self._map_path, self._animated = map_path, animated
        self._images: dict[Path | bytes, Surface] = {}
        self._sprites: dict[Hashable, Surface] = {}
        self._books: dict[Hashable, Flipbook] = {}
        self._pixels = 0

    def picture(self, picture: Picture, wash: Wash) -> Surface:
        return self._once((picture, wash), picture.area[2] * picture.area[3], lambda: self._cut(picture, wash))

    def tile(self, tile: Tile, wash: Wash, degrees: float = 0) -> Flipbook:
        pose = _Pose(tile.size, tile.transposed, tile.mirrored_x, tile.mirrored_y, degrees % 360)
        key = tile.picture, id(tile.frames), pose, wash  # A tileset hands out one tuple for each animation.
        if key not in self._books:
            rhythm = tuple(accumulate(frame.milliseconds for frame in tile.frames))
            moves = self._animated and len(rhythm) > 1 and rhythm[-1] > 0
            pictures = [frame.picture for frame in tile.frames] if moves else [tile.picture]
            frames = tuple(self._posed(picture, wash, pose) for picture in pictures)
            self._books[key] = Flipbook(frames, rhythm if moves else ())
        return self._books[key]

    def spend(self, pixels: int) -> None:
        """Count a sprite against the map's limit, before it is made."""
        self._pixels += max(pixels, _LEAST_COST)
        limits.check_all_pictures(self._map_path, self._pixels)

    def _posed(self, picture: Picture, wash: Wash, pose: "_Pose") -> Surface:
        if pose == _Pose(picture.area[2:]):
            return self.picture(picture, wash)
        limits.check_picture(self._map_path, *pose.box)
        return self._once((picture, wash, pose), math.prod(pose.box), lambda: pose.apply(self.picture(picture, wash)))

    def _once(self, key: Hashable, pixels: int, make: Callable[[], Surface]) -> Surface:
        if key not in self._sprites:
            self.spend(pixels)
            self._sprites[key] = make()
        return self._sprites[key]

    def _cut(self, picture: Picture, wash: Wash) -> Surface:
        source = picture.embedded or picture.path
        if source not in self._images:
            self._images[source] = _sheet(picture.path, picture.embedded)
        image = self._images[source]
        if not image.get_rect().contains(picture.area):
            raise unreadable_image(picture.path)
        sprite = _copied(image, Rect(picture.area))
        if picture.clear_colour:
            with pygame.PixelArray(sprite) as pixels:
                pixels.replace(picture.clear_colour, (0, 0, 0, 0))
        if wash.tint != (1, 1, 1, 1):
            sprite = _whitened(sprite)
        if (shares := (*wash.tint[:3], wash.tint[3] * wash.opacity)) != (1, 1, 1, 1):
            sprite.fill([round(255 * share) for share in shares], special_flags=pygame.BLEND_RGBA_MULT)
        return sprite.premul_alpha()


@dataclass(frozen=True, slots=True)
class _Pose:
    size: tuple[int, int]
    transposed: bool = False
    mirrored_x: bool = False
    mirrored_y: bool = False
    degrees: float = 0

    @property
    def box(self) -> tuple[int, int]:
        """The size of what holds it once it is turned."""
        (width, height), angle = self.size, math.radians(self.degrees)
        across, down = abs(math.cos(angle)), abs(math.sin(angle))
        return round(width * across + height * down), round(width * down + height * across)

    def apply(self, sprite: Surface) -> Surface:
        if sprite.size != self.size:
            resize = pixel_art.crisp if max(sprite.size) <= pixel_art.LARGEST else pygame.transform.smoothscale
            sprite = resize(sprite, self.size)
        if self.transposed:
            sprite = pygame.transform.flip(pygame.transform.rotate(sprite, 90), False, True)
        sprite = pygame.transform.flip(sprite, self.mirrored_x, self.mirrored_y)
        return pygame.transform.rotate(sprite, -self.degrees) if self.degrees else sprite


def load_image(path: Path, embedded: bytes = b"") -> Surface:
    """As 32 bits with alpha, whatever the file holds. Raises `FileError`."""
    image = _sheet(path, embedded)
    return _copied(image, image.get_rect())


def _sheet(path: Path, embedded: bytes) -> Surface:
    """In the file's own format. The surface is shared."""
    content = embedded or read_bytes(path, most_megabytes=limits.MOST_MEGABYTES)
    width, height = image_size(path, content)  # The file may have changed since the map was read.
    try:
        return (_kept if width * height <= _LARGEST_KEPT else _decoded)(content)
    except pygame.error as error:
        raise unreadable_image(path) from error


def _decoded(content: bytes) -> Surface:
    image = pygame.image.load(BytesIO(content))
    if image.get_bitsize() == 32:
        image.set_alpha(None)  # A blit then copies its alpha, which is eight times as quick as blending.
    return image


_kept = lru_cache(maxsize=4)(_decoded)
"""The title, a scenario's card, its briefing and its board are often cut from the same sheet."""


def _copied(image: Surface, area: Rect) -> Surface:
    surface = Surface(area.size, pygame.SRCALPHA, 32)
    surface.blit(image, (0, 0), area)
    return surface


def _whitened(sprite: Surface) -> Surface:
    """Its colours as seen over white, with its own alpha: Tiled tints the translucent pixels that way."""
    whitened = Surface(sprite.size, pygame.SRCALPHA, 32)
    whitened.fill("white")
    whitened.blit(sprite)
    pygame.surfarray.pixels_alpha(whitened)[:] = pygame.surfarray.pixels_alpha(sprite)
    return whitened
