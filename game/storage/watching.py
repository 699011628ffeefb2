"""Which files something was read from, and whether they have changed since."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

Stamps: TypeAlias = dict[Path, tuple[int, ...]]
"""For each file, what differs once it has been written or replaced. A missing one has nothing."""

_reads: ContextVar[Stamps | None] = ContextVar("reads", default=None)


def stamps_of(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


@contextmanager
def noting_reads(stamps: Stamps) -> Iterator[None]:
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
