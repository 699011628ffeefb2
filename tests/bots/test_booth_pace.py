"""The short form of `python -m tests.benchmarks.booth`."""

from game.storage.shelf import find_scenario
from tests.benchmarks.booth import FIRST_ROLL, pace_of


def test_the_heist_opens_with_a_takedown_and_a_roll():
    start = find_scenario("heist").start
    for seed in range(3):
        pace = pace_of(start, seed)
        assert pace.takedowns
        assert pace.first_roll <= FIRST_ROLL
