"""Runs a reader on oversized files in a process of its own, under a cap on processor time and memory."""

import json
import os
import pkgutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from game.storage.problems import FileError
from game.text.translator import translator

MOST_SECONDS, MOST_MEGABYTES = 2, 500
"""What a refusal may cost."""
_FATAL_SECONDS, _FATAL_BYTES = 60, 2 * 1024**3  # These only keep a runaway reader from taking the machine with it.


class Outcome(NamedTuple):
    refusal: str
    """Its problems in English, one a line. Empty if the file was read."""
    seconds: float
    """Of processor time, so that a busy machine changes little."""
    megabytes: float
    """The most that the process has held so far."""

    @property
    def is_within_caps(self):
        return self.seconds < MOST_SECONDS and self.megabytes < MOST_MEGABYTES


def capped(read, *paths):
    """The outcome of `read(path)` for each path, in one new process. `read` is a module's own function. Linux only."""
    child = subprocess.run(
        [sys.executable, "-m", __name__, f"{read.__module__}:{read.__name__}", *map(str, paths)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    outcomes = [Outcome(*json.loads(line)) for line in child.stdout.splitlines()]
    assert child.returncode == 0, f"Exit {child.returncode} on {paths[len(outcomes) :][:1]}:\n{child.stderr}"
    return outcomes


def _try(read, path):
    start, refusal = time.process_time(), ""
    try:
        read(path)
    except FileError as error:
        refusal = "\n".join(translator("en")(problem.text) for problem in error.problems)
    # Unlike `ru_maxrss`, this owes nothing to the parent process.
    kilobytes = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    return Outcome(refusal, time.process_time() - start, kilobytes / 1024)


def _main(reader, *names):
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (_FATAL_SECONDS, _FATAL_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (_FATAL_BYTES, _FATAL_BYTES))
    read = pkgutil.resolve_name(reader)
    for name in names:
        print(json.dumps(_try(read, Path(name))), flush=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])
