"""Any value of a schema, taken apart and changed by the keys and indexes that a file would give its parts."""

from dataclasses import replace
from enum import Enum
from types import NoneType
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.geometry import Square
from game.core.words import Words
from game.storage.yaml.kinds import Form, Kind, fields_of
from game.storage.yaml.scalars import COLOUR, spelt

Step: TypeAlias = str | int
Route: TypeAlias = tuple[Step, ...]

_LARGEST_NUMBER, _LONGEST_LIST = 999, 99
_PLAIN_COLOUR = "#e9dfc6"


class Held(NamedTuple):
    """A value, with what its schema allows there."""

    value: Any
    declared: Kind

    @property
    def kind(self) -> Kind:
        """For a union, the member that the value is."""
        return member_for(self.declared, self.value) if self.declared.form is Form.UNION else self.declared

    @property
    def parts(self) -> "dict[Step, Held]":
        value, kind = self.value, self.kind
        match kind.form:
            case Form.RECORD:
                return {key: Held(getattr(value, it.name), it.kind) for key, it in fields_of(kind.bare).items()}
            case Form.LIST:
                return {index: Held(item, kind.parts[0]) for index, item in enumerate(value)}
            case Form.DICT | Form.PAIRS:
                return {spelt(key): Held(item, kind.parts[1]) for key, item in dict(value).items()}
        return {}

    def at(self, route: Route) -> "Held":
        return self.parts[route[0]].at(route[1:]) if route else self

    def with_value(self, route: Route, value: object) -> Any:
        """The whole, with one part replaced."""
        if not route:
            return value
        step, kind = route[0], self.kind
        part = self.parts[step].with_value(route[1:], value)
        if kind.form is Form.RECORD:
            return replace(self.value, **{fields_of(kind.bare)[str(step)].name: part})
        if kind.form is Form.LIST:
            return tuple(part if index == step else item for index, item in enumerate(self.value))
        return self._mapping({key: part if spelt(key) == step else it for key, it in dict(self.value).items()})

    def without(self, step: Step) -> Any:
        """A list or a mapping, less one entry."""
        if self.kind.form is Form.LIST:
            return tuple(item for index, item in enumerate(self.value) if index != step)
        return self._mapping({key: item for key, item in dict(self.value).items() if spelt(key) != step})

    def with_entry(self, key: object) -> Any:
        """A mapping that has this key."""
        entries = dict(self.value)
        return self._mapping({**entries, key: entries.get(key, blank(self.kind.parts[1]))})

    def _mapping(self, entries: dict[Any, Any]) -> Any:
        return entries if self.kind.form is Form.DICT else tuple(entries.items())


def member_for(union: Kind, value: object) -> Kind:
    def holds(kind: Kind) -> bool:
        if get_origin(kind.bare) is Literal:
            return value in get_args(kind.bare)
        return type(value) is (get_origin(kind.bare) or kind.bare) or (kind.bare is float and type(value) is int)

    return next(filter(holds, union.parts))


def fixed_words(kind: Kind) -> tuple[object, ...]:
    """The members of an enumeration or of a `Literal`, and none for any other type."""
    if get_origin(kind.bare) is Literal:
        return get_args(kind.bare)
    return tuple(kind.bare) if isinstance(kind.bare, type) and issubclass(kind.bare, Enum) else ()


def bounds(kind: Kind) -> range:
    """The values that a number may take, or the lengths of a list."""
    least, most = 0, _LARGEST_NUMBER if kind.form is Form.SCALAR else _LONGEST_LIST
    for mark in kind.marks:
        match mark:
            case Ge(int(limit)) | MinLen(limit):
                least = limit
            case Le(int(limit)) | MaxLen(limit):
                most = limit
    return range(least, most + 1)


def blank(kind: Kind) -> Any:
    """The least that the schema accepts."""
    match kind.form:
        case Form.UNION:
            return blank(kind.parts[0])
        case Form.WORDS:
            return Words()
        case Form.SQUARE:
            return Square(0, 0)
        case Form.LIST:
            return (blank(kind.parts[0]),) * bounds(kind).start
        case Form.DICT:
            return {}
        case Form.PAIRS:
            return ()
        case Form.RECORD:
            needed = {it.name: blank(it.kind) for it in fields_of(kind.bare).values() if it.required}
            return (get_origin(kind.bare) or kind.bare)(**needed)
    if kind.bare in (int, float):
        return max(0, bounds(kind).start)
    if words := fixed_words(kind):
        return words[0]
    return None if kind.bare is NoneType else _PLAIN_COLOUR if COLOUR in kind.marks else kind.bare()
