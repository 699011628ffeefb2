"""How long a bot takes to decide, and `simulate` to play."""

import time

import numpy as np

from game.sim.batch import play_games
from game.storage.shelf import load_shelf
from tests.benchmarks.balance import decision_costs
from tests.benchmarks.figures import Figure

MOST_MILLISECONDS = 100
DECIDING_GAMES = 2
GAMES, SAMPLE, QUICK_SAMPLE, RACE = 1000, 6, 40, 60
QUICK_MINUTES, MINUTES = {"crossroads": 1, "crypt": 1}, 10
LEAST_GAIN = 1.7


def playable():
    return {scenario.id: scenario.start for scenario in load_shelf()[0] if scenario.system.has_rules}


def decisions(_options):
    for name, start in playable().items():
        times = np.concatenate(list(decision_costs(start, range(DECIDING_GAMES)).values()))
        label = f"{name}: 95th percentile; the longest is {max(times):.0f} ms"
        yield Figure(label, np.percentile(times, 95), "ms", MOST_MILLISECONDS)


def seconds_a_game(start, games, jobs, clock):
    """The first game of each process, which waits for Python to load and fills the caches, is left out."""
    ends = [clock() for _ in play_games(start, {}, range(jobs + games), jobs)]
    return (ends[-1] - ends[jobs - 1]) / games


def batches(options):
    starts = playable()
    alone, paired = (seconds_a_game(starts["crossroads"], RACE, jobs, time.perf_counter) for jobs in (1, 2))
    gain = alone / paired
    yield Figure(f"two cores against one, over {RACE} games of crossroads", gain, "times", least=LEAST_GAIN)
    for name, start in starts.items():
        if options.full:
            label, each = "played", seconds_a_game(start, GAMES, 2, time.perf_counter)
        else:
            sample = QUICK_SAMPLE if name in QUICK_MINUTES else SAMPLE
            label, each = f"reckoned from {sample}", seconds_a_game(start, sample, 1, time.process_time) / gain
        yield Figure(f"{name}: {GAMES:,} games, {label}", GAMES * each / 60, "min", QUICK_MINUTES.get(name, MINUTES))
