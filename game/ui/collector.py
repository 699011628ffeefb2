"""Keeps the garbage collector's full passes, each of which would hold up several frames, out of play."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1


@contextmanager
def young_passes_only() -> Iterator[None]:
    """Within it, a full pass happens only on `gc.collect()`. The others look at a few thousand objects."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
