"""What is left of a scenario once its misshapen parts are set aside, so that the rest can still be checked."""

from collections.abc import Sequence
from dataclasses import replace

from game.storage.problems import FileError
from game.storage.scenario.schema import FigureEntry, ObjectiveEntry, ThresholdEntry
from game.storage.yaml import Node, parse
from game.storage.yaml.spelling import folded

# Nothing else in a scenario depends on these.
_LONE_KEYS = ("title", "summary", "briefing", "minutes", "par", "round_limit")
_ANY = "*"
_LISTS = {
    ("sides", _ANY, "figures"): FigureEntry,
    ("sides", _ANY, "objectives"): ObjectiveEntry,
    ("infiltration", "clock"): ThresholdEntry,
}


def salvaged(root: Node) -> Node:
    root = root.without(*_LONE_KEYS)
    for route, schema in _LISTS.items():
        root = _pruned(root, route, schema)
    return root


def _pruned(node: Node, route: Sequence[str], schema: type) -> Node:
    """Without the entries that do not fit the schema, in the lists at the end of the route."""
    if not route:
        entries = node.content if isinstance(node.content, tuple) else (node,)
        return replace(node, content=tuple(entry for entry in entries if _fits(entry, schema)))
    if not isinstance(node.content, dict):
        return node
    content = {
        key: _pruned(child, route[1:], schema) if route[0] in (_ANY, folded(key)) else child
        for key, child in node.content.items()
    }
    return replace(node, content=content)


def _fits(node: Node, schema: type) -> bool:
    try:
        parse(node, schema)
    except FileError:
        return False
    return True
