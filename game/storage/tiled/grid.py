"""The one door to pytmx, which numbers the cells, reads their flips and turns the shapes.

pytmx fails on many valid maps and misreads others, so it never sees a user's file: only a plain TMX tree,
built here from values that are already checked.
"""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import pytmx

from game.storage.tiled.cells import Cells
from game.storage.tiled.outlines import Point


class Stamp(NamedTuple):
    """A tile, one way round."""

    global_id: int
    mirrored_x: bool
    mirrored_y: bool
    transposed: bool


@dataclass(frozen=True, slots=True)
class Grid:
    layers: list[tuple[tuple[int, ...], ...]]
    """Rows of keys of `stamps`, or of 0."""
    stamps: dict[int, Stamp]


def read_grid(layers: Sequence[Cells], global_ids: Iterable[int]) -> Grid:
    """`global_ids` are all those in the layers."""
    root = Element("map")
    for cells in layers:
        layer = _add(root, "layer", width=cells.shape[1], height=cells.shape[0])
        _add(layer, "data", encoding="base64").text = base64.b64encode(cells.astype("<u4").tobytes()).decode()
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = ""
    tmx.parse_xml(root)
    stamps = {key: Stamp(id_, *map(bool, flips)) for id_ in global_ids for key, flips in tmx.gidmap[id_]}
    return Grid([tuple(map(tuple, layer.data)) for layer in tmx.layers], stamps)


def place(outline: Sequence[Point], anchor: Point, degrees: float) -> list[Point]:
    """Where an outline lies once it is moved to its anchor and turned clockwise about it."""
    node = Element("object", x=str(anchor[0]), y=str(anchor[1]), rotation=str(degrees))
    _add(node, "polygon", points=" ".join(f"{x},{y}" for x, y in outline))
    return [(x, y) for x, y in pytmx.TiledObject(None, node, None).apply_transformations()]


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
