"""Where the bundled data and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
SCENARIOS = _DATA / "scenarios"


def user_folder() -> Path:
    """The folder of the user's records and scenarios. It may not exist yet."""
    return Path(os.environ.get("TOCSIN_HOME") or platformdirs.user_data_dir("tocsin", appauthor=False))
