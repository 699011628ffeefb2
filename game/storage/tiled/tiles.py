"""The tiles that a map's layers use: that each exists, what it means, and where its picture goes."""

from collections.abc import Sequence

import numpy as np

from game.core.geometry import Square
from game.storage.problems import FileError
from game.storage.tiled import limits
from game.storage.tiled.cells import ID_BITS, Cells
from game.storage.tiled.grid import Stamp
from game.storage.tiled.model import Tile
from game.storage.tiled.node import Node
from game.storage.tiled.properties import kind_of, properties_of
from game.storage.tiled.tilesets import Numbering, Tileset
from game.view.message import msg


def used_tiles(
    layers: Sequence[Node], cells: Sequence[Cells], numbering: Numbering, first_square: Square
) -> dict[int, tuple[Tileset, int]]:
    """The tileset and the number of each global id in the layers."""
    used = {}
    sheets: set[Tileset] = set()
    sheet_tiles = 0
    for layer, of_layer in zip(layers, cells, strict=True):
        ids = of_layer & ID_BITS
        for global_id in np.unique(ids[ids > 0]).tolist():
            found = numbering.find(global_id)
            if not found or not found[0].has_picture(found[0].shown(found[1])):
                y, x = np.argwhere(ids == global_id)[0].tolist()
                raise _unknown_tile(layer, global_id, first_square.moved(x, y))
            used[global_id] = found
            if (tileset := found[0]) not in sheets:
                sheets.add(tileset)
                sheet_tiles += tileset.tiles_in_sheet
                limits.check_sheets(tileset.node, sheet_tiles)
    return used


def _unknown_tile(layer: Node, global_id: int, square: Square) -> FileError:
    cause = msg(
        "The layer “{layer}” has at ({x}, {y}) a tile that is in no tileset (number {number}).",
        layer=layer.get("name"),
        x=square.x,
        y=square.y,
        number=str(global_id),
    )
    return layer.error(cause, msg("Paint over it in Tiled, or restore its tileset."))


def laid_tile(stamp: Stamp, tileset: Tileset, number: int, square_size: tuple[int, int]) -> Tile:
    """Tiled stands a tile on the bottom-left corner of its square, so a large one rises and spreads right."""
    room = size = stamp.picture.area[2:]
    shift_x, shift_y = tileset.offset
    if tileset.node.get("tilerendersize") == "grid":
        room = square_size
        scale_x, scale_y = room[0] / size[0], room[1] / size[1]
        if tileset.node.get("fillmode") == "preserve-aspect-fit":
            scale_x = scale_y = min(scale_x, scale_y)
        size = max(1, round(size[0] * scale_x)), max(1, round(size[1] * scale_y))
        shift_x, shift_y = round(shift_x * scale_x), round(shift_y * scale_y)
    order = -1 if stamp.transposed else 1
    (width, height), (room_width, room_height) = size[::order], room[::order]
    node = tileset.tile(number)
    return Tile(
        kind=kind_of(node),
        properties=properties_of(node),
        picture=stamp.picture,
        size=size,
        offset=(shift_x + (room_width - width) // 2, shift_y + square_size[1] - (room_height + height) // 2),
        transposed=stamp.transposed,
        mirrored_x=stamp.mirrored_x,
        mirrored_y=stamp.mirrored_y,
    )
