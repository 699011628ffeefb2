"""The one door to pytmx, which numbers the cells, reads their flips, cuts the sheets and turns the shapes.

pytmx fails on many valid maps and misreads others, so it never sees a user's file: only a plain TMX tree,
built here from values that are already checked.
"""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

import pytmx

from game.storage.tiled.cells import Cells
from game.storage.tiled.model import Picture
from game.storage.tiled.outlines import Point
from game.storage.tiled.tilesets import Tileset


class Stamp(NamedTuple):
    """A tile, one way round."""

    global_id: int
    picture: Picture
    mirrored_x: bool
    mirrored_y: bool
    transposed: bool


@dataclass(frozen=True, slots=True)
class Grid:
    layers: list[tuple[tuple[int, ...], ...]]
    """Rows of keys of `stamps`, or of 0."""
    stamps: dict[int, Stamp]


def read_grid(layers: Sequence[Cells], used: Mapping[int, tuple[Tileset, int]]) -> Grid:
    """`used` gives the tileset and the number of every global id in the layers."""
    root = Element("map")
    for cells in layers:
        layer = _add(root, "layer", width=cells.shape[1], height=cells.shape[0])
        _add(layer, "data", encoding="base64").text = base64.b64encode(cells.astype("<u4").tobytes()).decode()
    first_ids = _add_sheets(root, used)
    tmx = _parse(root)
    stamps = {}
    for global_id, (tileset, number) in used.items():
        picture = _picture(tmx, tileset, first_ids[tileset], tileset.shown(number))
        for key, flips in tmx.gidmap[global_id]:
            stamps[key] = Stamp(global_id, picture, *map(bool, flips))
    return Grid([tuple(map(tuple, layer.data)) for layer in tmx.layers], stamps)


def place(outline: Sequence[Point], anchor: Point, degrees: float) -> list[Point]:
    """Where an outline lies once it is moved to its anchor and turned clockwise about it."""
    node = Element("object", x=str(anchor[0]), y=str(anchor[1]), rotation=str(degrees))
    _add(node, "polygon", points=" ".join(f"{x},{y}" for x, y in outline))
    return [(x, y) for x, y in pytmx.TiledObject(None, node, None).apply_transformations()]


def _add_sheets(root: Element, used: Mapping[int, tuple[Tileset, int]]) -> dict[Tileset, int]:
    """Number the sheets afresh, past every id in use: one that has grown would run into the next."""
    shown: dict[Tileset, set[int]] = {}
    for tileset, number in used.values():
        shown.setdefault(tileset, set()).add(tileset.shown(number))
    first_ids = {}
    first_id = max(used, default=0) + 1
    for tileset, numbers in shown.items():
        first_ids[tileset] = first_id
        if tileset.sheet is None:
            continue
        (width, height), margin = tileset.tile_size, tileset.margin
        node = _add(
            root,
            "tileset",
            firstgid=first_id,
            tilewidth=width,
            tileheight=height,
            margin=margin,
            spacing=tileset.spacing,
        )
        # pytmx would cut tiles up to one margin past the edge of the image.
        _add(node, "image", source="sheet", width=tileset.sheet.area[2] - margin, height=tileset.sheet.area[3] - margin)
        for number in numbers:
            if number < tileset.tiles_in_sheet:
                _add(node, "tile", id=number)  # pytmx cuts only the tiles that it has met.
        first_id += tileset.tiles_in_sheet
    return first_ids


def _picture(tmx: Any, tileset: Tileset, first_id: int, number: int) -> Picture:
    if picture := tileset.own_picture(number):
        return picture
    assert tileset.sheet is not None
    ((key, _),) = tmx.gidmap[first_id + number]
    _, area, _ = tmx.images[key]
    return replace(tileset.sheet, area=area)


def _parse(root: Element) -> Any:
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = ""
    return tmx.parse_xml(root)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
