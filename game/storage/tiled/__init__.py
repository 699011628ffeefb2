"""Maps made in Tiled, as plain values: no surfaces, and nothing of pytmx."""

from pathlib import Path

from game.storage.tiled.model import (
    Blend,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Picture,
    Shape,
    Tile,
    TiledMap,
    TileLayer,
)
from game.storage.tiled.terrain import terrain_of, without_pieces

__all__ = [
    "Blend",
    "ImageLayer",
    "Layer",
    "MapObject",
    "ObjectLayer",
    "Picture",
    "Shape",
    "Tile",
    "TileLayer",
    "TiledMap",
    "read_map",
    "terrain_of",
    "without_pieces",
]


def read_map(path: Path) -> TiledMap:
    """Read an orthogonal map, XML or JSON. Raises `FileError` if it, or a file that it needs, is wrong."""
    # Imported late: pytmx brings pygame and numpy, which most commands never need.
    from game.storage.tiled.reader import read

    return read(path)
