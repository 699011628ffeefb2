"""The player's choices that outlive a game."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated
from xml.parsers.expat import ExpatError

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator
from pydantic_core import PydanticUseDefault

from game.storage.kept import Document, KeptFile
from game.storage.problems import Problem
from game.text.translator import LANGUAGES

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In gettext's order."""


Volume = Annotated[int, Field(ge=0, le=100)]


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class Settings(Document):
    """A wrong value gives way to its default, and the others stand."""

    language: str | None = None
    """`None` follows the system."""
    fullscreen: bool = False
    scale: Annotated[int, Field(ge=1, le=1000)] | None = None
    """That of the interface, in per cent. `None` follows the window."""
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    sound: bool = True
    master_volume: Volume = 100
    effects_volume: Volume = 100
    ambience_volume: Volume = 70
    lesson_offered: bool = False
    keys: dict[str, str] = Field(default_factory=dict)
    """The key of each command that has been given another."""

    @field_validator("keys", mode="before")
    @classmethod
    def _named_keys_only(cls, keys: object) -> object:
        return {use: key for use, key in keys.items() if isinstance(key, str)} if isinstance(keys, dict) else keys

    @field_validator("*", mode="wrap")
    @classmethod
    def _default_if_wrong(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


_FILE = KeptFile("settings.json", Settings)


def load_settings() -> Settings:
    return _FILE.read()


def save_settings(**changes: object) -> Problem | None:
    """Write these fields of `Settings`, and leave the others as the file has them."""

    def change(settings: Settings) -> None:
        for name, value in changes.items():
            setattr(settings, name, value)

    return _FILE.amend(change)


def preferred_language() -> str:
    """The saved choice, else the first of the system's languages that the game speaks, else English."""
    wanted = (load_settings().language or "", *_system_locales())
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def _system_locales() -> list[str]:
    """A program started from the desktop of macOS or Windows has none of the variables."""
    if names := next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None):
        return names.split(":")
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _apple_languages() if sys.platform == "darwin" else []


def _apple_languages() -> list[str]:
    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
    except (OSError, ValueError, ExpatError):
        return []
    return [str(name) for name in preferences.get("AppleLanguages", ())]
