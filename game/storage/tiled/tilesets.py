"""Tilesets, embedded or in files of their own. An image is opened only if a tile of it is used."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.storage.tiled.documents import read_document
from game.storage.tiled.images import Images
from game.storage.tiled.model import Frame, Picture
from game.storage.tiled.node import Node

_BUILT_INTO_TILED = (":/", "qrc:")
"""Such a tileset, as that of the automapping rules, has no file, and stands here for an empty one."""


class Tileset:
    """Either one sheet cut on a grid, or a collection with an image for each tile."""

    def __init__(self, node: Node, images: Images) -> None:
        self.node = node
        self._images = images
        self._tiles = {tile.whole("id", least=0): tile for tile in node.all("tile")}
        self._pictures: dict[int, Picture | None] = {}
        self._frames: dict[int, tuple[Frame, ...]] = {}

    @cached_property
    def sheet(self) -> Picture | None:
        image = self.node.first("image")
        return self._images.picture(image) if image else None

    @cached_property
    def tile_size(self) -> tuple[int, int]:
        return self.node.whole("tilewidth", least=1), self.node.whole("tileheight", least=1)

    @cached_property
    def offset(self) -> tuple[int, int]:
        offset = self.node.first("tileoffset")
        return (offset.whole("x", 0), offset.whole("y", 0)) if offset else (0, 0)

    def tile(self, number: int) -> Node:
        """What the tileset says about a tile, which is often nothing."""
        return self._tiles.get(number) or Node(self.node.path, self.node.line, "tile", {})

    def picture(self, number: int) -> Picture | None:
        """None if the tileset has no such tile."""
        if number not in self._pictures:
            self._pictures[number] = self.own_picture(number) or self._cut(number)
        return self._pictures[number]

    def frames(self, number: int) -> tuple[Frame, ...]:
        """A tile's animation, without the frames whose tile is gone."""
        if number not in self._frames:
            animation = self.tile(number).first("animation")
            self._frames[number] = tuple(
                Frame(picture, frame.whole("duration", 0, least=0))
                for frame in (animation.all("frame") if animation else ())
                if (picture := self.picture(frame.whole("tileid", least=0)))
            )
        return self._frames[number]

    def own_picture(self, number: int) -> Picture | None:
        """That of a tile in a collection, which may be a part of its image. Tiled gives it no transparent colour."""
        tile = self.tile(number)
        if not (image := tile.first("image")):
            return None
        whole = self._images.picture(image)
        width, height = whole.area[2:]
        x, y = min(tile.whole("x", 0, least=0), width - 1), min(tile.whole("y", 0, least=0), height - 1)
        width = min(width - x, tile.whole("width", 0, least=0) or width)
        height = min(height - y, tile.whole("height", 0, least=0) or height)
        return replace(whole, area=(x, y, width, height), clear_colour=None)

    def _cut(self, number: int) -> Picture | None:
        if self.sheet is None:
            return None
        margin, spacing = self.node.whole("margin", 0, least=0), self.node.whole("spacing", 0, least=0)
        lefts, tops = (
            range(margin, length - side + 1, side + spacing)
            for length, side in zip(self.sheet.area[2:], self.tile_size, strict=True)
        )
        if number >= len(lefts) * len(tops):
            return None
        row, column = divmod(number, len(lefts))
        return replace(self.sheet, area=(lefts[column], tops[row], *self.tile_size))


class Library:
    """The files that one map draws on, each read once."""

    def __init__(self) -> None:
        self.images = Images()
        self._tilesets: dict[Path, Tileset] = {}
        self._templates: dict[Path, tuple[Node, Numbering]] = {}

    def tileset(self, reference: Node) -> Tileset:
        if not reference.get("source") or reference.get("source").startswith(_BUILT_INTO_TILED):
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
