"""Tilesets, embedded or in files of their own. An image is opened only if a tile of it is used."""

from bisect import bisect_right
from functools import cached_property
from pathlib import Path

from game.storage.tiled.documents import read_document
from game.storage.tiled.images import Images
from game.storage.tiled.model import Picture
from game.storage.tiled.node import Node


class Tileset:
    """Either one sheet cut on a grid, or a collection with an image for each tile."""

    def __init__(self, node: Node, images: Images) -> None:
        self.node = node
        self._images = images
        self._tiles = {tile.whole("id", least=0): tile for tile in node.all("tile")}

    @cached_property
    def sheet(self) -> Picture | None:
        image = self.node.first("image")
        return self._images.picture(image) if image else None

    @cached_property
    def tile_size(self) -> tuple[int, int]:
        return self.node.whole("tilewidth", least=1), self.node.whole("tileheight", least=1)

    @property
    def margin(self) -> int:
        return self.node.whole("margin", 0, least=0)

    @property
    def spacing(self) -> int:
        return self.node.whole("spacing", 0, least=0)

    @cached_property
    def offset(self) -> tuple[int, int]:
        offset = self.node.first("tileoffset")
        return (offset.whole("x", 0), offset.whole("y", 0)) if offset else (0, 0)

    @cached_property
    def tiles_in_sheet(self) -> int:
        if self.sheet is None:
            return 0
        columns, rows = (
            max(0, (length - self.margin + self.spacing) // (side + self.spacing))
            for length, side in zip(self.sheet.area[2:], self.tile_size, strict=True)
        )
        return columns * rows

    def tile(self, number: int) -> Node:
        """What the tileset says about a tile, which is often nothing."""
        return self._tiles.get(number) or Node(self.node.path, self.node.line, "tile", {})

    def shown(self, number: int) -> int:
        """The tile whose picture stands for this one: the first frame of its animation, or itself."""
        animation = self.tile(number).first("animation")
        frame = animation.first("frame") if animation else None
        return frame.whole("tileid", least=0) if frame else number

    def has_picture(self, number: int) -> bool:
        return number < self.tiles_in_sheet or self.tile(number).first("image") is not None

    def own_picture(self, number: int) -> Picture | None:
        """That of a tile in a collection, which may be a part of its image."""
        tile = self.tile(number)
        if not (image := tile.first("image")):
            return None
        whole = self._images.picture(image)
        width, height = whole.area[2:]
        x, y = min(tile.whole("x", 0, least=0), width - 1), min(tile.whole("y", 0, least=0), height - 1)
        width = min(width - x, tile.whole("width", 0, least=0) or width)
        height = min(height - y, tile.whole("height", 0, least=0) or height)
        return Picture(whole.path, (x, y, width, height), whole.clear_colour)


class Library:
    """The files that one map draws on, each read once."""

    def __init__(self) -> None:
        self.images = Images()
        self._tilesets: dict[Path, Tileset] = {}
        self._templates: dict[Path, tuple[Node, Numbering]] = {}

    def tileset(self, reference: Node) -> Tileset:
        if not reference.get("source"):
            return Tileset(reference, self.images)
        path = reference.file("source")
        if path not in self._tilesets:
            self._tilesets[path] = Tileset(read_document(path, "tileset"), self.images)
        return self._tilesets[path]

    def template(self, instance: Node) -> "tuple[Node, Numbering]":
        """The object that an instance copies, and the numbering of that object's tile."""
        path = instance.file("template")
        if path not in self._templates:
            root = read_document(path, "template")
            self._templates[path] = root.first("object") or Node(path, None, "object", {}), Numbering(root, self)
        return self._templates[path]


class Numbering:
    """How a map or a template numbers the tiles of its tilesets, one after the other."""

    def __init__(self, root: Node, library: Library) -> None:
        self._tilesets = {node.whole("firstgid", least=1): library.tileset(node) for node in root.all("tileset")}
        self._first_ids = sorted(self._tilesets)

    def find(self, global_id: int) -> tuple[Tileset, int] | None:
        """The tileset that an id falls in, and the tile's number there."""
        if not (place := bisect_right(self._first_ids, global_id)):
            return None
        first_id = self._first_ids[place - 1]
        return self._tilesets[first_id], global_id - first_id
