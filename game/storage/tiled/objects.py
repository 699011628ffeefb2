"""Objects, with what they take from their template and their tile, placed on the grid."""

import math
from dataclasses import dataclass, replace

from game.storage.tiled.cells import ID_BITS
from game.storage.tiled.grid import place
from game.storage.tiled.model import Box, Layer, MapObject, Shape
from game.storage.tiled.node import Node
from game.storage.tiled.outlines import Point
from game.storage.tiled.properties import kind_of, properties_of
from game.storage.tiled.tilesets import Library, Numbering, Tileset

_SHAPES = {shape.value: shape for shape in Shape if shape is not Shape.TILE}
_STEPS_A_QUARTER = 16
# Where a tile object is held, as shares of its width and height.
_ALIGNMENTS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True, slots=True)
class Instance:
    """An object's element, completed by its template."""

    node: Node
    tile: tuple[Tileset, int] | None
    sources: tuple[Node, ...]
    """What gives it its class and its properties, the strongest last."""

    @property
    def points(self) -> int:
        """How many its polygon or polyline has, counted without reading them."""
        return _mark(self.node).get("points").count(" ")


def instance_of(own: Node, library: Library, numbering: Numbering) -> Instance:
    node, sources, tile = own, [own], None
    if own.get("template"):
        template, of_template = library.template(own)
        node = replace(own, attributes=template.attributes | own.attributes, children=own.children + template.children)
        numbering = numbering if "gid" in own.attributes else of_template
        sources.insert(0, template)
    if global_id := node.whole("gid", 0, least=0) & ID_BITS:
        if not (tile := numbering.find(global_id)):
            raise node.wrong_value("gid", node.get("gid"))
        sources.insert(0, tile[0].tile(tile[1]))
    return Instance(node, tile, tuple(sources))


@dataclass(frozen=True, slots=True)
class ObjectReader:
    grid: Box
    square_size: tuple[int, int]

    def read(self, instance: Instance, layer: Layer) -> MapObject:
        node, sources, own = instance.node, instance.sources, instance.sources[-1]
        shape, outline = (Shape.TILE, _tile_outline(node, *instance.tile)) if instance.tile else _drawn_outline(node)
        return MapObject(
            id=own.whole("id", 0),
            name=node.get("name").strip(),
            kind=kind_of(*sources),
            shape=shape,
            line=own.line,
            properties=properties_of(*sources),
            layer=layer,
            outline=self._in_squares(node, layer, outline),
            grid_size=self.grid[2:],
        )

    def _in_squares(self, node: Node, layer: Layer, outline: list[Point]) -> tuple[Point, ...]:
        anchor = node.number("x", 0) + layer.offset[0], node.number("y", 0) + layer.offset[1]
        (width, height), (left, top) = self.square_size, self.grid[:2]
        pixels = place(outline, anchor, node.number("rotation", 0))
        return tuple((round(x / width - left, 6), round(y / height - top, 6)) for x, y in pixels)


def _mark(node: Node) -> Node:
    """The element that gives an object's shape."""
    return next((child for child in node.children if child.tag in _SHAPES), node)


def _drawn_outline(node: Node) -> tuple[Shape, list[Point]]:
    """In pixels from the object's anchor, before it is turned."""
    mark = _mark(node)
    shape = _SHAPES.get(mark.tag, Shape.RECTANGLE)
    width, height = node.number("width", 0), node.number("height", 0)
    match shape:
        case Shape.POINT:
            return shape, [(0, 0)]
        case Shape.POLYGON | Shape.POLYLINE:
            return shape, [_vertex(mark, pair) for pair in mark.get("points").split(" ") if pair] or [(0, 0)]
        case Shape.ELLIPSE:
            return shape, _rounded(width, height, width / 2, height / 2)
        case Shape.CAPSULE:
            radius = min(width, height) / 2
            return shape, _rounded(width, height, radius, radius)
        case _:
            return shape, _rectangle(0, 0, width, height)


def _tile_outline(node: Node, tileset: Tileset, number: int) -> list[Point]:
    width, height = node.number("width", 0), node.number("height", 0)
    shift_x, shift_y = tileset.offset
    if shift_x or shift_y or not (width and height):
        picture = tileset.own_picture(number)
        own_width, own_height = picture.area[2:] if picture else tileset.tile_size
        width, height = width or own_width, height or own_height
        shift_x, shift_y = round(shift_x * width / own_width), round(shift_y * height / own_height)
    across, down = _ALIGNMENTS.get(tileset.node.get("objectalignment"), _ALIGNMENTS["bottomleft"])
    return _rectangle(shift_x - across * width, shift_y - down * height, width, height)


def _vertex(mark: Node, pair: str) -> Point:
    x, _, y = pair.partition(",")
    return mark.parse_number("points", x), mark.parse_number("points", y)


def _rectangle(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[Point]:
    """A rectangle whose corners are quarters of an ellipse."""
    hubs = _rectangle(radius_x, radius_y, width - 2 * radius_x, height - 2 * radius_y)
    outline = []
    for quarter, (x, y) in enumerate(hubs, start=2):
        for step in range(_STEPS_A_QUARTER + 1):
            angle = (quarter + step / _STEPS_A_QUARTER) * math.pi / 2
            outline.append((x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)))
    return outline
