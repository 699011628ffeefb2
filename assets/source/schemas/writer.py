"""The JSON Schema of what `parse` reads, for editors. It knows each key and fixed word in its usual spelling only."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from types import NoneType
from typing import Any, TypeAlias, get_origin

from annotated_types import GroupedMetadata

from game.storage.yaml.kinds import Field, Form, Kind, fields_of
from game.storage.yaml.scalars import COLOUR, fixed_words

Schema: TypeAlias = dict[str, Any]
Describer: TypeAlias = Callable[[str, Iterable[str]], str | None]
"""The description of a key, given the keys beside it."""

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_SHARED: dict[str, Schema] = {
    "text": {"anyOf": [_TEXT, {"type": "object", "propertyNames": {"pattern": "^[a-z]{2}$"}}]},
    "square": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
    "truth": {"enum": [True, False, *(word for word in fixed_words(bool) if word not in ("true", "false"))]},
}
_NUMBER_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_COUNTED = {Form.LIST: "Items", Form.DICT: "Properties", Form.PAIRS: "Properties"}


class SchemaWriter:
    """Gathers in `definitions` what its schemas refer to. Those of dataclasses have names that start with `scope`."""

    def __init__(self, scope: str, describe: Describer) -> None:
        self.definitions = dict(_SHARED)
        self._scope, self._describe = scope, describe
        self._names: dict[tuple[Any, ...], str] = {}

    def record(self, *records: Any, unread: Mapping[str, Schema] | None = None) -> Schema:
        """One mapping with the keys of all these dataclasses. `unread` gives the schema of a key's `Node`s."""
        if records not in self._names:
            name = f"{self._scope}.{(get_origin(records[0]) or records[0]).__name__}"
            self._names[records] = name = f"{name}.{len(self._names)}" if name in self._names.values() else name
            self.definitions[name] = self._mapping(records, unread or {})
        return _reference(self._names[records])

    def _mapping(self, records: Iterable[Any], unread: Mapping[str, Schema]) -> Schema:
        properties, required = {}, {}
        for fields in map(fields_of, records):
            for key, field in fields.items():
                properties[key] = self._property(field, self._describe(key, fields), unread.get(key, {}))
                required[key] = field.required
        return {
            "type": "object",
            "properties": properties,
            "required": [key for key in required if required[key]],
            "additionalProperties": False,
        }

    def _property(self, field: Field, description: str | None, unread: Schema) -> Schema:
        schema = self._value(field.kind, unread)
        if description is None:
            return schema
        return {"description": description} | ({"allOf": [schema]} if "$ref" in schema else schema)

    def _value(self, kind: Kind, unread: Schema) -> Schema:
        match kind.form:
            case Form.NODE:
                return unread
            case Form.UNION:
                return {
                    "anyOf": [self._value(part._replace(marks=part.marks + kind.marks), unread) for part in kind.parts]
                }
            case Form.WORDS:
                return _reference("text")
            case Form.SQUARE:
                return _reference("square")
            case Form.LIST:
                item, bounds = self._value(kind.parts[0], unread), _bounds(kind)
                listed = {"type": "array", "items": item} | bounds
                return listed if bounds.get("minItems", 0) > 1 else {"anyOf": [listed, item]}
            case Form.DICT | Form.PAIRS:
                return self._table(kind, unread)
            case Form.RECORD:
                return self.record(kind.bare)
            case Form.SCALAR:
                return _scalar(kind)

    def _table(self, kind: Kind, unread: Schema) -> Schema:
        key, value = (self._value(part, unread) for part in kind.parts)
        table = {"type": "object", "additionalProperties": value} | _bounds(kind)
        if "enum" in key:
            table["propertyNames"] = {"enum": list(map(str, key["enum"]))}
        return {"anyOf": [table, {"const": []}]}


def _scalar(kind: Kind) -> Schema:
    if kind.bare is NoneType:
        return {"type": "null"}
    if kind.bare is bool:
        return _reference("truth")
    if kind.bare is int:
        return {"type": ["integer", "string"], "pattern": r"^[0-9]+\+?$"} | _bounds(kind)
    if kind.bare is float:
        return {"type": ["number", "string"], "pattern": "^[+-]?[0-9]*,[0-9]+$"} | _bounds(kind)
    if COLOUR in kind.marks:
        return {"type": "string", "pattern": "^#?[0-9A-Fa-f]{6}$"}
    if kind.bare is str:
        return _TEXT | _bounds(kind)
    words = fixed_words(kind.bare).items()
    return {"enum": [word if isinstance(value, str | Enum) else value for word, value in words]}


def _bounds(kind: Kind) -> Schema:
    counted = _COUNTED.get(kind.form, "Length")
    keywords = _NUMBER_BOUNDS | {"min_length": f"min{counted}", "max_length": f"max{counted}"}
    marks = [part for mark in kind.marks for part in (mark if isinstance(mark, GroupedMetadata) else [mark])]
    return {keyword: getattr(mark, name) for mark in marks for name, keyword in keywords.items() if hasattr(mark, name)}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
