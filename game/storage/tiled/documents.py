"""Opening a map, a tileset or a template, whatever its format and whatever its name ends with."""

import codecs
from pathlib import Path

from game.storage.files import read_bytes
from game.storage.problems import FileError, Problem
from game.storage.tiled.from_json import parse_json
from game.storage.tiled.from_xml import parse_xml
from game.storage.tiled.limits import MOST_MEGABYTES
from game.storage.tiled.node import Node
from game.view.message import msg

_WRONG_KIND = {
    "map": msg("This is not a Tiled map."),
    "tileset": msg("This is not a Tiled tileset."),
    "template": msg("This is not a Tiled template."),
}


def read_document(path: Path, tag: str) -> Node:
    """The root of a file that must be a "map", a "tileset" or a "template"."""
    content = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    opening = content[:4096].decode("utf-16" if is_utf16 else "utf-8-sig", "replace").lstrip()
    root = None
    if opening.startswith("<"):
        root = parse_xml(path, content)
    elif opening.startswith("{"):
        root = parse_json(path, content)
    if root is None or root.tag != tag:
        raise FileError(Problem(path, None, _WRONG_KIND[tag], msg("Name one that Tiled saved, as XML or as JSON.")))
    return root
