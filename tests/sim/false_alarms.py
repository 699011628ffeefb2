"""How often a comparison finds a difference where there is none: `python -m tests.sim.false_alarms [SCENARIO]`.

In each of 100 trials, both versions are the same scenario, and no seed is ever used twice. It fails past 10 claims.
"""

import argparse
import os
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.sim.batch import play_games
from game.sim.comparison import compare
from game.storage.shelf import find_scenario
from tests.support import skirmish

TRIALS, MOST_CLAIMS = 100, 10


def claims(games, size, sides):
    """Each trial takes its two batches from the iterator."""
    trials = (compare(list(islice(games, size)), list(islice(games, size)), sides) for _ in range(TRIALS))
    return sum(any(shift.beyond_chance for shift in shifts) for shifts in trials)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", help="by default, a duel of two spearmen")
    parser.add_argument("--games", type=int, default=100, help="of each version, in one trial")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        scenario = find_scenario(arguments.scenario or str(skirmish.write(Path(folder))))
    games = play_games(scenario.start, {}, range(2 * TRIALS * arguments.games), arguments.jobs)
    claimed = claims(games, arguments.games, list(scenario.seats))
    print(f"A difference was claimed in {claimed} of {TRIALS} trials.")
    sys.exit(claimed > MOST_CLAIMS)


if __name__ == "__main__":
    main()
