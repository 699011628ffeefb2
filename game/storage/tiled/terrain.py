"""The kind of ground on each square, from the classes, properties and layer names of a map."""

from collections.abc import Mapping
from dataclasses import replace
from operator import or_
from types import MappingProxyType

from game.core.terrain import IMPASSABLE, Terrain
from game.storage.tiled import limits
from game.storage.tiled.model import (
    PLAYING_PIECES,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Properties,
    Shape,
    TiledMap,
    TileLayer,
    plain_word,
)
from game.storage.tiled.outlines import tracing_steps

_SINGULARS = {name.lower(): terrain for name, terrain in Terrain.__members__.items()}
_SINGULARS |= {"collision": Terrain.WALL, "mur": Terrain.WALL}
_WORDS = _SINGULARS | {f"{word}s": terrain for word, terrain in _SINGULARS.items()}
_TRUE = frozenset({"true", "yes", "1", "vrai", "oui"})
# A door drawn on the layer of the walls is still a door.
_NEVER_TERRAIN = PLAYING_PIECES | {"light"}
# Squares are gathered as plain integers, which is far quicker than flags, with one more bit for "has a tile".
_TILED = 1 << len(Terrain)


def terrain_of(
    tiled_map: TiledMap, layer_names: Mapping[str, Terrain] = MappingProxyType({})
) -> tuple[tuple[Terrain, ...], ...]:
    """The rows of the grid. Every source adds to a square, hidden or not, and one with no tile is a wall.

    `layer_names` says what the names of layers and groups mean, in place of their usual sense.
    A map whose only floor is made of image layers or tile objects needs no tiles. Raises `FileError` past a limit.
    """
    names = _WORDS | {plain_word(name): terrain for name, terrain in layer_names.items()}
    rows = [[0] * tiled_map.width for _ in range(tiled_map.height)]
    for layer in tiled_map.layers:
        if isinstance(layer, TileLayer):
            _add_tiles(rows, tiled_map, layer, _of_layer(layer.layer, names))
    untiled = Terrain.FLOOR if _stands_on_an_image(tiled_map, rows) else Terrain.WALL
    shapes = [(shape, bits) for shape in tiled_map.objects if (bits := int(_of_object(shape, names)))]
    limits.check_tracing(tiled_map.path, sum(tracing_steps(shape.outline, shape.grid_size) for shape, _ in shapes))
    for shape, bits in shapes:
        for y, columns in shape.runs():
            run = slice(columns.start, columns.stop)
            rows[y][run] = [square | bits for square in rows[y][run]]
    kinds = {
        bits: Terrain(bits ^ _TILED) if bits & _TILED else Terrain(bits) | untiled for bits in set[int]().union(*rows)
    }
    return tuple(tuple(map(kinds.__getitem__, row)) for row in rows)


def without_pieces(tiled_map: TiledMap, layer_names: Mapping[str, Terrain]) -> TiledMap:
    """The map without the objects of the layers named as plain floor: another game's `spawn` is not one of ours."""
    plain = {plain_word(name) for name, terrain in layer_names.items() if terrain is Terrain.FLOOR}
    return replace(tiled_map, objects=tuple(thing for thing in tiled_map.objects if not _is_in(thing.layer, plain)))


def _is_in(layer: Layer | None, names: set[str]) -> bool:
    return layer is not None and (plain_word(layer.name) in names or _is_in(layer.group, names))


def _add_tiles(rows: list[list[int]], tiled_map: TiledMap, layer: TileLayer, of_layer: Terrain) -> None:
    bits = {0: 0}
    for key in set[int]().union(*layer.rows) - {0}:
        tile = tiled_map.tiles[key]
        bits[key] = _TILED | int(of_layer | _declared(tile.kind, tile.properties))
    # An offset layer counts on the squares where it is seen.
    dx, dy = (round(pixels / side) for pixels, side in zip(layer.layer.offset, tiled_map.tile_size, strict=True))
    if abs(dx) >= tiled_map.width:
        return
    left, right = max(0, dx), min(tiled_map.width, tiled_map.width + dx)
    for y in range(max(0, dy), min(tiled_map.height, tiled_map.height + dy)):
        keys = layer.rows[y - dy][left - dx : right - dx]
        rows[y][left:right] = map(or_, rows[y][left:right], map(bits.__getitem__, keys))


def _stands_on_an_image(tiled_map: TiledMap, rows: list[list[int]]) -> bool:
    shown = (layer for layer in tiled_map.layers if layer.layer.visible)
    has_image = any(isinstance(it, ImageLayer) or (isinstance(it, ObjectLayer) and it.decorations) for it in shown)
    return has_image and not any(bits and not bits & IMPASSABLE for bits in set[int]().union(*rows))


def _of_layer(layer: Layer | None, names: Mapping[str, Terrain]) -> Terrain:
    if layer is None:
        return Terrain.FLOOR
    by_name = names.get(plain_word(layer.name), Terrain.FLOOR)
    return by_name | _declared(layer.kind, layer.properties) | _of_layer(layer.group, names)


def _of_object(shape: MapObject, names: Mapping[str, Terrain]) -> Terrain:
    if shape.kind in _NEVER_TERRAIN or shape.shape is Shape.TEXT:
        return Terrain.FLOOR
    return _declared(shape.kind, shape.properties) | _of_layer(shape.layer, names)


def _declared(kind: str, properties: Properties) -> Terrain:
    """From a class, a true property such as `wall`, or a property `terrain` that lists kinds."""
    true_properties = (name for name, value in properties.items() if plain_word(value) in _TRUE)
    listed = properties.get("terrain", "").lower().replace(",", " ").split()
    terrain = Terrain.FLOOR
    for word in (kind, *true_properties, *listed):
        terrain |= _WORDS.get(word, Terrain.FLOOR)
    return terrain
