"""The veil over the map: solid rock where nobody has looked and beyond the edges, a cold haze where nobody looks."""

import math
from functools import cache
from itertools import chain, product

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.core.geometry import Square
from game.ui.board.atmosphere import ROCK_SQUARES, rock
from game.ui.board.camera import Viewport
from game.ui.board.sprites import Field, painted
from game.view.stage import Fog

BLOCK = 4
"""The veil is drawn in blocks of so many squares, and only those that change are drawn again."""
UNKNOWN, REMEMBERED, IN_SIGHT = 0, 128, 255
FADE_SECONDS = 0.3
_SAMPLES = 6
_BORDER = BLOCK + 1
_ALL_UNKNOWN, _ALL_IN_SIGHT = (bytes([level]) * (BLOCK + 2) ** 2 for level in (UNKNOWN, IN_SIGHT))


class Veil:
    def __init__(self, walls: NDArray[np.bool_]) -> None:
        self._walls = np.pad(walls, _BORDER)
        self._lifted = np.pad(np.full(walls.shape, IN_SIGHT, np.int16), _BORDER)
        self._wanted = self._lifted
        self._clarity = self._lifted.astype(np.uint8)
        self._fading = np.empty(0, np.intp)
        """The flat indexes of the squares that are not yet as clear as they should be."""
        self._fog: Fog | None = None
        self._pictures: dict[tuple[bytes, Surface], Surface] = {}

    def show(self, fog: Fog | None) -> None:
        if fog == self._fog:
            return
        self._fog = fog
        self._wanted = self._lifted if fog is None else self._clarity_under(fog)
        self._fading = np.flatnonzero(self._wanted != self._clarity)

    def update(self, seconds: float) -> None:
        step = math.ceil(IN_SIGHT * min(1.0, seconds / FADE_SECONDS))
        now = self._clarity.take(self._fading)
        gap = self._wanted.take(self._fading) - now
        self._clarity.put(self._fading, now + gap.clip(-step, step))
        self._fading = self._fading[np.abs(gap) > step]

    def skip(self) -> None:
        self.update(FADE_SECONDS)

    def hides(self, point: Vector2 | Square) -> bool:
        row, column = int(point.y) + _BORDER, int(point.x) + _BORDER
        rows, columns = self._clarity.shape
        return not (0 <= row < rows and 0 <= column < columns and self._clarity[row, column])

    def hides_block(self, column: int, row: int) -> bool:
        return self._around(column, row) == _ALL_UNKNOWN

    def draw(self, surface: Surface, view: Viewport) -> None:
        blocks, period = view.cells(BLOCK), ROCK_SQUARES // BLOCK
        earlier, self._pictures = self._pictures, {}
        for column, row in product(range(blocks.left, blocks.right), range(blocks.top, blocks.bottom)):
            clarity = self._around(column, row)
            if clarity == _ALL_IN_SIGHT:
                continue
            picture = rock(column % period, row % period, BLOCK, view.side)
            if clarity != _ALL_UNKNOWN:
                key = clarity, picture
                picture = self._pictures[key] = self._pictures.get(key) or earlier.get(key) or _thinned(*key)
            surface.blit(picture, view.rect(Square(column * BLOCK, row * BLOCK)))

    def _around(self, column: int, row: int) -> bytes:
        """The clarity of a block's squares and of those that touch it."""
        left, top = column * BLOCK + _BORDER - 1, row * BLOCK + _BORDER - 1
        clarity = self._clarity[top : top + BLOCK + 2, left : left + BLOCK + 2].tobytes()
        return clarity if min(left, top) >= 0 and len(clarity) == len(_ALL_UNKNOWN) else _ALL_UNKNOWN

    def _clarity_under(self, fog: Fog) -> NDArray[np.int16]:
        clarity = np.zeros_like(self._lifted)
        for squares, level in (fog.explored, REMEMBERED), (fog.in_sight, IN_SIGHT):
            places = np.fromiter(chain.from_iterable(squares), np.intp, 2 * len(squares)) + _BORDER
            clarity[places[1::2], places[::2]] = level
        # A wall shows as clearly as the floor beside it, or rooms would lack their corners.
        floors = sliding_window_view(np.pad(clarity * ~self._walls, 1), clarity.shape)
        return np.where(self._walls, np.maximum(clarity, floors.max(axis=(0, 1))), clarity)


def _thinned(clarity: bytes, stone: Surface) -> Surface:
    """The rock, made as transparent as the squares under it are clear."""
    blend = _blend()
    levels = blend @ np.frombuffer(clarity, np.uint8).reshape(BLOCK + 2, BLOCK + 2) @ blend.T
    small = Surface(levels.shape, pygame.SRCALPHA)
    pygame.surfarray.blit_array(small, _shades()[levels.T.round().astype(np.uint8)])
    picture = pygame.transform.smoothscale(small, stone.size)
    picture.blit(stone, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cache
def _blend() -> Field:
    """How much each square of a row weighs on each sample: this is what softens the edges."""
    samples = np.linspace(0, BLOCK, BLOCK * _SAMPLES + 1)[:, np.newaxis]
    nearness = (0.5 + (0.5 - np.abs(samples - np.arange(-0.5, BLOCK + 1))) / 0.95).clip(0, 1)
    weights: Field = nearness * nearness * (3 - 2 * nearness)
    return weights


@cache
def _shades() -> NDArray[np.int32]:
    """The veil's pixel for each clarity, before the rock is multiplied in."""
    stops = {UNKNOWN: (255, 255, 255, 255), 40: (215, 240, 255, 232), REMEMBERED: (110, 210, 255, 128)}
    stops[IN_SIGHT] = (110, 210, 255, 0)
    channels = [np.interp(range(256), list(stops), channel) for channel in zip(*stops.values(), strict=True)]
    return pygame.surfarray.array2d(painted(np.dstack(channels)))[:, 0]
