"""The cells of the tile layers, from any encoding, laid on one finite grid."""

import base64
import sys
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.storage.tiled import limits
from game.storage.tiled.model import Box
from game.storage.tiled.node import Node
from game.view.message import msg

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Cells: TypeAlias = NDArray[np.uint32]
"""Rows of Tiled's global tile ids, whose highest bits are flips."""

ID_BITS = 0x0FFF_FFFF
_HEXAGONAL_TURN = np.uint32(0x1000_0000)
_CELL = np.dtype("<u4")
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


@dataclass(frozen=True, slots=True)
class _Patch:
    x: int
    y: int
    cells: Cells


def read_cells(root: Node, layers: Sequence[Node]) -> tuple[Box, list[Cells]]:
    """The playable grid, in Tiled's columns and rows, and the cells of each layer on it."""
    infinite = root.flag("infinite")
    grid = 0, 0, root.whole("width", least=1 - infinite), root.whole("height", least=1 - infinite)
    if not infinite:
        limits.check_grid(root, *grid[2:])
    pieces = [_pieces(layer, grid, infinite=infinite) for layer in layers]
    limits.check_cells(root.path, sum(width * height for of_layer in pieces for _, (_, _, width, height) in of_layer))
    patches = [
        [patch for holder, box in of_layer if (patch := _trimmed(_decode(layer, holder, box)))]
        for layer, of_layer in zip(layers, pieces, strict=True)
    ]
    if infinite:
        grid = _bounds([patch for of_layer in patches for patch in of_layer]) or (0, 0, grid[2] or 1, grid[3] or 1)
        limits.check_grid(root, *grid[2:])
    limits.check_cells(root.path, grid[2] * grid[3] * len(layers))
    return grid, [_laid_on(grid, of_layer) for of_layer in patches]


def _pieces(layer: Node, grid: Box, *, infinite: bool) -> list[tuple[Node, Box]]:
    """The elements that hold a layer's cells, and the squares that each fills."""
    data = layer.first("data")
    if data is None:
        return []
    holders = [(chunk, chunk) for chunk in data.all("chunk")]
    if not holders and (data.text.strip() or not infinite):
        holders = [(data, layer)]
    return [(holder, _box(sized, grid)) for holder, sized in holders]


def _box(node: Node, grid: Box) -> Box:
    width, height = node.whole("width", grid[2], least=0), node.whole("height", grid[3], least=0)
    return node.whole("x", 0), node.whole("y", 0), width, height


def _decode(layer: Node, holder: Node, box: Box) -> _Patch:
    x, y, width, height = box
    data = layer.first("data") or holder
    encoding = data.get("encoding", "csv")
    if encoding not in ("csv", "base64"):
        raise data.wrong_value("encoding", encoding)
    try:
        cells = _from_csv(holder.text, width * height) if encoding == "csv" else _unpack(data, holder, width * height)
        return _Patch(x, y, cells.reshape(height, width) & ~_HEXAGONAL_TURN)
    except (ValueError, OverflowError, zlib.error, zstd.ZstdError) as error:
        cause = msg(
            "The data of the layer “{layer}” is damaged: it does not give {width} × {height} tiles.",
            layer=layer.get("name"),
            width=width,
            height=height,
        )
        raise holder.damaged(cause) from error


def _from_csv(text: str, count: int) -> Cells:
    text = text.strip().removesuffix(",")
    numbers = text.split(",", count) if text else []
    cells = np.fromiter(map(int, numbers), np.int64, len(numbers))
    if (cells >> 32).any():
        raise OverflowError
    return cells.astype(np.uint32)


def _unpack(data: Node, holder: Node, count: int) -> Cells:
    packed = base64.b64decode(holder.text)
    # One byte too many shows that the data is wrong, however much more it would inflate to.
    most = count * _CELL.itemsize + 1
    match data.get("compression"):
        case "":
            raw = packed
        case "zlib" | "gzip":
            raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
        case "zstd":
            raw = zstd.ZstdDecompressor().decompress(packed, most)
        case other:
            raise data.wrong_value("compression", other)
    return np.frombuffer(raw, _CELL)


def _trimmed(patch: _Patch) -> _Patch | None:
    """Without its empty margins."""
    if not patch.cells.any():
        return None
    left, right = np.flatnonzero(patch.cells.any(axis=0))[[0, -1]].tolist()
    top, bottom = np.flatnonzero(patch.cells.any(axis=1))[[0, -1]].tolist()
    return _Patch(patch.x + left, patch.y + top, patch.cells[top : bottom + 1, left : right + 1])


def _bounds(patches: Sequence[_Patch]) -> Box | None:
    if not patches:
        return None
    left, top = min(patch.x for patch in patches), min(patch.y for patch in patches)
    right = max(patch.x + patch.cells.shape[1] for patch in patches)
    bottom = max(patch.y + patch.cells.shape[0] for patch in patches)
    return left, top, right - left, bottom - top


def _laid_on(grid: Box, patches: Sequence[_Patch]) -> Cells:
    left, top, width, height = grid
    cells = np.zeros((height, width), np.uint32)
    for patch in patches:
        x, y = patch.x - left, patch.y - top
        inside = patch.cells[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
        cells[max(0, y) :, max(0, x) :][: inside.shape[0], : inside.shape[1]] = inside
    return cells
