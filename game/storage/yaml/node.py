"""A piece of a YAML file that knows where it was written."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from game.storage.problems import FileError, Problem
from game.storage.yaml.spelling import folded, shown
from game.view.message import Text, msg

MOST_PROBLEMS = 100

Content: TypeAlias = "str | tuple[Node, ...] | dict[str, Node] | None"
"""Text as typed, a list, a mapping, or None where nothing was written."""


@dataclass(frozen=True, slots=True)
class Node:
    """`key` is the nearest key above the content. A key's value bears the line of the key itself."""

    path: Path
    line: int
    key: str
    content: Content = field(hash=False)

    @property
    def name(self) -> str:
        """What a message calls this node."""
        return shown(self.key or self.path.name)

    def at(self, *route: str | int) -> "Node":
        """The deepest node that exists along a route of keys and indexes."""
        node = self
        for step in route:
            child = node._child(step)
            if child is None:
                break
            node = child
        return node

    def only(self, *keys: str) -> "Node":
        """This mapping with no other keys. Anything but a mapping is left for `parse` to report."""
        return self._filtered(keys, keep=True)

    def without(self, *keys: str) -> "Node":
        """The complement of `only`."""
        return self._filtered(keys, keep=False)

    def problem(self, cause: Text, remedy: Text) -> Problem:
        return Problem(self.path, self.line, cause, remedy)

    def _child(self, step: str | int) -> "Node | None":
        match self.content, step:
            case dict(entries), str(key):
                alike = (value for typed, value in entries.items() if folded(typed) == folded(key))
                return entries.get(key) or next(alike, None)
            case tuple(items), int(index):
                return items[index] if 0 <= index < len(items) else None
            case _, 0:  # A lone value stands for a list of one.
                return self
            case _:
                return None

    def _filtered(self, keys: tuple[str, ...], *, keep: bool) -> "Node":
        if not isinstance(self.content, dict):
            return self
        named = {folded(key) for key in keys}
        entries = {key: value for key, value in self.content.items() if (folded(key) in named) == keep}
        return replace(self, content=entries)


def repeated(first: Node, again: Node) -> Problem:
    cause = msg(
        "The key “{key}” is written twice, on lines {first} and {second}.",
        key=again.name,
        first=first.line,
        second=again.line,
    )
    return again.problem(cause, msg("Keep only one of them."))


def refusal(problems: list[Problem]) -> FileError:
    """The problems in the order of the file, each once however many aliases repeat it, and not without end."""
    listed = sorted(dict.fromkeys(problems[:MOST_PROBLEMS]), key=lambda problem: problem.line or 0)
    if len(problems) > MOST_PROBLEMS:
        cause, remedy = msg("There are more problems than these."), msg("Mend these first.")
        listed.append(Problem(problems[0].path, None, cause, remedy))
    return FileError(*listed)
