"""Every target of docs/performance.md, and whether it holds: `python -m tests.benchmarks [ROW…]`.

Each row is measured in a process of its own, with an empty user folder, and is stopped if it overruns.
The exit status is 1 if a target is missed. It needs Linux, and an idle machine.
"""

import argparse
import os
import signal
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.rows import ROWS, holds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default, all")
    parser.add_argument("--full", action="store_true", help="play all 1,000 games of each scenario in `simulate`")
    parser.add_argument("--duels", type=Path, metavar="FOLDER", help="for `odds`, in place of the bundled duels")
    options, missed = parser.parse_args(), []
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the row in hand is stopped too.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        # An installed game has its bytecode, whatever this shell says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{folder}/bytecode", TOCSIN_DEBUG="1")
        for row in options.rows or ROWS:
            os.environ["TOCSIN_HOME"] = f"{folder}/{row}"
            missed += [] if holds(row, options) else [row]
    print(f"Missed: {', '.join(missed)}." if missed else "Every target holds.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
