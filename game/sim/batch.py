"""Many games of one scenario, on one process or several."""

import multiprocessing
import pickle
import signal
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from multiprocessing.pool import Pool

from game.bots.players import Player
from game.core.state import State
from game.sim.direct import played_out
from game.sim.games import GameReport, report_on


def play_games(start: State, bots: Mapping[str, Player], seeds: range, jobs: int = 1) -> Iterator[GameReport]:
    """One game for each seed, in order. The number of jobs changes nothing but the speed."""
    play = partial(_play, pickle.dumps(start), bots)
    if (jobs := min(jobs, len(seeds))) <= 1:
        yield from map(play, seeds)
    else:
        with _workers(jobs) as pool:
            yield from pool.imap(play, seeds)


def _workers(jobs: int) -> Pool:
    """They are born deaf to Ctrl-C, which only their parent answers: each would otherwise print a traceback."""
    deaf = signal.SIGINT, signal.SIG_IGN
    handler = signal.signal(*deaf)
    try:
        return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf)
    finally:
        signal.signal(signal.SIGINT, handler)


def _play(packed_start: bytes, bots: Mapping[str, Player], seed: int) -> GameReport:
    return report_on(played_out(_unpacked(packed_start), seed, bots))


@lru_cache(maxsize=1)
def _unpacked(packed_start: bytes) -> State:
    """A process keeps one board for all its games, so that the caches of sight and paths stay warm."""
    start: State = pickle.loads(packed_start)
    return start
