"""The odds of every duel in a folder, with empty caches, and beside icepool where it can say the same."""

import math
import time
from functools import partial

from game.odds.explorer import is_exact
from game.storage.duel import BUNDLED, load_duel
from tests.benchmarks.figures import Figure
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


def figures(options):
    to_empty, times = caches(), {}
    for path in sorted((options.duels or BUNDLED).glob("*.yaml")):
        bout = load_duel(path)
        damage, times[path.stem] = timed(bout.odds, lambda: [cache.cache_clear() for cache in to_empty])
        if is_exact(damage["defender"]) and (opinion := OPINIONS.get(bout.system.id)):
            chances, theirs = timed(partial(opinion, bout.duel), lambda: None)
            assert agree(damage["defender"], chances), f"icepool disagrees about {path.stem}"
            yield Figure(f"{path.stem}; icepool takes {theirs:.1f} ms", times[path.stem], "ms")
    slowest = max(times, key=times.get)
    yield Figure(f"the slowest of {len(times)}: {slowest}", times[slowest], "ms", MOST_MILLISECONDS)
