import random

import pytest

from game.sim.batch import play_games
from game.sim.comparison import compare
from game.sim.games import GameReport
from game.sim.statistics import RISK, Rate, detectable, mcnemar
from game.storage.scenario import load_scenario
from tests.sim.false_alarms import MOST_CLAIMS, TRIALS, claims
from tests.support import skirmish


def won_by(winners):
    return [GameReport(None if winner == "-" else winner, 1, None) for winner in winners]


def test_wilson_intervals_are_those_of_the_textbook():
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Rate(20, 20).interval[1] == 1


@pytest.mark.parametrize(("gained", "lost", "p"), [(0, 0, 1), (6, 0, 2 / 64), (1, 9, 22 / 1024), (5000, 5000, 1)])
def test_mcnemar_is_the_two_sided_binomial_tail(gained, lost, p):
    assert mcnemar(gained, lost) == pytest.approx(p)


def test_a_change_said_to_be_detectable_is_found_about_four_times_in_five():
    chance, net = random.Random(1), detectable(200, 80, RISK)
    weights = (0.4 + net) / 2, (0.4 - net) / 2, 0.6
    samples = (chance.choices("+-=", weights, k=200) for _ in range(500))
    assert 375 < sum(mcnemar(it.count("+"), it.count("-")) < RISK for it in samples) < 440
    assert detectable(5, 0, RISK) is None


def test_draws_make_both_sides_worth_testing_and_the_risk_is_shared():
    (alone,) = compare(won_by("bbbbbba"), won_by("aaaaaaa"), "ab")
    assert (alone.side, alone.gained, alone.lost, alone.beyond_chance) == ("a", 6, 0, True)
    first, second = compare(won_by("------a"), won_by("bbbbbba"), "ab")
    assert (first.p_value, second.p_value, second.beyond_chance) == (1, pytest.approx(4 / 64), False)


def test_identical_versions_on_different_seeds_seldom_seem_to_differ(tmp_path):
    pool = list(play_games(load_scenario(skirmish.write(tmp_path)).start, {}, range(60)))
    assert {game.winner for game in pool} >= {"west", "east"}
    resampled = iter(random.Random(1).choices(pool, k=2 * TRIALS * 100))
    assert claims(resampled, 100, ["west", "east"]) <= MOST_CLAIMS
