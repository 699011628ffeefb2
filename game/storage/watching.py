"""Which files something was read from, and whether they have changed since."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

from game.storage.problems import FileError

Stamps: TypeAlias = dict[Path, tuple[int, ...]]
"""For each file, what differs once it has been written or replaced. A missing one has nothing."""

_reads: ContextVar[Stamps | None] = ContextVar("reads", default=None)


def _stamps_of(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


@contextmanager
def _noting_reads(stamps: Stamps) -> Iterator[None]:
    """Add each file that the block reads, as it was just before, so that a write during the reading is not missed."""
    token = _reads.set(stamps)
    try:
        yield
    finally:
        _reads.reset(token)


def note_read(path: Path) -> None:
    if (stamps := _reads.get()) is not None and path not in stamps:
        stamps[path] = _stamp(path)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    """The files of the last `reading`."""

    def __init__(self) -> None:
        self._read: Stamps = {}
        self._seen: Stamps = {}

    def changes(self) -> list[Path]:
        """The files that differ from when they were read."""
        return [path for path, stamp in self._read.items() if stamp != _stamp(path)]

    def settled_changes(self) -> list[Path]:
        """None while a file differs from when this was last asked, since an editor may write in several steps."""
        earlier, self._seen = self._seen, _stamps_of(self._read)
        return [path for path, stamp in self._seen.items() if stamp != self._read[path] and self._seen == earlier]

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Watch the files that the block reads.

        If it fails, those of before are still watched, and so are their folders, in which a missing one may appear.
        """
        known = _stamps_of(self._read)
        folders = _stamps_of(path.parent for path in known if not path.is_dir())
        read: Stamps = {}
        try:
            with _noting_reads(read):
                yield
        except FileError:
            read = _stamps_of(path.parent for path in read if path not in known) | folders | known | read
            raise
        finally:
            self._read = read
