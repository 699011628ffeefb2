"""Walks a tree and a schema side by side, so that every problem is found at its own line."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from types import NoneType
from typing import Any, TypeVar, cast, get_origin

from game.core.geometry import Square
from game.core.words import Words
from game.storage.problems import FileError, Problem
from game.storage.yaml.kinds import Form, Kind, fields_of, kind_of
from game.storage.yaml.node import MOST_PROBLEMS, Node, refusal, repeated
from game.storage.yaml.scalars import COLOUR, check_bounds, how_to_write, read_colour, read_scalar, unfit
from game.storage.yaml.spelling import folded, nearest, suggestion
from game.view.message import Text, msg

T = TypeVar("T")

_NULLS = ("null", "Null", "NULL", "~")
_INT, _STR = kind_of(int), kind_of(str)


def parse(node: Node, kind: type[T], *, other_keys: Iterable[str] = ()) -> T:
    """The node as a `kind`, or a `FileError` with every problem in it.

    A schema is a plain dataclass, generic or not. Its fields may be `int`, `float`, `bool`, `str`, an `Enum`, a
    `Literal`, `Annotated[str, "colour"]`, `Words`, `Square`, another dataclass, `tuple[X, ...]`, `dict[K, X]`,
    `tuple[tuple[K, X], ...]` (written as a mapping), a union of these and None, or `Node`, which is left unread.
    Bounds come from `annotated_types`. `other_keys` are top-level keys that another call reads.
    """
    try:
        return cast(T, _read(node, kind_of(kind), tuple(other_keys)))
    except FileError as error:
        raise refusal(list(error.problems)) from None


class _Batch:
    """Reads the parts of one list or mapping, carrying on past those that are wrong."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []

    def read(self, node: Node, kind: Kind) -> Any:
        try:
            return _read(node, kind)
        except FileError as error:
            self.report(*error.problems)
            return None

    def report(self, *problems: Problem) -> None:
        self._problems += problems
        if len(self._problems) > MOST_PROBLEMS:
            self.finish()

    def finish(self) -> None:
        if self._problems:
            raise FileError(*self._problems)


def _read(node: Node, kind: Kind, other_keys: tuple[str, ...] = ()) -> Any:
    value = _convert(node, kind, other_keys)
    if COLOUR in kind.marks and isinstance(value, str):
        return read_colour(node, value)
    if kind.marks:
        check_bounds(node, value, kind.marks)
    return value


def _convert(node: Node, kind: Kind, other_keys: tuple[str, ...]) -> object:
    match kind.form, node.content:
        case Form.NODE, _:
            return node
        case Form.UNION, _:
            return _union(node, kind.parts)
        case Form.SCALAR, str(text):
            return read_scalar(node, text, kind.bare)
        case Form.WORDS, str() | dict():
            return _words(node)
        case Form.SQUARE, (x, y):
            return Square(*_items((x, y), _INT))
        case Form.LIST, str() | tuple() | dict():
            return _items(_listed(node, *kind.parts), *kind.parts)
        case Form.DICT | Form.PAIRS, dict() | ():
            entries = _entries(node.content if isinstance(node.content, dict) else {}, *kind.parts)
            return entries if kind.form is Form.DICT else tuple(entries.items())
        case Form.RECORD, dict(entries):
            return _record(node, entries, kind.bare, other_keys)
        case _:
            raise _misshapen(node, [kind])


def _listed(node: Node, item: Kind) -> tuple[Node, ...]:
    """A lone value stands for a list of one, even a lone `[x, y]`."""
    if not isinstance(node.content, tuple):
        return (node,)
    if item.form is Form.SQUARE and node.content and all(isinstance(part.content, str) for part in node.content):
        return (node,)
    return node.content


def _items(nodes: tuple[Node, ...], kind: Kind) -> tuple[Any, ...]:
    batch = _Batch()
    items = tuple(batch.read(node, kind) for node in nodes)
    batch.finish()
    return items


def _entries(nodes: dict[str, Node], key_kind: Kind, value_kind: Kind) -> dict[Any, Any]:
    batch = _Batch()
    seen: dict[object, Node] = {}
    entries = {}
    for typed, node in nodes.items():
        try:
            key = _read(replace(node, content=typed), key_kind)
        except FileError as error:
            batch.report(_unknown_key(node, error.problems[0].remedy))
            continue
        if seen.setdefault(key, node) is not node:
            batch.report(repeated(seen[key], node))
        entries[key] = batch.read(node, value_kind)
    batch.finish()
    return entries


def _words(node: Node) -> Words:
    if not isinstance(node.content, dict):
        return Words.of(str(node.content)) if node.content else Words()
    batch = _Batch()
    seen: dict[str, Node] = {}
    for typed, version in node.content.items():
        language = folded(typed)
        if not re.fullmatch("[a-z]{2}", language):
            remedy = msg("Write a language code such as en or fr, or put the whole text in quotes.")
            batch.report(_unknown_key(version, remedy))
        elif seen.setdefault(language, version) is not version:
            batch.report(repeated(seen[language], version))
    versions = tuple((language, batch.read(version, _STR)) for language, version in seen.items())
    batch.finish()
    return Words(versions)


def _record(node: Node, entries: dict[str, Node], schema: Any, other_keys: tuple[str, ...]) -> object:
    fields = fields_of(schema)
    known = [*fields, *other_keys]
    elsewhere = set(map(folded, other_keys))
    batch = _Batch()
    seen: dict[str, Node] = {}
    misspelt = set()
    values = {}
    for typed, child in entries.items():
        key = folded(typed)
        if seen.setdefault(key, child) is not child:
            batch.report(repeated(seen[key], child))
        elif key in fields:
            values[fields[key].name] = batch.read(child, fields[key].kind)
        elif key not in elsewhere:
            misspelt.add(nearest(typed, known))
            batch.report(_unknown_key(child, suggestion(typed, known)))
    for key, field in fields.items():
        if field.required and key not in seen and key not in misspelt:
            cause = msg("“{owner}” lacks the key “{key}”.", owner=node.name, key=key)
            batch.report(node.problem(cause, msg("Add it.")))
    batch.finish()
    return (get_origin(schema) or schema)(**values)


def _union(node: Node, members: tuple[Kind, ...]) -> object:
    """The first member that fits, among those written in the node's shape. Free text is tried last."""
    kinds = [kind for kind in members if kind.bare is not NoneType]
    if len(kinds) < len(members) and node.content in _NULLS:
        return None
    if len(kinds) == 1:
        return _read(node, kinds[0])
    suited = [kind for kind in kinds if kind.is_written_as(node)] or [kind for kind in kinds if kind.form is Form.LIST]
    errors = []
    for kind in sorted(suited, key=lambda kind: kind.bare in (str, Words)):
        try:
            return _read(node, kind)
        except FileError as error:
            errors.append(error)
    if not errors:
        raise _misshapen(node, kinds)
    if isinstance(node.content, str) and len(errors) > 1:
        raise unfit(node, node.content, _either(error.problems[0].remedy for error in errors))
    raise min(errors, key=lambda error: len(error.problems))


def _unknown_key(node: Node, remedy: Text) -> Problem:
    return node.problem(msg("The key “{key}” is unknown here.", key=node.name), remedy)


def _misshapen(node: Node, kinds: list[Kind]) -> FileError:
    remedy = _either(map(_shape_remedy, kinds))
    match node.content:
        case str(text):
            return unfit(node, text, remedy)
        case tuple():
            cause = msg("“{key}” cannot be this list.", key=node.name)
        case dict():
            cause = msg("“{key}” cannot hold keys of its own.", key=node.name)
        case None:
            cause = msg("“{key}” has no value.", key=node.name)
    return FileError(node.problem(cause, remedy))


def _shape_remedy(kind: Kind) -> Text:
    match kind.form:
        case Form.SCALAR:
            return how_to_write(kind.bare)
        case Form.WORDS:
            return how_to_write(str)
        case Form.SQUARE:
            return msg("Write a column and a row, such as [3, 5].")
        case Form.LIST:
            return msg("Write a list, or [] for none.")
        case _:
            return msg("Indent its keys below it, each as “key: value”, with no dash.")


def _either(remedies: Iterable[Text]) -> Text:
    return reduce(lambda one, other: msg("{remedy} Or else: {other}", remedy=one, other=other), remedies)
