"""Keeps Ctrl-C away from work that must not stop half way."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def ctrl_c_postponed() -> Iterator[None]:
    """A Ctrl-C during the block raises `KeyboardInterrupt` at its end."""
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def children_born_deaf() -> Iterator[None]:
    """A process started in the block never hears Ctrl-C, not even while Python loads. Windows has no such means."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Left to start inside the block, it would lift the mask.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
