"""Any state to canonical JSON and back, led by its dataclasses' annotations."""

import dataclasses
import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
T = TypeVar("T")


class CodecError(ValueError):
    """The JSON does not have the shape of the type asked for."""


class Variant:
    """A base whose subclasses can share a field. Each is written with its tag, such as `malhya.Battle`."""

    __slots__ = ()

    @classmethod
    def tag(cls) -> str:
        return f"{cls.__module__.split('.')[-2]}.{cls.__name__}"


def encode(value: object) -> Json:
    """Sets are sorted and dictionaries become lists of pairs, since their order is part of the state."""
    match value:
        case Enum():
            return encode(value.value)
        case None | bool() | int() | float() | str():
            return value
        case tuple():
            return [encode(item) for item in value]
        case frozenset():
            return [encode(item) for item in sorted(value)]
        case dict():
            return [[encode(key), encode(item)] for key, item in value.items()]
    kind: Any = type(value)
    fields = {name: encode(getattr(value, name)) for name in _field_types(kind)}
    return {"$": value.tag(), **fields} if isinstance(value, Variant) else fields


def decode(data: Json, kind: type[T]) -> T:
    try:
        return cast(T, _decode(data, kind))
    except (KeyError, TypeError, ValueError) as error:
        raise CodecError(f"not a {kind.__name__}: {error}") from error


def canonical(value: object) -> str:
    return json.dumps(encode(value), sort_keys=True, separators=(",", ":"))


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()


def _decode(data: Json, kind: Any) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _decode_union(data, arguments)
    if origin is not None:
        return _decode_collection(_expect(data, list), origin, arguments)
    if issubclass(kind, Enum):
        member = kind(data)
        _expect(data, type(encode(member)))
        return member
    if issubclass(kind, tuple):
        return kind(*_decode_collection(_expect(data, list), tuple, _member_types(kind)))
    if issubclass(kind, Variant):
        fields = dict(_expect(data, dict))
        return _decode_record(fields, {variant.tag(): variant for variant in _variants(kind)}[fields.pop("$")])
    if dataclasses.is_dataclass(kind):
        return _decode_record(_expect(data, dict), kind)
    # A field of type float may hold a whole number, as everywhere in Python.
    return data if kind is float and type(data) is int else _expect(data, kind)


def _decode_record(fields: dict[str, Json], kind: Any) -> object:
    types = _field_types(kind)
    if odd := fields.keys() ^ types.keys():
        raise ValueError(f"missing or unknown in {kind.__name__}: {', '.join(sorted(odd))}")
    return kind(**{name: _decode(fields[name], field) for name, field in types.items()})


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
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


@cache
def _member_types(kind: Any) -> tuple[Any, ...]:
    return tuple(get_type_hints(kind).values())


def _variants(base: type[Variant]) -> Iterator[type[Variant]]:
    # `slots=True` rebuilds a class, and the discarded first draft lingers among the subclasses.
    if getattr(sys.modules[base.__module__], base.__name__, None) is base:
        yield base
    for subclass in base.__subclasses__():
        yield from _variants(subclass)
