"""Which key does what. A key is a place on the keyboard, named as on an American one."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias

import pygame

from game.ui.input.inputs import Command
from game.view.message import Text, msg, pmsg


class Pan(Enum):
    """The keys that push the view for as long as they are held."""

    PAN_UP = (0, -1)
    PAN_LEFT = (-1, 0)
    PAN_DOWN = (0, 1)
    PAN_RIGHT = (1, 0)


Use: TypeAlias = Command | Pan

FIXED = {
    pygame.KSCAN_UP: Command.UP,
    pygame.KSCAN_DOWN: Command.DOWN,
    pygame.KSCAN_LEFT: Command.LEFT,
    pygame.KSCAN_RIGHT: Command.RIGHT,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_ESCAPE: Command.CANCEL,
    pygame.KSCAN_BACKSPACE: Command.UNDO,
    pygame.KSCAN_KP_PLUS: Command.ZOOM_IN,
    pygame.KSCAN_KP_MINUS: Command.ZOOM_OUT,
}
"""These work every menu and cannot be given away, so nobody can lock themselves out."""

_USUAL: dict[Use, str] = {
    Command.CONFIRM: "SPACE",
    Command.NEXT_TARGET: "T",
    Command.NEXT: "TAB",
    Command.PANELS: "Q",
    Command.END_TURN: "E",
    Command.UNDO: "Z",
    Command.REWIND: "R",
    Command.GROUP: "G",
    Command.PAUSE: "P",
    Pan.PAN_UP: "W",
    Pan.PAN_LEFT: "A",
    Pan.PAN_DOWN: "S",
    Pan.PAN_RIGHT: "D",
    Command.ZOOM_IN: "EQUALS",
    Command.ZOOM_OUT: "MINUS",
    Command.FULLSCREEN: "F11",
}
_AMERICAN_LABELS: dict[str, Text] = {
    **{name: name for name in (*string.ascii_uppercase, "0", *(f"F{number}" for number in range(1, 13)))},
    **dict(zip(("MINUS", "EQUALS", "LEFTBRACKET", "RIGHTBRACKET", "BACKSLASH", "GRAVE"), "-=[]\\`", strict=True)),
    **dict(zip(("SEMICOLON", "APOSTROPHE", "NONUSBACKSLASH", "COMMA", "PERIOD", "SLASH"), ";'<,./", strict=True)),
    **{
        name: msg("Num {sign}", sign=sign)
        for name, sign in (("KP_0", "0"), ("KP_PERIOD", "."), ("KP_DIVIDE", "/"), ("KP_MULTIPLY", "*"))
    },
    "SPACE": pmsg("key", "Space"),
    "TAB": pmsg("key", "Tab"),
    "INSERT": pmsg("key", "Insert"),
    "DELETE": pmsg("key", "Delete"),
    "HOME": pmsg("key", "Home"),
    "END": pmsg("key", "End"),
    "PAGEUP": pmsg("key", "Page Up"),
    "PAGEDOWN": pmsg("key", "Page Down"),
}
SCANCODES: dict[str, int] = {name: getattr(pygame, f"KSCAN_{name}") for name in _AMERICAN_LABELS}
"""The keys that can be bound."""
_LATIN_1 = (*range(0x21, 0x7F), *range(0xA1, 0x100))


@dataclass(frozen=True, slots=True)
class Keymap:
    """Each use has exactly one key of its own."""

    keys: Mapping[Use, str] = field(default_factory=lambda: _USUAL)

    @classmethod
    def restored(cls, changes: Mapping[str, str]) -> "Keymap":
        """The reverse of `changes`. What names no use or no free key is passed over."""
        keymap = cls()
        for use in _USUAL:
            if (key := changes.get(use.name.lower())) in SCANCODES:
                keymap = keymap.rebound(use, key)
        return keymap

    @property
    def changes(self) -> dict[str, str]:
        """How it differs from the usual one, for the settings file."""
        return {use.name.lower(): key for use, key in self.keys.items() if key != _USUAL[use]}

    def use_of(self, scancode: int) -> Use | None:
        return FIXED.get(scancode) or next((use for use, key in self.keys.items() if SCANCODES[key] == scancode), None)

    def rebound(self, use: Use, key: str) -> "Keymap":
        """Whatever had that key takes the one that is given up."""
        swapped = {other: self.keys[use] if held == key else held for other, held in self.keys.items()}
        return Keymap({**swapped, use: key})


def key_at(scancode: int) -> str | None:
    """`None` for a key that cannot be bound."""
    return next((key for key, code in SCANCODES.items() if code == scancode), None)


def printed_labels() -> dict[str, Text]:
    """What each key shows in the system's layout. A keyboard in another script also bears the American letters."""
    # pygame has no call from a place to its character, but this tuple is indexed by character and holds places.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    printed = {places[code]: chr(code) for code in _LATIN_1}
    return {
        key: _capital(printed[code]) if code in printed else _AMERICAN_LABELS[key] for key, code in SCANCODES.items()
    }


def _capital(character: str) -> str:
    """The capitals of ß, µ and ÿ are not what their keys show."""
    return character if character in "ßµÿ" else character.upper()
