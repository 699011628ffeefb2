"""Frees memory between screens, and never in play, where it would hold up several frames."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1
_OBJECTS_A_PASS = 700


@contextmanager
def young_passes_only() -> Iterator[None]:
    """Within it, a full pass happens only on `full_pass`. The others look at a few thousand objects."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_PASS, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)


def full_pass() -> None:
    """Free all the garbage. glibc is told to give the pages back, or a long day would hold on to its worst moment's."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))


def forget_pictures() -> None:
    _empty_caches("game.ui")


def forget_the_board() -> None:
    """Its pictures are the largest, and most of them suit one zoom only."""
    _empty_caches("game.ui.board")


def forget_the_sheet() -> None:
    """Once a game's tiles are cut, nothing more is wanted of the images that they came from."""
    _empty_caches("game.ui.board.tile_art")


def forget_the_game() -> None:
    """Empty the caches of pictures and of the rules. Each is bounded, but a day of games would fill them all."""
    _empty_caches(
        "game.ui",
        "game.systems",
        "game.stealth",
        "game.odds",
        "game.core.paths",
        "game.core.bitboard",
        "game.core.distances",
        "game.core.sight",
        "game.core.errands",
    )


def _empty_caches(*packages: str) -> None:
    for name, module in list(sys.modules.items()):
        for cached in list(vars(module).values()) if name.startswith(packages) else ():
            if hasattr(cached, "cache_clear") and cached.__module__.startswith(packages):
                cached.cache_clear()
