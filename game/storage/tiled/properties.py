"""The class and the custom properties that a designer gives to anything in Tiled."""

from types import MappingProxyType

from game.storage.tiled.model import Properties, plain_word
from game.storage.tiled.node import Node


def kind_of(*nodes: Node) -> str:
    """The last class given. Tiled 1.9 writes `class` where the versions around it write `type`."""
    kinds = (plain_word(node.get("class") or node.get("type")) for node in reversed(nodes))
    return next(filter(None, kinds), "")


def properties_of(*nodes: Node) -> Properties:
    """Those of each node, over those of the nodes before it."""
    merged: dict[str, str] = {}
    for node in nodes:
        merged |= _written(node)
    return MappingProxyType({name: value for name, value in merged.items() if value})


def _written(node: Node) -> dict[str, str]:
    values = {}
    for holder in node.all("properties"):
        for entry in holder.all("property"):
            name = plain_word(entry.get("name"))
            values[name] = _value(entry)
            values |= {f"{name}.{member}": value for member, value in _written(entry).items()}
    return values


def _value(entry: Node) -> str:
    if entry.children:
        return ", ".join(filter(None, map(_value, entry.all("item"))))
    if entry.get("type") == "color" and (colour := entry.colour("value")):
        return "#" + bytes(colour[:3]).hex()
    value = entry.get("value", entry.text).strip()
    refers_to_nothing = entry.get("type") == "object" and value == "0"
    return "" if refers_to_nothing else value
