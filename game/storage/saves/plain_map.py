"""A map drawn from the terrain alone, with the bundled dungeon tiles."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from game.core.board import Board
from game.core.geometry import STEPS, Square
from game.core.terrain import Terrain
from game.paths import MAPS
from game.storage.tiled import Layer, Picture, Tile, TiledMap, TileLayer
from game.storage.tiled.model import Properties

_TILESET = MAPS / "tilesets" / "dungeon.tsx"
_SIDE, _COLUMNS = 96, 16
_FLAGSTONES = range(12)
_LONE_TILES = {"walls": 32, "shade": 88, "water": 135}
"""A tile that joins none of its neighbours is in no Wang set."""
_FURNISHINGS = {
    Terrain.HIGH: 199,
    Terrain.NOISY: 24,
    Terrain.DIFFICULT: 251,
    Terrain.COVER: 29,
    Terrain.FURNITURE: 226,
}


def plain_map(board: Board, path: Path, properties: Properties) -> TiledMap:
    """Every kind of terrain shows, but for the shadows, which the lighting draws."""
    open_ground = frozenset[Square]().union(board.passable, board.squares_of(Terrain.PIT)) - board.walls
    layers = (
        _layer(board, open_ground, lambda square: _FLAGSTONES[hash(square) % len(_FLAGSTONES)]),
        *(
            _furnished(board, squares, tile)
            for kind, tile in _FURNISHINGS.items()
            if (squares := board.squares_of(kind))
        ),
        _region(board, open_ground, "shade"),
        _region(board, board.squares_of(Terrain.PIT), "water"),
        _region(board, board.walls, "walls"),
    )
    keys = {key for layer in layers for row in layer.rows for key in row} - {0}
    return TiledMap(
        path,
        board.width,
        board.height,
        tile_size=(_SIDE, _SIDE),
        properties=properties,
        tiles={key: _tile(key - 1) for key in keys},
        layers=layers,
        objects=(),
        first_square=Square(0, 0),
        canvas=(0, 0, board.width * _SIDE, board.height * _SIDE),
        draws_leftwards=False,
        draws_upwards=False,
    )


def _layer(board: Board, squares: frozenset[Square], tile_at: Callable[[Square], int]) -> TileLayer:
    rows = [[0] * board.width for _ in range(board.height)]
    for square in squares:
        rows[square.y][square.x] = tile_at(square) + 1
    return TileLayer(Layer(), tuple(map(tuple, rows)))


def _furnished(board: Board, squares: frozenset[Square], tile: int) -> TileLayer:
    return _layer(board, squares, lambda _: tile)


def _region(board: Board, squares: frozenset[Square], wang_set: str) -> TileLayer:
    """Tiles that join up with their neighbours. A corner only counts between two sides that do."""

    def tile_at(square: Square) -> int:
        near = [(square.x + dx, square.y + dy) in squares for dx, dy in STEPS]
        joins = (near[way] and (way % 2 == 0 or (near[way - 1] and near[(way + 1) % 8])) for way in range(8))
        return _wang_sets()[wang_set].get(tuple(joins), _LONE_TILES[wang_set])

    return _layer(board, squares, tile_at)


@cache
def _wang_sets() -> dict[str, dict[tuple[bool, ...], int]]:
    return {
        wang_set.attrib["name"]: {
            tuple(way == "1" for way in tile.attrib["wangid"].split(",")): int(tile.attrib["tileid"])
            for tile in wang_set.iter("wangtile")
        }
        for wang_set in ElementTree.parse(_TILESET).iter("wangset")
    }


def _tile(number: int) -> Tile:
    row, column = divmod(number, _COLUMNS)
    picture = Picture(_TILESET.with_suffix(".png"), (column * _SIDE, row * _SIDE, _SIDE, _SIDE), None)
    return Tile("", {}, picture, (_SIDE, _SIDE), (0, 0), transposed=False, mirrored_x=False, mirrored_y=False)
