"""What is left of a scenario once its misshapen parts are set aside, so that the rest can still be checked."""

from collections.abc import Sequence
from dataclasses import replace

from game.storage.problems import FileError
from game.storage.scenario.profiles import keys_of
from game.storage.scenario.schema import FigureEntry, ObjectiveEntry, ScenarioFile, SideEntry, ThresholdEntry
from game.storage.yaml import Node, parse
from game.storage.yaml.spelling import folded, nearest

# Nothing else in a scenario depends on these.
_LONE_KEYS = ("title", "summary", "briefing", "minutes", "par", "round_limit")
_ANY = "*"
_LISTS = {
    ("sides", _ANY, "figures"): FigureEntry,
    ("sides", _ANY, "objectives"): ObjectiveEntry,
    ("infiltration", "clock"): ThresholdEntry,
}


def salvaged(root: Node) -> Node:
    root = _without_idle_keys(root, keys_of(ScenarioFile), _LONE_KEYS)
    if isinstance(root.content, dict) and isinstance((sides := root.at("sides")).content, dict) and sides is not root:
        kept = {name: _without_idle_keys(side, keys_of(SideEntry), ("name",)) for name, side in sides.content.items()}
        root = replace(root, content=root.content | {sides.key: replace(sides, content=kept)})
    for route, schema in _LISTS.items():
        root = _pruned(root, route, schema)
    return root


def _without_idle_keys(node: Node, known: Sequence[str], lone: Sequence[str]) -> Node:
    """Without the `lone` keys, nor the unknown ones, unless they look like a key on which something depends."""
    typed = node.content if isinstance(node.content, dict) else ()
    return node.without(*(key for key in typed if nearest(key, known) in (None, *lone)))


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
