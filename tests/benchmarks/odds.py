"""Times the odds of every duel in a folder, with empty caches, and beside icepool where it can say the same.

    python -m tests.benchmarks.odds [FOLDER]

It fails if a duel takes more than 50 ms of CPU, or if icepool disagrees.
"""

import math
import sys
import time
from pathlib import Path

from game.odds.explorer import is_exact
from game.storage.duel import BUNDLED, load_duel
from tests.benchmarks.tooltips import caches
from tests.odds.second_opinions import OPINIONS

MOST_MILLISECONDS = 50
TRIES = 3


def timed(work, empty):
    """The result, and the least CPU time of a few tries, in milliseconds."""
    times = []
    for _ in range(TRIES):
        empty()
        start = time.process_time()
        result = work()
        times.append(1000 * (time.process_time() - start))
    return result, min(times)


def agree(ours, theirs):
    return all(math.isclose(ours.get(n, 0), theirs.get(n, 0), abs_tol=1e-9) for n in {*ours, *theirs})


def report(path, to_empty):
    """Prints a line, and returns whether the duel passes."""
    bout = load_duel(path)
    damage, ours = timed(bout.odds, lambda: [cache.cache_clear() for cache in to_empty])
    line, passes = f"{path.stem:36}{ours:7.1f} ms", ours <= MOST_MILLISECONDS
    if not is_exact(damage["defender"]):
        line += "  sampled"
    elif opinion := OPINIONS.get(bout.system.id):
        chances, theirs = timed(lambda: opinion(bout.duel), lambda: None)
        agrees = agree(damage["defender"], chances)
        line += f"  icepool {theirs:7.1f} ms  {'agrees' if agrees else 'DISAGREES'}"
        passes &= agrees
    print(line if ours <= MOST_MILLISECONDS else f"{line}  TOO SLOW")
    return passes


def main(folder=BUNDLED):
    to_empty = caches()
    verdicts = [report(path, to_empty) for path in sorted(Path(folder).glob("*.yaml"))]
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
