"""Any state to canonical JSON and back, led by its dataclasses' annotations.

A field at its default is left out, so a field that is added with a default changes neither old saves nor their digests.
"""

import dataclasses
import hashlib
import json
import sys
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from json.encoder import encode_basestring_ascii
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
T = TypeVar("T")

_MOST_REMEMBERED = 8192
_remembered: OrderedDict[int, tuple[object, str]] = OrderedDict()
"""The text of frozen values, by identity. Holding each value keeps its `id` from being used again."""


class CodecError(ValueError):
    """The JSON does not have the shape of the type asked for."""


class Variant:
    """A base whose subclasses can share a field. Each is written with its tag, such as `malhya.Battle`.

    Saves hold the tags: a class that is renamed, or moved to another package, must override `tag` to keep its own.
    """

    __slots__ = ()

    @classmethod
    def tag(cls) -> str:
        return f"{cls.__module__.split('.')[-2]}.{cls.__name__}"


def canonical(value: object) -> str:
    """Compact JSON with sorted keys. Sets are sorted, and dictionaries become lists of pairs since their order counts.

    An action leaves most of a state as it was, so the text of frozen records and sets is remembered.
    """
    if type(value) is str:
        return encode_basestring_ascii(value)
    if known := _remembered.get(id(value)):
        _remembered.move_to_end(id(value))
        return known[1]
    kind: Any = type(value)
    text = _written(value)
    if _is_frozen(kind):
        _remembered[id(value)] = value, text
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return text


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()


def encode(value: object) -> Json:
    return cast(Json, json.loads(canonical(value)))


def decode(data: Json, kind: type[T]) -> T:
    try:
        return cast(T, _decode(data, kind))
    except (KeyError, TypeError, ValueError) as error:
        raise CodecError(f"not a {kind.__name__}: {error}") from error


@cache
def field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


@cache
def defaults(kind: Any) -> dict[str, str | None]:
    """By sorted name, the text of each field's default, or `None` if it has none."""

    def default(field: dataclasses.Field[object]) -> str | None:
        if field.default_factory is not dataclasses.MISSING:
            return canonical(field.default_factory())
        return None if field.default is dataclasses.MISSING else canonical(field.default)

    return dict(sorted((field.name, default(field)) for field in dataclasses.fields(kind)))


def variants(base: type[Variant]) -> Iterator[type[Variant]]:
    # `slots=True` rebuilds a class, and the discarded first draft lingers among the subclasses.
    if dataclasses.is_dataclass(base) and getattr(sys.modules[base.__module__], base.__name__, None) is base:
        yield base
    for subclass in base.__subclasses__():
        yield from variants(subclass)


def _written(value: object) -> str:
    match value:
        case Enum():
            return _written(value.value)
        case None | bool() | float() | str():
            return json.dumps(value)
        case int():
            return str(value)
        case dict():
            pairs = [f"[{canonical(key)},{canonical(item)}]" for key, item in value.items()]
            return f"[{','.join(pairs)}]"
        case tuple() | frozenset():
            return f"[{','.join(map(canonical, value if isinstance(value, tuple) else sorted(value)))}]"
    kind: Any = type(value)
    fields = [f'"$":"{value.tag()}"'] if isinstance(value, Variant) else []
    for name, default in defaults(kind).items():
        if (text := canonical(getattr(value, name))) != default:
            fields.append(f'"{name}":{text}')
    return f"{{{','.join(fields)}}}"


@cache
def _is_frozen(kind: Any) -> bool:
    return kind is frozenset or (dataclasses.is_dataclass(kind) and cast(Any, kind).__dataclass_params__.frozen)


def _decode(data: Json, kind: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _decode_union(data, arguments)
    if origin is not None:
        return _decode_collection(_expect(data, list), origin, arguments)
    if issubclass(kind, Enum):
        member = kind(data)
        _expect(data, type(member.value))
        return member
    if issubclass(kind, tuple):
        return kind(*_decode_collection(_expect(data, list), tuple, _member_types(kind)))
    if issubclass(kind, Variant):
        fields = dict(_expect(data, dict))
        return _decode_record(fields, {variant.tag(): variant for variant in variants(kind)}[fields.pop("$")])
    if dataclasses.is_dataclass(kind):
        return _decode_record(_expect(data, dict), kind)
    # A field of type float may hold a whole number, as everywhere in Python.
    return data if kind is float and type(data) is int else _expect(data, kind)


def _decode_record(fields: dict[str, Json], kind: Any) -> object:
    types = field_types(kind)
    required = {name for name, default in defaults(kind).items() if default is None}
    if odd := (fields.keys() - types.keys()) | (required - fields.keys()):
        raise ValueError(f"missing or unknown in {kind.__name__}: {', '.join(sorted(odd))}")
    return kind(**{name: _decode(data, types[name]) for name, data in fields.items()})


def _decode_union(data: Json, members: tuple[Any, ...]) -> object:
    if data is None and NoneType in members:
        return None
    *others, last = (member for member in members if member is not NoneType)
    for member in others:
        with suppress(KeyError, TypeError, ValueError):
            return _decode(data, member)
    return _decode(data, last)


def _decode_collection(items: list[Json], origin: Any, arguments: tuple[Any, ...]) -> Any:
    if origin is dict:
        return dict(_decode_collection(_expect(pair, list), tuple, arguments) for pair in items)
    if origin is frozenset or arguments[-1] is Ellipsis:
        return origin(_decode(item, arguments[0]) for item in items)
    return tuple(_decode(item, argument) for item, argument in zip(items, arguments, strict=True))


def _expect(data: Json, kind: type[T]) -> T:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(data).__name__}")
    return data


@cache
def _member_types(kind: Any) -> tuple[Any, ...]:
    return tuple(get_type_hints(kind).values())
