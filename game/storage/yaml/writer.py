"""The reverse of `parse`: a schema's dataclasses as the YAML that a designer would have typed."""

import dataclasses
from enum import Enum
from typing import Any, TypeAlias

import yaml

from game.core.words import Words
from game.storage.yaml.kinds import Form, Kind, fields_of, kind_of
from game.storage.yaml.values import member_for

Plain: TypeAlias = "bool | int | float | str | list[Plain] | dict[str, Plain] | None"

_WIDTH = 120
_LONGEST_FLOW = 88
"""A list or a mapping that fits in so many characters is written on one line."""
_DEEPEST_FLOW = 2


def plain(value: object, schema: Any) -> Plain:
    """The value as lists, mappings and scalars. `schema` is any type that `parse` reads."""
    return _plain(value, kind_of(schema))


def plain_keys(record: Any) -> dict[str, Plain]:
    """The keys of a dataclass, less those that have their default value."""
    return _keys(record, type(record))


def yaml_text(document: dict[str, Plain]) -> str:
    """A blank line sets apart each top-level key that takes several lines."""
    text, was_long = "", False
    for key, value in document.items():
        entry = yaml.dump(_Block({key: value}), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)
        is_long = entry.count("\n") > 1
        text += "\n" * bool(text and (is_long or was_long)) + entry
        was_long = is_long
    return text


def _plain(value: Any, kind: Kind) -> Plain:
    match kind.form:
        case Form.UNION:
            return _plain(value, member_for(kind, value))
        case Form.WORDS:
            return _words(value)
        case Form.SQUARE:
            return list(value)
        case Form.LIST:
            return [_plain(item, kind.parts[0]) for item in value]
        case Form.DICT | Form.PAIRS:
            keys, values = kind.parts
            return {str(_plain(key, keys)): _plain(item, values) for key, item in dict(value).items()}
        case Form.RECORD:
            return _keys(value, kind.bare)
    scalar: Plain = value.value if isinstance(value, Enum) else value
    return scalar


def _keys(record: Any, schema: Any) -> dict[str, Plain]:
    """Long lists go last, where they hide no other key."""
    usual = {field.name: _default(field) for field in dataclasses.fields(record)}
    values = ((key, field, getattr(record, field.name)) for key, field in fields_of(schema).items())
    keys = {key: _plain(value, field.kind) for key, field, value in values if value != usual[field.name]}
    return dict(sorted(keys.items(), key=lambda entry: isinstance(entry[1], list) and not _is_short(entry[1])))


def _default(field: dataclasses.Field[Any]) -> object:
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def _words(words: Words) -> Plain:
    texts = dict(words.versions)
    return texts.get("", "") if "" in texts or not texts else {**texts}


class _Block(dict[str, Plain]):
    """A mapping that is never put on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _is_short(value: Plain) -> bool:
    return _depth(value) <= _DEEPEST_FLOW and len(str(value).replace("'", "")) <= _LONGEST_FLOW


def _depth(value: Plain) -> int:
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _text_style(text: str) -> str | None:
    return "|" if "\n" in text else ">" if len(text) > _WIDTH else None


_MAPPING, _LIST, _TEXT = (f"tag:yaml.org,2002:{name}" for name in ("map", "seq", "str"))
_Dumper.add_representer(str, lambda dumper, text: dumper.represent_scalar(_TEXT, text, _text_style(text)))
_Dumper.add_representer(_Block, lambda dumper, value: dumper.represent_mapping(_MAPPING, value, flow_style=False))
_Dumper.add_representer(dict, lambda dumper, value: dumper.represent_mapping(_MAPPING, value, _is_short(value)))
_Dumper.add_representer(list, lambda dumper, value: dumper.represent_sequence(_LIST, value, _is_short(value)))
