"""What a map holds once it is read. Pixels and squares both count from the top-left of the playable grid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from game.core.geometry import Square
from game.storage.problems import Problem
from game.storage.tiled import outlines
from game.storage.tiled.outlines import Point, Run

Properties: TypeAlias = Mapping[str, str]
"""Keys are in lower case, and a property left empty is absent. A class's members are named `property.member`."""
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""

PLAYING_PIECES = frozenset({"spawn", "patrol", "door", "chest", "lever", "objective", "exit", "zone"})
"""The classes of the objects that the game shows in its own way."""


def plain_word(text: str) -> str:
    """A name without the letter case and the stray spaces that do not matter."""
    return " ".join(text.split()).lower()


@dataclass(frozen=True, slots=True)
class Picture:
    """A rectangle of an image file, in which `clear_colour` stands for transparency."""

    path: Path
    area: Box
    clear_colour: tuple[int, int, int] | None
    embedded: bytes = field(default=b"", repr=False)
    """The image itself, when `path` is the Tiled file that holds it."""


@dataclass(frozen=True, slots=True)
class Frame:
    picture: Picture
    milliseconds: int


@dataclass(frozen=True, slots=True)
class Tile:
    """A tile as it is laid. Its picture is scaled to `size`, transposed, mirrored, and drawn at `offset`."""

    kind: str
    properties: Properties
    picture: Picture
    size: tuple[int, int]
    offset: tuple[int, int]
    """From the top-left of its square to the top-left of what is drawn."""
    transposed: bool
    mirrored_x: bool
    mirrored_y: bool
    frames: tuple[Frame, ...] = ()
    """Its animation, if it has one. `picture` is then the first frame's."""


class Blend(Enum):
    """How a layer's colours mix with those under it."""

    NORMAL = "normal"
    ADD = "add"
    MULTIPLY = "multiply"
    SCREEN = "screen"
    OVERLAY = "overlay"
    DARKEN = "darken"
    LIGHTEN = "lighten"
    COLOUR_DODGE = "color-dodge"
    COLOUR_BURN = "color-burn"
    HARD_LIGHT = "hard-light"
    SOFT_LIGHT = "soft-light"
    DIFFERENCE = "difference"
    EXCLUSION = "exclusion"


@dataclass(frozen=True, slots=True)
class Layer:
    """Any layer or group. Visibility, offset, tint and opacity include those of the groups around it."""

    name: str = ""
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    group: "Layer | None" = None
    visible: bool = True
    offset: Point = (0, 0)
    tint: tuple[float, float, float, float] = (1, 1, 1, 1)
    """What red, green, blue and alpha are multiplied by."""
    opacity: float = 1
    blend: Blend = Blend.NORMAL


@dataclass(frozen=True, slots=True)
class TileLayer:
    layer: Layer
    rows: tuple[tuple[int, ...], ...]
    """Keys of `TiledMap.tiles`, or 0 where there is no tile."""


@dataclass(frozen=True, slots=True)
class ImageLayer:
    layer: Layer
    picture: Picture
    position: Point
    """Where the picture starts, before the layer's offset."""
    repeats: tuple[bool, bool]


@dataclass(frozen=True, slots=True)
class Decoration:
    """The picture of a tile object, turned clockwise about its centre."""

    tile: Tile
    centre: Point
    """In pixels, with the layer's offset."""
    degrees: float
    opacity: float


@dataclass(frozen=True, slots=True)
class ObjectLayer:
    layer: Layer
    decorations: tuple[Decoration, ...]
    """From the bottom up."""
    problems: tuple[Problem, ...]
    """Why some have no picture. That only matters to whoever draws the objects."""


class Shape(Enum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POINT = "point"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"
    TILE = "tile"


@dataclass(frozen=True)
class MapObject:
    """Its class and properties are its own, over its template's, over its tile's."""

    id: int
    name: str
    kind: str
    shape: Shape
    line: int | None
    properties: Properties
    layer: Layer
    outline: tuple[Point, ...]
    """In squares, turned and offset as Tiled shows it."""
    grid_size: tuple[int, int]

    @cached_property
    def centre(self) -> Point:
        """In squares. It lies on the shape, even a bent or a hollow one."""
        if self.shape is Shape.POLYLINE:
            return outlines.halfway(self.outline)
        return outlines.middle(self.outline)

    @property
    def square(self) -> Square:
        """The one that holds the centre. It is off the grid if the object is."""
        return outlines.square_at(self.centre)

    @cached_property
    def squares(self) -> frozenset[Square]:
        """`square`, and those of the grid whose centre the shape covers or that a polyline crosses."""
        return frozenset({self.square, *(Square(x, y) for y, columns in self.runs() for x in columns)})

    @property
    def points(self) -> tuple[Square, ...]:
        """The vertices of a polyline or a polygon, in order. Other shapes have none."""
        if self.shape not in (Shape.POLYLINE, Shape.POLYGON):
            return ()
        return tuple(map(outlines.square_at, self.outline))

    def runs(self) -> Iterator[Run]:
        """Those of `squares` that are on the grid, by rows, which stays cheap for a vast shape."""
        (x, y), (width, height) = self.square, self.grid_size
        if 0 <= x < width and 0 <= y < height:
            yield y, range(x, x + 1)
        trace = outlines.crossed if self.shape is Shape.POLYLINE else outlines.covered
        yield from trace(self.outline, self.grid_size)


@dataclass(frozen=True, slots=True)
class TiledMap:
    """The playable grid of an infinite map is the smallest that holds all its tiles."""

    path: Path
    width: int
    height: int
    tile_size: tuple[int, int]
    properties: Properties
    tiles: Mapping[int, Tile]
    layers: tuple[TileLayer | ImageLayer | ObjectLayer, ...]
    """From the bottom up, hidden ones included."""
    objects: tuple[MapObject, ...]
    first_square: Square
    """The column and row that Tiled shows for square (0, 0). Only an infinite map moves it."""
    canvas: Box
    """The pixels that Tiled exports as the map's picture."""
    draws_leftwards: bool
    draws_upwards: bool
    background: tuple[int, int, int, int] | None = None
