"""The map's lights, and how much of their light reaches each place."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Vector2

from game.core.geometry import Square
from game.storage.tiled import MapObject, TiledMap
from game.ui.board.rock import DARK_ROCK
from game.ui.board.sprites import Field
from game.ui.theme import Colour

SAMPLES = 8
"""To a square. They lie on the lines of the grid, so that neighbouring blocks share their edges."""
AMBIENT: Colour = (110, 125, 166)
"""The light far from any flame, unless the map has an `ambient` property."""
NEUTRAL: Colour = (232, 232, 232)
"""The same on a map that has no light at all, which so keeps the colours that it has in Tiled."""
DAYLIGHT: Colour = (255, 244, 220)
_SUN = 1.35
"""How much stronger the ambient light is on a `sunlit` map."""
WALL_AMBIENT = 0.95
DARKNESS = np.array((0.24, 0.24, 0.36), np.float32)
"""What is left of the light on a square where one can hide."""
BRIGHTEST = 2.0
TORCH: Colour = (255, 164, 78)
USUAL_RADIUS, LONGEST_RADIUS = 5.0, 16.0
_POWER = 1.6
_SATURATION = 1.45
_EXPOSURE = 1.65
"""Where the light levels off, so that pale stone keeps its grain beside a fire."""
_TRACED_AT_ONCE = 64


@dataclass(frozen=True, slots=True)
class Light:
    name: str
    x: float
    y: float
    colour: Colour
    radius: float
    lit: bool
    flame: bool

    @property
    def point(self) -> Vector2:
        return Vector2(self.x, self.y)

    @property
    def reach(self) -> Rect:
        """The squares that it could light."""
        border = 2 * math.ceil(self.radius) + 2
        return Rect(int(self.x), int(self.y), 1, 1).inflate(border, border)


class Lighting:
    def __init__(self, tiled_map: TiledMap, walls: NDArray[np.bool_]) -> None:
        grid = Rect(0, 0, tiled_map.width, tiled_map.height)
        objects = [thing for thing in tiled_map.objects if grid.collidepoint(thing.square)]
        self._lights = [_read_light(thing) for thing in objects if thing.kind == "light"]
        self._reaches = [light.reach for light in self._lights]
        self.sunlit = tiled_map.properties.get("sunlit", "").lower() == "true"
        self.surround = _colour(tiled_map.properties.get("surround", ""), DARK_ROCK)
        usual, strength = (DAYLIGHT, _SUN) if self.sunlit else (AMBIENT if self._lights else NEUTRAL, 1.0)
        self._ambient = np.array(_colour(tiled_map.properties.get("ambient", ""), usual), np.float32) / 255 * strength
        self._walls = walls.copy()
        for door in (thing.square for thing in objects if thing.kind == "door"):
            self._walls[door.y, door.x] = True
        self._pools: dict[Light, Field] = {}
        self._kindled: frozenset[str] = frozenset()
        self.shadows: frozenset[Square] = frozenset()
        self.version = 0
        """Counts the changes, so that whatever was lit before can tell that it is out of date."""

    def trace_ahead(self) -> None:
        """Otherwise each light is traced in the frame that first shows it."""
        self._pools = {light: self._trace(light) for light in self._lights[:_TRACED_AT_ONCE]}

    def change(self, kindled: frozenset[str], shadows: frozenset[Square]) -> None:
        if (kindled, shadows) != (self._kindled, self.shadows):
            self._kindled, self.shadows = kindled, shadows
            self.version += 1

    def burning(self, squares: Rect) -> list[Light]:
        """The lights that reach these squares."""
        near = (self._lights[index] for index in squares.collidelistall(self._reaches))
        return [light for light in near if light.lit or light.name in self._kindled]

    def over(self, squares: Rect) -> Field:
        """Rows of what red, green and blue are multiplied by, up to `BRIGHTEST`, edges included."""
        around = squares.inflate(2, 2)
        walls = _softened(self._walls_in(around))
        total = self._ambient * (1 - (1 - WALL_AMBIENT) * walls)
        for light in self.burning(squares):
            if light not in self._pools:
                self._pools[light] = self._trace(light)
            shared = light.reach.clip(squares)
            total[_samples(shared, squares)] += self._pools[light][_samples(shared, light.reach)]
        places = product(range(around.top, around.bottom), range(around.left, around.right))
        dark = np.array([(x, y) in self.shadows for y, x in places]).reshape(around.height, around.width)
        exposed = _EXPOSURE * np.tanh(total.clip(0) / _EXPOSURE)
        result: Field = exposed * (1 + (DARKNESS - 1) * _softened(dark))
        return result

    def _walls_in(self, squares: Rect) -> NDArray[np.bool_]:
        """Beyond the map, its edge goes on."""
        rows = self._walls.take(np.arange(squares.top, squares.bottom), axis=0, mode="clip")
        return rows.take(np.arange(squares.left, squares.right), axis=1, mode="clip")

    def _trace(self, light: Light) -> Field:
        """March a ray to every sample in reach. Light soaks a little way into a wall, and never comes out of it."""
        reach = light.reach
        walls, source = self._walls_in(reach), light.point - reach.topleft
        column, row = int(source.x), int(source.y)
        eye = source.copy()
        if walls[row, column] and not walls[row + 1, column]:
            eye.y = row + 1.3  # A sconce stands out from the wall's south face.
        else:
            walls[row, column] = False
        axis = np.arange(reach.width * SAMPLES + 1, dtype=np.float32) / SAMPLES
        x, y = axis - eye.x, axis - eye.y
        steps = 4 * reach.width
        depth = np.zeros((axis.size, axis.size), np.float32)
        for share in (np.arange(steps, dtype=np.float32) + 0.5) / steps:
            crossed = walls[(eye.y + y * share).astype(np.intp)][:, (eye.x + x * share).astype(np.intp)]
            depth += crossed
        depth *= np.hypot(x, y[:, np.newaxis]) / steps
        soaked = np.where(y[:, np.newaxis] < 0, 1.7, 0.7)
        passing = np.where(crossed, 1 - depth / soaked, 1 - depth / 0.3).clip(0, 1)
        distance = np.hypot(x, axis[:, np.newaxis] - (eye.y + source.y) / 2) / light.radius
        falloff = (1 - distance**2).clip(0) ** 2 / (1 + 3.5 * distance**2)
        # A light drives the cold out as well as adding its own colour, or the two would sum to white.
        tint = _POWER * (np.array(light.colour) / 255) ** _SATURATION - 0.2 * self._ambient
        pool: Field = (_blurred(passing) * falloff)[..., np.newaxis] * tint
        return pool.astype(np.float32)


def _samples(squares: Rect, within: Rect) -> tuple[slice, slice]:
    part = squares.move(-within.left, -within.top)
    return slice(part.top * SAMPLES, part.bottom * SAMPLES + 1), slice(part.left * SAMPLES, part.right * SAMPLES + 1)


def _softened(squares: NDArray[np.bool_]) -> Field:
    """Samples of a mask with blurred edges, less the mask's outermost squares."""
    rows, columns = (_feather(count) for count in squares.shape)
    return (rows @ squares @ columns.T)[..., np.newaxis]


def _feather(count: int) -> Field:
    samples = np.arange(SAMPLES, (count - 1) * SAMPLES + 1)[:, np.newaxis] / SAMPLES
    weights: Field = (0.5 + (0.5 - np.abs(samples - np.arange(0.5, count))) / 0.4).clip(0, 1)
    return weights


def _blurred(field: Field) -> Field:
    for axis in 0, 1, 0, 1:
        field = (np.roll(field, 1, axis) + field + np.roll(field, -1, axis)) / 3
    return field


def _read_light(thing: MapObject) -> Light:
    """A property that makes no sense is taken as absent: a light is only decoration."""
    properties = thing.properties
    lit, flame = (properties.get(name, "true").lower() != "false" for name in ("lit", "flame"))
    colour, radius = _colour(properties.get("color", ""), TORCH), _radius(properties.get("radius", ""))
    return Light(thing.name, *thing.centre, colour, radius, lit, flame)


def _colour(text: str, usual: Colour) -> Colour:
    try:
        # Tiled writes the alpha first, if at all.
        colour = pygame.Color("#" + text[-6:] if text.startswith("#") else text)
    except ValueError:
        return usual
    return colour.r, colour.g, colour.b


def _radius(text: str) -> float:
    try:
        radius = float(text)
    except ValueError:
        return USUAL_RADIUS
    return max(0.5, min(radius, LONGEST_RADIUS)) if radius >= 0 else USUAL_RADIUS
