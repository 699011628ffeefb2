"""Tiled's JSON files as the nodes that the same file in XML would give."""

import json
from pathlib import Path
from typing import Any, TypeAlias

from game.storage.tiled import limits
from game.storage.tiled.node import Node, damaged
from game.view.message import msg

Record: TypeAlias = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LIST_TAGS = {"tilesets": "tileset", "objects": "object", "tiles": "tile"}
_MOST_VALUES_AN_ELEMENT = 12


def parse_json(path: Path, content: bytes) -> Node:
    # Counting punctuation bounds the memory that parsing will take.
    elements = content.count(b"{") + content.count(b"[")
    limits.check_elements(path, None, elements)
    limits.check_cells(path, content.count(b",") - elements * _MOST_VALUES_AN_ELEMENT)
    try:
        record = json.loads(content)
    except json.JSONDecodeError as error:
        raise damaged(path, error.lineno, msg("The JSON is broken ({reason}).", reason=error.msg)) from error
    except RecursionError:
        raise limits.too_deep(path, None) from None
    except ValueError as error:
        raise damaged(path, None, msg("The JSON is broken ({reason}).", reason=str(error))) from error
    return _convert(path, _root_tag(record), record, level=1)


def _root_tag(record: Record) -> str:
    """Older files do not say what they are."""
    guess = "map" if "layers" in record else "tileset" if "tilewidth" in record else ""
    return str(record.get("type", guess))


def _convert(path: Path, tag: str, record: Record, level: int) -> Node:
    limits.check_levels(path, None, level)
    scalars = {key: _text(value) for key, value in record.items() if isinstance(value, str | int | float)}
    if level == 1 or tag in _LAYER_TAGS.values():
        scalars.pop("type", None)  # Here it is the tag, not a class.
    node = Node(path, None, tag, scalars)
    nested = [(_layer_tag(node, layer), layer) for layer in _records(node, record, "layers")]
    nested += [(child, item) for key, child in _LIST_TAGS.items() for item in _records(node, record, key)]
    nested += [(key, record[key]) for key in ("tileset", "object", "tileoffset") if isinstance(record.get(key), dict)]
    node.children += [_convert(path, child, item, level + 1) for child, item in nested]
    node.children.append(_properties(node, record.get("properties"), level + 1))
    if scalars.get("image"):
        node.children.append(_leaf(node, "image", source=scalars["image"], trans=node.get("transparentcolor")))
    if frames := _records(node, record, "animation"):
        node.children.append(
            Node(path, None, "animation", {}, [_convert(path, "frame", it, level + 1) for it in frames])
        )
    if tag == "layer":
        node.children.append(_data(node, record, level + 1))
    if tag == "object":
        node.children += _shapes(node, record)
    return node


def _layer_tag(parent: Node, layer: Record) -> str:
    kind = str(layer.get("type", ""))
    if kind not in _LAYER_TAGS:
        raise parent.wrong_value("type", kind)
    return _LAYER_TAGS[kind]


def _records(parent: Node, record: Record, key: str) -> list[Record]:
    items = record.get(key) or []
    if key == "tiles" and isinstance(items, dict):
        # Before Tiled 1.2, tiles and their properties were two tables, by id.
        items = [{**tile, "id": id_} if isinstance(tile, dict) else tile for id_, tile in items.items()]
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise parent.wrong_value(key, _text(items))
    if key == "tiles" and isinstance(old_properties := record.get("tileproperties"), dict):
        tiles = {str(tile.get("id")): tile for tile in items}
        for id_, properties in old_properties.items():
            tiles.setdefault(id_, {"id": id_})["properties"] = properties
        return list(tiles.values())
    return items


def _properties(parent: Node, properties: object, level: int) -> Node:
    """From a list of records, or from a table as in a class's members and in older files."""
    limits.check_levels(parent.path, None, level)
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    holder = _leaf(parent, "properties")
    for record in _records(parent, {"properties": properties}, "properties"):
        holder.children.append(_property(parent, "property", record, level))
    return holder


def _property(parent: Node, tag: str, record: Record, level: int) -> Node:
    limits.check_levels(parent.path, None, level)
    node = _leaf(parent, tag, name=_text(record.get("name", "")), type=_text(record.get("type", "")))
    value = record.get("value")
    if isinstance(value, dict):
        node.children.append(_properties(parent, value, level + 1))
    elif isinstance(value, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        node.children += [_property(parent, "item", item, level + 1) for item in items]
    elif value is not None:
        node.attributes["value"] = _text(value)
    return node


def _data(layer: Node, record: Record, level: int) -> Node:
    data = _leaf(layer, "data", encoding=layer.get("encoding", "csv"), compression=layer.get("compression"))
    data.text = _cells(record)
    for chunk in _records(layer, record, "chunks"):
        data.children.append(_convert(layer.path, "chunk", chunk, level))
        data.children[-1].text = _cells(chunk)
    return data


def _cells(record: Record) -> str:
    cells = record.get("data", "")
    return json.dumps(cells)[1:-1] if isinstance(cells, list) else _text(cells)


def _shapes(node: Node, record: Record) -> list[Node]:
    shapes = [_leaf(node, tag) for tag in ("ellipse", "capsule", "point", "text") if record.get(tag)]
    for tag in ("polygon", "polyline"):
        if tag in record:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in _records(node, record, tag))
            shapes.append(_leaf(node, tag, points=points))
    return shapes


def _leaf(parent: Node, tag: str, **attributes: str) -> Node:
    return Node(parent.path, None, tag, attributes)


def _text(value: object) -> str:
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which no font or file would accept.
        return value.encode(errors="replace").decode()
    return json.dumps(value)
