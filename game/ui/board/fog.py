"""The veil over the map: solid rock where nobody has looked and beyond the edges, a cold haze where nobody looks."""

import math
from functools import cache
from itertools import chain

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.ui.board.camera import Cell
from game.ui.board.rock import BLOCK, rock
from game.ui.board.sprites import Field, painted
from game.ui.theme import Colour
from game.view.stage import Fog

UNKNOWN, REMEMBERED, IN_SIGHT = 0, 128, 255
FADE_SECONDS = 0.3
_SAMPLES = 6
_BORDER = BLOCK + 1
ALL_UNKNOWN, _ALL_IN_SIGHT = (bytes([level]) * (BLOCK + 2) ** 2 for level in (UNKNOWN, IN_SIGHT))


class Veil:
    def __init__(self, walls: NDArray[np.bool_]) -> None:
        self._walls = np.pad(walls, _BORDER)
        self._lifted = np.pad(np.full(walls.shape, IN_SIGHT, np.int16), _BORDER)
        self._wanted = self._lifted
        self._clarity = self._lifted.astype(np.uint8)
        self._fading = np.empty(0, np.intp)
        """The flat indexes of the squares that are not yet as clear as they should be."""
        self._fog: Fog | None = None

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

    def clarity(self, point: Vector2) -> float:
        """From 0, unknown, to 1, in sight, in eighths so that what it dims can be cached."""
        return round(8 * int(self._clarity[int(point.y) + _BORDER, int(point.x) + _BORDER]) / IN_SIGHT) / 8

    def around(self, block: Cell) -> bytes:
        """The clarity of a block of the map, and of the squares that touch it."""
        left, top = (index * BLOCK + _BORDER - 1 for index in block)
        return self._clarity[top : top + BLOCK + 2, left : left + BLOCK + 2].tobytes()

    def _clarity_under(self, fog: Fog) -> NDArray[np.int16]:
        clarity = np.zeros_like(self._lifted)
        for squares, level in (fog.explored, REMEMBERED), (fog.in_sight, IN_SIGHT):
            places = np.fromiter(chain.from_iterable(squares), np.intp, 2 * len(squares)) + _BORDER
            clarity[places[1::2], places[::2]] = level
        # A wall shows as clearly as the floor beside it, or rooms would lack their corners.
        floors = sliding_window_view(np.pad(clarity * ~self._walls, 1), clarity.shape)
        return np.where(self._walls, np.maximum(clarity, floors.max(axis=(0, 1))), clarity)


def veiled(lit: Surface, block: Cell, clarity: bytes, surround: Colour) -> Surface:
    if clarity == _ALL_IN_SIGHT:
        return lit
    picture = lit.copy()
    picture.blit(_thinned(clarity, rock(*block, lit.width // BLOCK, surround)))
    return picture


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
