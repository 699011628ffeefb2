"""Where the bundled data and the user's own files are."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
SCENARIOS = _DATA / "scenarios"
DESIGNER_FOLDER = "designer"


def bundled(folder: Path) -> list[Path]:
    """A folder of the game's data, then its namesake in each rule system that brings its own files."""
    if not folder.is_relative_to(_DATA):
        return [folder]
    return [folder, *sorted(_PACKAGE.glob(f"systems/*/{folder.relative_to(_DATA).as_posix()}"))]


def bundled_file(path: Path) -> Path:
    """Where it really is. One that is nowhere keeps its path, for the error that follows."""
    return next((found for folder in bundled(path.parent) if (found := folder / path.name).is_file()), path)


def user_folder() -> Path:
    """The folder of the user's records and scenarios. It may not exist yet."""
    return Path(os.environ.get("TOCSIN_HOME") or platformdirs.user_data_dir("tocsin", appauthor=False))


def designer_folder() -> Path | None:
    """In a build that needs no Python, the folder beside the program that holds a designer's own files."""
    return Path(sys.executable).resolve().parent / DESIGNER_FOLDER if getattr(sys, "frozen", False) else None
