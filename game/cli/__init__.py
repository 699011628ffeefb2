"""The command line."""

import gc
import multiprocessing
import os
import sys
from collections.abc import Sequence

# pytmx imports pygame, whose banner would corrupt `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_INTERRUPTED = 130
_OBJECTS_A_PASS = 50_000


def main(words: Sequence[str] | None = None) -> int:
    """Run a command line, by default the program's own, and return its exit code."""
    multiprocessing.freeze_support()  # In a frozen build, the workers of `simulate` start here too.
    tune_the_process()
    try:
        # Imported here, so that Ctrl-C is quiet while the program is still loading.
        from game.cli.dispatch import dispatch

        return dispatch(sys.argv[1:] if words is None else words)
    except KeyboardInterrupt:
        return _INTERRUPTED


def tune_the_process() -> None:
    """To be called before the large imports."""
    # numpy would start a busy thread for each core, and no array here is large enough to gain from them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes many objects and no garbage.
    gc.set_threshold(_OBJECTS_A_PASS)
