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
    used: dict[int, tuple[Tileset, int]] = {}
    for layer, of_layer in zip(layers, cells, strict=True):
        ids = of_layer & ID_BITS
        distinct = np.unique(ids[ids > 0]).tolist()
        limits.check_tiles(layer.path, len(used) + sum(global_id not in used for global_id in distinct))
        for global_id in distinct:
            found = numbering.find(global_id)
            if not found or not found[0].picture(found[1]):
                y, x = np.argwhere(ids == global_id)[0].tolist()
                raise _unknown_tile(layer, global_id, first_square.moved(x, y))
            used[global_id] = found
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
    on_grid = tileset.node.get("tilerendersize") == "grid"
    return fitted_tile(stamp, tileset, number, square_size if on_grid else None, square_size[1])


def fitted_tile(stamp: Stamp, tileset: Tileset, number: int, room: tuple[int, int] | None, bottom: int) -> Tile:
    """A tile that has a picture, scaled to fill `room` or else its own size, and standing on `bottom`."""
    own, frames = tileset.picture(number), tileset.frames(number)
    assert own is not None
    picture = frames[0].picture if frames else own
    room = room or own.area[2:]
    scale_x, scale_y = room[0] / picture.area[2], room[1] / picture.area[3]
    if tileset.node.get("fillmode") == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    size = max(1, round(picture.area[2] * scale_x)), max(1, round(picture.area[3] * scale_y))
    shift_x, shift_y = round(tileset.offset[0] * scale_x), round(tileset.offset[1] * scale_y)
    order = -1 if stamp.transposed else 1
    (width, height), (room_width, room_height) = size[::order], room[::order]
    node = tileset.tile(number)
    return Tile(
        kind=kind_of(node),
        properties=properties_of(node),
        picture=picture,
        size=size,
        offset=(shift_x + (room_width - width) // 2, shift_y + bottom - (room_height + height) // 2),
        transposed=stamp.transposed,
        mirrored_x=stamp.mirrored_x,
        mirrored_y=stamp.mirrored_y,
        frames=frames,
    )
