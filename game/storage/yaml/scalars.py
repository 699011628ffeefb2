"""Single values as people type them, and the bounds that a schema sets."""

import re
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from annotated_types import Ge, Gt, Interval, Le, Len, Lt, MaxLen, MinLen
from pydantic import TypeAdapter, ValidationError

from game.storage.problems import FileError
from game.storage.yaml.node import Node
from game.storage.yaml.spelling import folded, shown, suggestion
from game.view.message import Text, msg, nmsg

COLOUR = "colour"
"""`Annotated[str, "colour"]` is a `#rrggbb` colour."""

_WHOLE = re.compile(r"([+-]?[0-9]{1,18})\+?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,18}(?:[.,][0-9]*)?|[.,][0-9]+)")
_COLOUR = re.compile(r"#?([0-9a-f]{6})")
_NUMBER_BOUNDS = (Ge, Gt, Le, Lt, Interval)
_LENGTH_BOUNDS = (MinLen, MaxLen, Len)
_TRUTHS = dict.fromkeys(("true", "yes", "on", "oui"), True) | dict.fromkeys(("false", "no", "off", "non"), False)


def read_scalar(node: Node, text: str, kind: Any) -> object:
    """`text` as a str, int, float, bool, Enum or Literal."""
    if kind is str:
        return text
    word = folded(text.replace("−", "-"))
    if kind is int:
        if whole := _WHOLE.fullmatch(word):
            return int(whole[1])
    elif kind is float:
        if _DECIMAL.fullmatch(word):
            return float(word.replace(",", "."))
    else:
        for spelling, value in fixed_words(kind).items():
            if folded(spelling) == word:
                return value
    raise unfit(node, text, how_to_write(kind, text))


def read_colour(node: Node, text: str) -> str:
    if colour := _COLOUR.fullmatch(folded(text)):
        return f"#{colour[1]}"
    raise unfit(node, text, msg('Write a colour in quotes, such as "#ff0000".'))


def unfit(node: Node, text: str, remedy: Text) -> FileError:
    return FileError(node.problem(msg("“{key}” cannot be “{text}”.", key=node.name, text=shown(text)), remedy))


def how_to_write(kind: Any, typed: str = "") -> Text:
    if kind is str:
        return msg("Write some text, in quotes if it holds a colon or brackets.")
    if kind is int:
        return msg("Write a whole number, such as 3.")
    if kind is float:
        return msg("Write a number, such as 1.5.")
    if kind is bool:
        return msg("Write yes or no.")
    return suggestion(typed, fixed_words(kind))


@cache
def fixed_words(kind: Any) -> dict[str, object]:
    if kind is bool:
        return dict(_TRUTHS)
    if get_origin(kind) is Literal:
        choices = get_args(kind)
    elif isinstance(kind, type) and issubclass(kind, Enum):
        choices = tuple(kind)
    else:
        raise TypeError(f"A schema cannot hold {kind!r}")
    words = {spelt(choice): choice for choice in choices}
    # YAML cannot hold a bare *.
    return words | ({"unlimited": words["*"]} if "*" in words else {})


def spelt(word: object) -> str:
    """A key or a fixed word, as a file writes it."""
    return str(word.value if isinstance(word, Enum) else word)


def check_bounds(node: Node, value: object, marks: tuple[object, ...]) -> None:
    """Hold a number, a text or a collection to the `annotated_types` constraints among `marks`."""
    kind: Any = type(value)
    if kind not in (int, float, str, tuple, dict):
        return
    is_number = kind in (int, float)
    bounds = tuple(mark for mark in marks if isinstance(mark, _NUMBER_BOUNDS if is_number else _LENGTH_BOUNDS))
    try:
        _adapter(kind, bounds).validate_python(value)
    except ValidationError as error:
        bound, limit = next(item for item in error.errors()[0]["ctx"].items() if item[0] != "field_type")
        if is_number:
            raise unfit(node, str(node.content), _number_remedy(bound, f"{limit:.15g}")) from error
        raise FileError(node.problem(*_length_fault(node, bound, limit, is_text=kind is str))) from error


@cache
def _adapter(kind: Any, bounds: tuple[object, ...]) -> TypeAdapter[object]:
    return TypeAdapter(Annotated[kind, *bounds] if bounds else kind)


def _number_remedy(bound: str, limit: str) -> Text:
    return {
        "ge": msg("Write {limit} or more.", limit=limit),
        "gt": msg("Write more than {limit}.", limit=limit),
        "le": msg("Write {limit} or less.", limit=limit),
        "lt": msg("Write less than {limit}.", limit=limit),
    }[bound]


def _length_fault(node: Node, bound: str, limit: int, *, is_text: bool) -> tuple[Text, Text]:
    if bound == "min_length":
        return msg("“{key}” is too short.", key=node.name), (
            nmsg("Write at least {n} character.", "Write at least {n} characters.", limit)
            if is_text
            else nmsg("Give at least {n} item.", "Give at least {n} items.", limit)
        )
    return msg("“{key}” is too long.", key=node.name), (
        nmsg("Write at most {n} character.", "Write at most {n} characters.", limit)
        if is_text
        else nmsg("Give at most {n} item.", "Give at most {n} items.", limit)
    )
