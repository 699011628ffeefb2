"""Checks everything that a presenter hands to the screen."""

import dataclasses
from functools import cache

from game.core.geometry import Square
from game.core.words import Words
from game.paths import ASSETS
from game.text.translator import LANGUAGES, translator
from game.view.cues import Sound
from game.view.message import Joined, Message, Percent, Toned
from game.view.stage import Prop, Tag

ICON_FIELDS = {"icon", "badge", "badges", "symbol", "symbols", "gives"}


def check_shown(record):
    """Every text in it translates, and every icon, sprite and sound that it names exists."""
    match record:
        case Square() | str() | int() | float() | frozenset() | None:
            pass
        case Message() | Joined() | Toned() | Words() | Percent():
            _check_text(record)
        case tuple() | list():
            for item in record:
                check_shown(item)
        case Sound():
            assert any(name.startswith(record.name) for name in _names_in("sounds")), f"no sound {record.name}"
        case _ if dataclasses.is_dataclass(record):
            for name in _fields_of(type(record)):
                _check_field(record, name, getattr(record, name))


def _check_field(record, name, value):
    if isinstance(record, Prop) and name == "sprite":
        assert value in _names_in("art/props"), f"no sprite {value}"
    elif name in ICON_FIELDS and value:
        for icon in value if isinstance(value, tuple) else (value,):
            assert not isinstance(icon, str) or icon in _names_in("icons"), f"no icon {icon}"
    check_shown(value)


def check_explained(marks):
    """Every tag on the board says what it is, for the tooltip."""
    assert not [mark for mark in marks if isinstance(mark, Tag) and not mark.detail]


@cache
def _fields_of(kind):
    return [field.name for field in dataclasses.fields(kind)]


@cache
def _check_text(text):
    for language in LANGUAGES:
        said = translator(language)(text)
        assert "None" not in said.split(), said


@cache
def _names_in(folder):
    return {path.stem for path in (ASSETS / folder).iterdir()}
