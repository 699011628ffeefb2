"""Many games of one scenario, on one process or several."""

import gc
import multiprocessing
import pickle
import signal
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import lru_cache, partial

from game.bots.players import Player
from game.core.state import State
from game.sim.games import GameReport, play_game
from game.sim.interrupts import children_born_deaf, ctrl_c_postponed

_OBJECTS_BETWEEN_PASSES = 50_000


def play_games(start: State, bots: Mapping[str, Player], seeds: range, jobs: int = 1) -> Iterator[GameReport]:
    """One game for each seed, in order. The number of jobs changes nothing but the speed."""
    return (game for (game,) in play_versions([start], bots, seeds, jobs))


def play_versions(
    starts: Sequence[State], bots: Mapping[str, Player], seeds: range, jobs: int = 1
) -> Generator[list[GameReport], None, None]:
    """For each seed in order, a game from each start. A batch that is cut short thus favours no quick game."""
    play = partial(_play, pickle.dumps(starts), bots)
    if (jobs := min(jobs, len(seeds))) <= 1:
        yield from map(play, seeds)
        return
    with ExitStack() as stack:
        # Only the parent answers Ctrl-C, and only once it has a whole pool to stop.
        with ctrl_c_postponed(), children_born_deaf():
            pool = stack.enter_context(multiprocessing.get_context("spawn").Pool(jobs, _prepare_worker))
        yield from pool.imap(play, seeds)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games leave little for the collector, which otherwise spends up to a tenth of the time going over the caches.
    gc.set_threshold(_OBJECTS_BETWEEN_PASSES)


def _play(packed_starts: bytes, bots: Mapping[str, Player], seed: int) -> list[GameReport]:
    return [play_game(start, seed, bots) for start in _unpacked(packed_starts)]


@lru_cache(maxsize=1)
def _unpacked(packed_starts: bytes) -> Sequence[State]:
    """A process keeps the same boards for all its games, so that the caches of sight and paths stay warm."""
    starts: Sequence[State] = pickle.loads(packed_starts)
    return starts
