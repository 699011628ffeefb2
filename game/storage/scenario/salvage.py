"""What is left of a scenario once its misshapen parts are set aside, so that the rest can still be checked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.storage.problems import FileError
from game.storage.scenario.profiles import keys_of
from game.storage.scenario.schema import FORMAT, FigureEntry, ObjectiveEntry, ScenarioFile, SideEntry, ThresholdEntry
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
    root = _without_idle_keys(ScenarioFile, ("format", *_LONE_KEYS), root)
    root = _mended(root, ("sides", _ANY), partial(_without_idle_keys, SideEntry, ("name",)))
    for route, schema in _LISTS.items():
        root = _mended(root, route, partial(_without_misfits, schema))
    entries = root.content if isinstance(root.content, dict) else {}
    return replace(root, content=entries | {"format": replace(root, content=str(FORMAT))})


def _mended(node: Node, route: Sequence[str], mend: Callable[[Node], Node]) -> Node:
    """With `mend` applied to whatever is at the end of the route."""
    if not route:
        return mend(node)
    if not isinstance(node.content, dict):
        return node
    content = {
        key: _mended(child, route[1:], mend) if route[0] in (_ANY, folded(key)) else child
        for key, child in node.content.items()
    }
    return replace(node, content=content)


def _without_idle_keys(schema: type, lone: Sequence[str], node: Node) -> Node:
    """Without the `lone` keys, nor the unknown ones, unless they look like a key on which something depends."""
    typed = node.content if isinstance(node.content, dict) else ()
    return node.without(*(key for key in typed if nearest(key, keys_of(schema)) in (None, *lone)))


def _without_misfits(schema: type, node: Node) -> Node:
    entries = node.content if isinstance(node.content, tuple) else (node,)
    return replace(node, content=tuple(entry for entry in entries if _fits(entry, schema)))


def _fits(node: Node, schema: type) -> bool:
    try:
        parse(node, schema)
    except FileError:
        return False
    return True
