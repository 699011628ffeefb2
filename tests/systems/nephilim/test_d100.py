"""Reading the dice (NE-2, NE-3)."""

import pytest

from game.core.table import Why
from game.systems.nephilim.d100 import Grade, Throw, read, roll
from game.systems.nephilim.options import Topic
from tests.support.tables import rolls, scripted


@pytest.mark.parametrize(
    ("number", "score", "grade", "margin"),
    [
        (50, 5, Grade.SUCCESS, 5),
        (51, 5, Grade.FAILURE, 0),
        (44, 5, Grade.CRITICAL, 4),
        (55, 5, Grade.FUMBLE, 0),
        (1, -3, Grade.SUCCESS, 0),
        (2, 0, Grade.FAILURE, 0),
        (100, 15, Grade.FUMBLE, 0),
        (99, 10, Grade.CRITICAL, 9),
        (84, 13, Grade.SUCCESS, 11),
    ],
)
def test_a_roll_is_read_against_ten_times_the_score(number, score, grade, margin):
    reading = read(number, score)
    assert (reading.grade, reading.margin) == (grade, margin)


@pytest.mark.parametrize(("faces", "number"), [((8, 4), 84), ((10, 1), 1), ((1, 10), 10), ((10, 10), 100)])
def test_the_tens_die_comes_first_and_the_tenth_face_is_0(faces, number):
    assert roll(scripted(None, rolls(*faces)), Throw("", Why(Topic.ATTACK_TEST), 5)).number == number


@pytest.mark.parametrize(
    ("attack", "defence", "holds"),
    [(45, 40, True), (45, 39, False), (11, 70, False), (70, 11, True), (22, 11, False), (95, 2, True), (95, 96, False)],
)
def test_a_critical_wins_then_the_margin_then_the_defender(attack, defence, holds):
    assert read(defence, 8).holds_against(read(attack, 8)) is holds
