"""The pictures of a layer's tile objects."""

from collections.abc import Sequence

from game.storage.problems import FileError, Problem
from game.storage.tiled import limits
from game.storage.tiled.cells import ID_BITS
from game.storage.tiled.grid import Stamp
from game.storage.tiled.model import PLAYING_PIECES, Decoration, Layer, MapObject, ObjectLayer
from game.storage.tiled.node import Node
from game.storage.tiled.objects import Instance
from game.storage.tiled.tiles import fitted_tile

_MIRRORED_X, _MIRRORED_Y = 1 << 31, 1 << 30


def object_layer(
    node: Node, layer: Layer, objects: Sequence[tuple[Instance, MapObject]], square_size: tuple[int, int]
) -> ObjectLayer:
    if node.get("draworder") != "index":
        objects = sorted(objects, key=lambda pair: pair[0].node.number("y", 0))
    decorations: list[Decoration] = []
    problems: list[Problem] = []
    for instance, thing in objects:
        if thing.kind in PLAYING_PIECES or not instance.node.flag("visible", default=True):
            continue
        try:
            if decoration := _decoration(instance, thing, square_size):
                decorations.append(decoration)
        except FileError as error:
            problems += error.problems
            break
    return ObjectLayer(layer, tuple(decorations), tuple(problems))


def _decoration(instance: Instance, thing: MapObject, square_size: tuple[int, int]) -> Decoration | None:
    """None for a shape, and for a tile that its tileset has lost."""
    if not instance.tile or not (picture := instance.tile[0].picture(instance.tile[1])):
        return None
    node, bits = instance.node, instance.node.whole("gid")
    width, height = (
        max(1, round(abs(node.number(name, 0)) or own))
        for name, own in zip(("width", "height"), picture.area[2:], strict=True)
    )
    limits.check_picture(node.path, width, height)
    stamp = Stamp(bits & ID_BITS, bool(bits & _MIRRORED_X), bool(bits & _MIRRORED_Y), transposed=False)
    (left, top), _, (right, bottom), _ = thing.outline
    centre = (left + right) / 2 * square_size[0], (top + bottom) / 2 * square_size[1]
    tile = fitted_tile(stamp, *instance.tile, (width, height), height)
    return Decoration(tile, centre, node.number("rotation", 0), node.opacity)
