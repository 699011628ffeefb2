"""Noise (I-3, I-4, I-21). The faces 1 to 6 of its die read 0, 0, 1, 2, 3, 4."""

import pytest

from game.core.events import Rolled
from game.core.geometry import Square
from game.stealth.events import NoiseMade
from game.stealth.heist import Mood
from game.stealth.noise import carry_odds, spread
from tests.stealth.heists import RUN, SNEAK, S, W, do, guard, heist, throw, to
from tests.support.tables import rolls


def test_the_noise_die():
    assert carry_odds(1) == pytest.approx({0: 2 / 6, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6, 4: 1 / 6})


@pytest.mark.parametrize(("faces", "mood"), [((4, 4), Mood.CALM), ((4, 5), Mood.SUSPICIOUS)])
def test_the_total_is_how_far_a_noise_carries(faces, mood):
    state = heist("A......a")
    do(state, "A", RUN, to(2, 0), rolls(*faces))
    assert guard(state, "a").mood is mood


def test_a_run_rolls_once_and_is_heard_from_its_nearest_square():
    state = heist("A......\n###.###\n###a###", facing={"a": S})
    do(state, "A", RUN, to(6, 0), rolls(3, 3))
    assert guard(state, "a").interest == (3, 0)


@pytest.mark.parametrize(
    ("picture", "distance"), [("A..", 2), ("A/.", 2), ("A+.", 4), ("A:.", 2), ("A#.\n...", 4), ("A#.", None)]
)
def test_noise_walks_and_a_closed_door_counts_as_three(picture, distance):
    assert spread(heist(picture), (Square(0, 0),), 8).costs.get((2, 0)) == distance


def test_no_die_is_rolled_when_even_the_loudest_roll_would_reach_nobody():
    assert not do(heist("A.........a"), "A", RUN, to(1, 0)).all(Rolled)
    assert do(heist("A........a"), "A", RUN, to(1, 0), rolls(6, 6)).only(NoiseMade).carry == 8


@pytest.mark.parametrize(
    ("picture", "gait", "loud", "dice"),
    [
        ("A..a", SNEAK, False, 0),
        ("A..a", SNEAK, True, 0),
        ("A%%a", SNEAK, False, 1),
        ("A%.a", SNEAK, True, 2),
        ("A..a", RUN, True, 3),
        ("A%.a", RUN, False, 3),
        ("A%.a", RUN, True, 4),
    ],
)
def test_noisy_ground_adds_a_die_and_a_loud_figure_another(picture, gait, loud, dice):
    state = heist(picture, traits={"A": {"loud": loud}})
    table = do(state, "A", gait, to(2, 0), *[rolls(*[1] * dice)] * bool(dice))
    assert sum(len(roll.dice) for roll in table.all(Rolled)) == dice


def test_leaving_noisy_ground_is_silent():
    assert not do(heist("A..a", under={"A": "%"}), "A", SNEAK, to(1, 0)).all(Rolled)


def test_a_run_cut_short_is_heard_only_from_the_squares_run():
    state = heist("b.A.........a", facing={"a": W, "b": W})
    assert do(state, "A", RUN, to(9, 0), rolls(1, 1)).only(NoiseMade).sources == ((3, 0), (4, 0), (5, 0))


def test_a_guard_with_an_intruder_in_view_pays_no_heed_to_a_noise():
    state = heist("A......a", facing={"a": W})
    throw(state, "A", 5, 0)
    assert guard(state, "a").interest == (0, 0)
