"""Sentences not yet translated. A message's id is its English wording, as in gettext."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.words import Words


class Tone(Enum):
    """What a piece of text or a mark means. The theme gives each its colour."""

    PLAIN = "plain"
    MUTED = "muted"
    ACCENT = "accent"
    FRIEND = "friend"
    FOE = "foe"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    values: "tuple[tuple[str, Value], ...]" = ()
    plural_id: str | None = None
    context: str | None = None


@dataclass(frozen=True, slots=True)
class Toned:
    text: "Text"
    tone: Tone


@dataclass(frozen=True, slots=True)
class Joined:
    parts: "tuple[Text, ...]"
    separator: str = ", "


@dataclass(frozen=True, slots=True)
class Percent:
    """A probability, which never rounds to 0% or 100% unless it is exactly that."""

    chance: float


Text: TypeAlias = Message | Words | Toned | Joined | Percent | str
"""Anything that can be shown. A plain `str` is shown as it is, in every language."""
Value: TypeAlias = Text | int | float


def msg(english: str, /, **values: Value) -> Message:
    """A sentence whose `{name}` fields are filled from `values`. Pass a literal, so that Babel finds it."""
    return Message(english, tuple(values.items()))


def nmsg(singular: str, plural: str, n: int, /, **values: Value) -> Message:
    """A sentence that agrees with the number in its `{n}` field."""
    return Message(singular, (("n", n), *values.items()), plural)


def pmsg(context: str, english: str, /, **values: Value) -> Message:
    """A sentence whose English is ambiguous without its context, such as "Open" or "Move"."""
    return Message(english, tuple(values.items()), context=context)
