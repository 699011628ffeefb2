"""The saves in the user's folder."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from game.paths import user_folder
from game.storage.problems import FileError, Problem
from game.storage.saves.reading import read_label
from game.storage.saves.records import Label
from game.view.message import msg

AUTOSAVES = ("autosave-1.json", "autosave-2.json", "autosave-3.json")
"""The newest first."""
UNFINISHED = "unfinished-{moment}.json"
_LONGEST_SLUG = 32


class Origin(Enum):
    AUTOSAVE = "autosave"
    UNFINISHED = "unfinished"
    """The last autosave of a game that was left for another."""
    NAMED = "named"


@dataclass(frozen=True, slots=True)
class Slot:
    """It has a label, or else a problem."""

    path: Path
    label: Label | None = None
    thumbnail: bytes = b""
    problem: Problem | None = None

    @property
    def origin(self) -> Origin:
        if self.path.name in AUTOSAVES:
            return Origin.AUTOSAVE
        return (
            Origin.UNFINISHED if re.fullmatch(UNFINISHED.format(moment="[0-9a-f]+"), self.path.name) else Origin.NAMED
        )


def saves_folder() -> Path:
    return user_folder() / "saves"


def path_for(name: str) -> Path:
    """One file for each name, whatever it holds and on any file system. Letter case makes no difference."""
    folded = unicodedata.normalize("NFKD", name.casefold())
    slug = "-".join(re.findall("[a-z0-9]+", folded.encode("ascii", "ignore").decode()))[:_LONGEST_SLUG]
    mark = hashlib.sha256(folded.encode(errors="replace")).hexdigest()[:8]
    return saves_folder() / f"save-{slug}-{mark}.json"


def slot_at(path: Path) -> Slot:
    try:
        return Slot(path, *read_label(path))
    except FileError as error:
        return Slot(path, problem=error.problems[0])


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_file())
    except OSError:
        return []


def autosaves(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if path.name in AUTOSAVES]


def latest_autosave(folder: Path) -> Slot | None:
    """The newest that can be read, or else the newest."""
    paths = autosaves(folder)
    return next((slot for slot in map(slot_at, paths) if slot.label), None) or (slot_at(paths[0]) if paths else None)


def kept_slots(folder: Path) -> list[Slot]:
    """All but the autosaves, the newest first."""
    paths = (path for path in files_in(folder) if path.suffix == ".json" and path.name not in AUTOSAVES)
    slots = (slot_at(path) for path in paths if not path.name.startswith("."))
    return sorted(slots, key=lambda slot: -slot.label.saved_at if slot.label else 0)


def list_slots() -> list[Slot]:
    folder = saves_folder()
    autosave = latest_autosave(folder)
    return [*([autosave] if autosave else []), *kept_slots(folder)]


def delete(slot: Slot) -> None:
    """The autosave goes with its earlier copies. Raises `FileError`."""
    try:
        for path in autosaves(slot.path.parent) if slot.origin is Origin.AUTOSAVE else [slot.path]:
            path.unlink(missing_ok=True)
    except OSError as error:
        cause = msg("The file cannot be deleted ({reason}).", reason=error.strerror or str(error))
        raise FileError(Problem(slot.path, None, cause, msg("Check that you may write to its folder."))) from error
