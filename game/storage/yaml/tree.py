"""Builds nodes straight from the parser's events, so that a limit stops the work as soon as it is passed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from game.storage.files import MEGABYTE
from game.storage.problems import FileError, Problem
from game.storage.yaml.node import MOST_PROBLEMS, Content, Node, refusal, repeated
from game.storage.yaml.source import (
    MOST_LEVELS,
    MOST_MEGABYTES,
    UNPRINTABLE,
    comment_for_value,
    read_text,
    stray_backslash,
    syntax_problem,
    too_deep,
)
from game.storage.yaml.spelling import folded, shown, suggestion
from game.view.message import Text, msg

MOST_NODES = 200_000
MERGE_KEY = "<<"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_VALUE_LIKE_COMMENT = re.compile(r" *#\w")
_NUMBER_SIGN = re.compile(r" #[0-9]")  # As in "name: Guard #2".


class Draft(NamedTuple):
    root: Node
    slips: list[Problem]
    """Mistakes that leave the rest of the tree worth checking, such as a repeated key."""

    def clean(self) -> Node:
        if self.slips:
            raise refusal(self.slips)
        return self.root


def read_yaml(path: Path) -> Node:
    """The file as a tree of text: nothing is taken for a number or a truth value yet. Raises `FileError`."""
    return compose(read_text(path), path)


def compose(text: str, path: Path) -> Node:
    """The same, for printable text that is already at hand. `path` only names it in messages."""
    return draft(text, path).clean()


def draft(text: str, path: Path) -> Draft:
    """Raises `FileError` only if there is no tree to be had."""
    lines = text.split("\n")
    composer = _Composer(path, lines, yaml.parse(text, Loader=LOADER))
    try:
        root = composer.document()
    except yaml.MarkedYAMLError as error:
        raise refusal([*composer.problems, syntax_problem(path, lines, error)]) from error
    except (OverflowError, ValueError) as error:  # The Python parser's answer to an escape beyond Unicode.
        line = next((number for number, typed in enumerate(lines, 1) if "\\U" in typed), None)
        raise FileError(Problem(path, line, *stray_backslash())) from error
    return Draft(root, composer.problems)


class _Anchored(NamedTuple):
    node: Node
    nodes: int
    letters: int
    levels: int


class _Composer:
    """An alias shares its anchor's nodes, but counts towards the limits as if it were written out."""

    def __init__(self, path: Path, lines: list[str], events: Iterator[Any]) -> None:
        self.problems: list[Problem] = []
        self._path = path
        self._lines = lines
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = 0
        self._letters = 0
        self._deepest = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent) or _is_blank(event):
                continue
            if root is not None:
                cause = msg("A second document starts here.")
                raise self._fatal(event, cause, msg("Remove the --- above, or make two files."))
            root = self._node(event, "", _line(event), level=1)
        if root is None:
            raise FileError(Problem(self._path, 1, msg("The file is empty."), msg("Start from a copy of an example.")))
        return root

    def _node(self, event: Any, key: str, line: int, level: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return replace(self._alias(event, level), key=key, line=line)
        nodes_before, letters_before, deepest_before = self._nodes, self._letters, self._deepest
        self._deepest = 0
        self._count(event, 1, level)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self._report(event, msg("A value cannot start with an exclamation mark."), msg("Put it in quotes."))
        content: Content
        if isinstance(event, yaml.ScalarEvent):
            content = self._text(event)
            self._letters += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            content = tuple(self._node(item, key, _line(item), level + 1) for item in self._children())
        else:
            content = self._mapping(level + 1, in_braces=event.flow_style)
        node = Node(self._path, line, key, content)
        if event.anchor:
            nodes, letters = self._nodes - nodes_before, self._letters - letters_before
            self._anchors[event.anchor] = _Anchored(node, nodes, letters, self._deepest - level)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if len(self.problems) > MOST_PROBLEMS:
                raise refusal(self.problems)
            yield event

    def _alias(self, event: Any, level: int) -> Node:
        if event.anchor not in self._anchors:
            cause = msg("No anchor “{name}” is defined above this line.", name=shown(event.anchor))
            raise self._fatal(event, cause, suggestion(event.anchor, self._anchors))
        anchored = self._anchors[event.anchor]
        self._count(event, anchored.nodes, level + anchored.levels)
        self._letters += anchored.letters
        if self._letters > MOST_MEGABYTES * MEGABYTE:
            cause = msg("The file is over the limit of {size} MB, aliases included.", size=MOST_MEGABYTES)
            raise self._fatal(event, cause, msg("Make it smaller."))
        return anchored.node

    def _text(self, event: Any) -> str | None:
        if _is_blank(event):
            if self._is_followed_by(event, _VALUE_LIKE_COMMENT):
                self._report(event, *comment_for_value())
            return None
        text: str = event.value
        if event.style == '"' and UNPRINTABLE.search(text):
            self._report(event, *stray_backslash())
        elif not event.style and text[-1].isalpha() and self._is_followed_by(event, _NUMBER_SIGN):
            cause = msg("The text stops at “{text}”, because # starts a comment.", text=shown(text))
            self._report(event, cause, msg("Put the whole text in quotes, or add a space after the #."))
        return text if event.style in ("'", '"') else text.strip()

    def _is_followed_by(self, event: Any, pattern: re.Pattern[str]) -> bool:
        mark = event.end_mark
        return mark.line < len(self._lines) and bool(pattern.match(self._lines[mark.line], mark.column))

    def _mapping(self, level: int, *, in_braces: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._children():
            key = self._node(event, "", _line(event), level).content
            value = self._node(next(self._events), key if isinstance(key, str) else "", _line(event), level)
            if not isinstance(key, str):
                self._report(event, msg("A key must be a word."), msg("Write one before the colon, without brackets."))
            elif in_braces and value.content is None:
                cause = msg("“{key}” has no value: between braces, a comma starts the next key.", key=value.name)
                self._report(event, cause, msg("Write decimals with a point, and put text with commas in quotes."))
            elif key in entries:
                self.problems.append(repeated(entries[key], value))
            else:
                entries[key] = value
        if merged := entries.pop(MERGE_KEY, None):
            return self._merge(entries, merged)
        return entries

    def _merge(self, entries: dict[str, Node], merged: Node) -> dict[str, Node]:
        """A mapping's own keys win over merged ones, and an earlier source over a later."""
        taken = {folded(key) for key in entries}
        inherited: dict[str, Node] = {}
        for source in merged.content if isinstance(merged.content, tuple) else (merged,):
            if isinstance(source.content, dict):
                inherited |= {key: value for key, value in source.content.items() if folded(key) not in taken}
                taken.update(map(folded, source.content))
            else:
                cause = msg("Only a set of keys can be merged with <<.")
                self.problems.append(source.problem(cause, msg("Name its anchor, as in “<<: *guard”.")))
        return inherited | entries

    def _count(self, event: Any, nodes: int, level: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, level)
        if level > MOST_LEVELS:
            raise self._fatal(event, *too_deep())
        if self._nodes > MOST_NODES:
            cause = msg("The file is over the limit of {limit} keys and values, aliases included.", limit=MOST_NODES)
            raise self._fatal(event, cause, msg("Make it smaller."))

    def _report(self, event: Any, cause: Text, remedy: Text) -> None:
        self.problems.append(Problem(self._path, _line(event), cause, remedy))

    def _fatal(self, event: Any, cause: Text, remedy: Text) -> FileError:
        return refusal([Problem(self._path, _line(event), cause, remedy), *self.problems])


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.value and not event.style
