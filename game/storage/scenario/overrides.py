"""Values that replace those of a scenario for one run, without its files being edited."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.storage.problems import FileError, Problem
from game.storage.scenario.findings import Findings
from game.storage.yaml import Node, shown, suggestion
from game.storage.yaml.source import MOST_LEVELS, UNPRINTABLE, too_deep
from game.storage.yaml.spelling import folded
from game.storage.yaml.tree import compose
from game.view.message import Text, msg

_CATALOGUE_KEYS = ("profiles", "items")
# No schema lists the keys of these, so a misspelt one would quietly make a new entry.
_TABLES_OF_IDS = (*_CATALOGUE_KEYS, "sides")


@dataclass(frozen=True, slots=True)
class Override:
    key: str
    """A dotted path, such as `profiles.guard.life`. The entries of a list count from 1."""
    value: str | Node
    """A piece of a file, or else as typed: YAML if it starts with a bracket, and otherwise plain text."""

    @property
    def origin(self) -> Path:
        """What its problems bear in place of a file."""
        if isinstance(self.value, Node):
            return self.value.path
        return Path(shown(f"{self.key}={self.value}").replace("/", "\N{DIVISION SLASH}"))

    @property
    def line(self) -> int | None:
        return self.value.line if isinstance(self.value, Node) else None

    @property
    def route(self) -> list[str]:
        return [step.strip() for step in self.key.split(".")]

    @property
    def is_for_catalogue(self) -> bool:
        """Whether it must wait for the libraries to be read."""
        return folded(self.route[0]) in _CATALOGUE_KEYS

    def applied_to(self, root: Node) -> Node:
        if len(self.route) > MOST_LEVELS:
            raise self._error(*too_deep())
        return self._set(root, 0)

    def _set(self, node: Node, depth: int) -> Node:
        if depth == len(self.route):
            return self._as_node(node.key)
        step = self.route[depth]
        if isinstance(node.content, tuple) or (step.isdecimal() and node.content and node.at(step) is node):
            return self._set_in_list(node, depth)
        if isinstance(node.content, str):
            cause = msg("“{key}” is a single value, with no keys of its own.", key=node.name)
            raise self._error(cause, msg("End the path there."))
        entries = node.content or {}
        key = step if step in entries else next((typed for typed in entries if folded(typed) == folded(step)), step)
        if key not in entries and depth == 1 and folded(node.key) in _TABLES_OF_IDS:
            raise self._error(msg("The key “{key}” is unknown here.", key=shown(step)), suggestion(step, entries))
        child = entries.get(key, Node(self.origin, self.line or 1, key, None))
        return replace(node, content=entries | {key: self._set(child, depth + 1)})

    def _set_in_list(self, node: Node, depth: int) -> Node:
        entries = list(node.content if isinstance(node.content, tuple) else (node,))
        places = [str(number) for number in range(1, len(entries) + 1)]
        if self.route[depth] not in places:
            cause = msg("The list “{key}” has no entry “{step}”.", key=node.name, step=shown(self.route[depth]))
            raise self._error(cause, suggestion(self.route[depth], places))
        index = places.index(self.route[depth])
        entries[index] = self._set(entries[index], depth + 1)
        return replace(node, content=tuple(entries))

    def _as_node(self, key: str) -> Node:
        if isinstance(self.value, Node):
            return replace(self.value, key=key)
        text = UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", self.value).strip()
        if text.startswith(("[", "{")):
            return replace(compose(text, self.origin), key=key)
        return Node(self.origin, 1, key, text or None)

    def _error(self, cause: Text, remedy: Text) -> FileError:
        return FileError(Problem(self.origin, self.line, cause, remedy))


def overridden(root: Node, overrides: Iterable[Override], findings: Findings) -> Node:
    for override in overrides:
        with findings.noting():
            root = override.applied_to(root)
    return root
