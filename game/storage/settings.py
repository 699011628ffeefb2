"""The player's choices that outlive a game: the language and the sound."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from pathlib import Path
from xml.parsers.expat import ExpatError

from game.storage.kept import Document, KeptFile
from game.storage.problems import Problem
from game.text.translator import LANGUAGES

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In gettext's order."""


class Settings(Document):
    language: str | None = None
    """`None` follows the system."""
    sound: bool = True


_FILE = KeptFile("settings.json", Settings)


def load_settings() -> Settings:
    return _FILE.read()


def save_language(language: str) -> Problem | None:
    return _FILE.amend(lambda settings: setattr(settings, "language", language))


def save_sound(on: bool) -> Problem | None:
    return _FILE.amend(lambda settings: setattr(settings, "sound", on))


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
