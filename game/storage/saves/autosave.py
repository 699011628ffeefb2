"""Keeps the game in progress on the disk, in three files that take turns."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path

from game.match.match import Match
from game.storage.files import unwritable, write_bytes
from game.storage.problems import FileError, Problem
from game.storage.saves.envelope import sealed
from game.storage.saves.folder import (
    AUTOSAVES,
    UNFINISHED,
    Origin,
    autosaves,
    files_in,
    kept_slots,
    saves_folder,
    slot_at,
)
from game.storage.saves.reading import SavedGame, read_save
from game.storage.saves.records import Seats
from game.storage.saves.writing import Scribe, moment_of
from game.storage.scenario import Scenario
from game.view.message import msg

MOST_UNFINISHED = 10
_NEXT = ".autosave-next.json"
_STALE_SECONDS = 60
_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
"""One thread, so that writes keep their order. Python waits for it before it exits."""


class Autosave:
    """`keep` only encodes what is new, and leaves the disk to a thread."""

    def __init__(self, scenario: Scenario, seats: Seats, match: Match) -> None:
        self.problem: Problem | None = None
        """Why the last write failed, if it did. The next is tried all the same."""
        self._scribe, self._match = Scribe(scenario, seats), match
        self._folder = saves_folder()
        self._first_moment: str | None = moment_of(match)
        self._kept: object = None
        self._pending: Future[None] | None = None

    def keep(self, thumbnail: bytes = b"") -> None:
        """Does nothing if nothing has changed. A write that has not begun gives way to this one."""
        match = self._match
        if (now := (match.snapshot, len(match.history), thumbnail)) != self._kept:
            self._kept = now
            pieces = self._scribe.pieces(match, thumbnail=thumbnail)
            if self._pending:
                self._pending.cancel()
            self._pending = _writer.submit(self._write, pieces)

    def _write(self, pieces: dict[str, str]) -> None:
        try:
            if self._first_moment:
                _make_way(self._folder, self._first_moment)
                self._first_moment = None
            write_bytes(self._folder / _NEXT, sealed(pieces))
            _rotate(self._folder)
        except FileError as error:
            self.problem = replace(error.problems[0], path=self._folder / AUTOSAVES[0])
        except OSError as error:
            self.problem = unwritable(self._folder, error)
        else:
            self.problem = None


def flush() -> None:
    """Wait until every autosave so far is on the disk."""
    _writer.submit(lambda: None).result()


def read_autosave() -> tuple[SavedGame, list[Problem]]:
    """The newest that opens, and what was wrong with any before it. Raises `FileError` if none does."""
    flush()
    problems: list[Problem] = []
    for path in autosaves(saves_folder()) or [saves_folder() / AUTOSAVES[0]]:
        try:
            saved = read_save(path)
        except FileError as error:
            problems += error.problems
        else:
            remedy = msg("The game goes on from the autosave before it.")
            return saved, [replace(problem, remedy=remedy) for problem in problems]
    raise FileError(*problems)


def _rotate(folder: Path) -> None:
    """The new file is whole before any other moves, so the newest that is there is always whole too."""
    for older, newer in pairwise(reversed((_NEXT, *AUTOSAVES))):
        with suppress(FileNotFoundError):
            (folder / newer).replace(folder / older)


def _make_way(folder: Path, moment: str) -> None:
    """Before the rotation runs over them, set aside what cannot be read, and the only copy of another game."""
    slots = [slot_at(path) for path in autosaves(folder)]
    for slot in slots:
        if slot.problem:
            names = (folder / f"unreadable-{number}.json" for number in count(1))
            slot.path.rename(next(name for name in names if not name.exists()))
    last = next((slot for slot in slots if slot.label), None)
    if last and last.label and last.label.begun and not last.label.over and last.label.moment != moment:
        _set_aside(last.path, last.label.moment)
    for path in files_in(folder):
        if path.name.startswith(".") and path.suffix == ".tmp" and time.time() - path.stat().st_mtime > _STALE_SECONDS:
            path.unlink()


def _set_aside(path: Path, moment: str) -> None:
    others = kept_slots(path.parent)
    if all(not slot.label or slot.label.moment != moment for slot in others):
        write_bytes(path.with_name(UNFINISHED.format(moment=moment)), path.read_bytes())
        for slot in [slot for slot in others if slot.origin is Origin.UNFINISHED and slot.label][MOST_UNFINISHED - 1 :]:
            slot.path.unlink()
