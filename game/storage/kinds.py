"""The kinds of file that Tocsin reads, told apart by what they hold. To add one, give it a line in `KINDS`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.storage.booth.setup import read_setup
from game.storage.duel import load_variant
from game.storage.glance import leading_keys
from game.storage.saves import is_save, read_save
from game.storage.scenario import MAP_SUFFIXES, load_scenario
from game.storage.scenario.library import load_library
from game.storage.tiled import read_map
from game.view.message import Text, msg


@dataclass(frozen=True, slots=True)
class FileKind:
    id: str
    name: Text
    read: Callable[[Path], object]
    """The game's own reader, which raises `FileError`."""
    marks: str = ""
    """The keys that give it away, between spaces."""


LIBRARY = FileKind("library", msg("a library"), load_library, "profiles items")
SCENARIO = FileKind("scenario", msg("a scenario"), load_scenario, "system map sides libraries title profiles items")
DUEL = FileKind("duel", msg("a duel"), load_variant, "system attacker defender attack situation")
MAP = FileKind("map", msg("a map"), read_map, "<xml> compressionlevel infinite layers tilesets tilewidth orientation")
SAVE = FileKind("save", msg("a saved game"), read_save)
BOOTH = FileKind(
    "booth", msg("a booth’s set-up"), read_setup, "title scenarios tagline logo languages idle captions positions host"
)

KINDS = (LIBRARY, SCENARIO, DUEL, MAP, SAVE, BOOTH)
"""Of two that suit a file equally well, the first wins."""


def kind_of(path: Path) -> FileKind:
    """Never fails, even on a damaged or missing file: its reader will say what is wrong."""
    if is_save(path):  # It holds a scenario, and so has its keys.
        return SAVE
    keys = leading_keys(path)
    best = max(KINDS, key=lambda kind: len(keys.intersection(kind.marks.split())))
    if not keys.isdisjoint(best.marks.split()):
        return best
    return MAP if path.suffix.lower() in MAP_SUFFIXES else SCENARIO
