"""What a guard sees and finds (I-5, I-6, I-26)."""

import pytest

from game.core.handling import Swing
from game.stealth.heist import Alert, Cause, Mood
from game.stealth.options import Decline
from game.stealth.vision import gaze
from tests.stealth.heists import BODY, NE, SNEAK, E, W, alarm, at, do, end_turn, guard, heist, to
from tests.support.boards import squares_marked

FACING_EAST = """
    . . . . . . 2 2 1 1 .
    . . . . . 2 2 2 1 1 .
    . . 1 1 2 2 2 2 1 1 .
    . . 1 2 2 2 2 2 1 1 .
    . . a 2 2 2 2 2 1 1 .
    . . 1 2 2 2 2 2 1 1 .
    . . 1 1 2 2 2 2 1 1 .
"""
FACING_NORTH_EAST = """
    . . . . . . . . . . .
    . . 1 1 1 1 1 1 1 1 .
    . . 1 1 1 1 1 1 1 1 .
    . . 2 2 2 2 2 2 1 1 .
    . . 2 2 2 2 2 2 1 1 .
    . . 2 2 2 2 2 2 1 1 .
    1 1 2 2 2 2 2 2 1 1 .
    . 1 2 2 2 2 2 2 1 1 .
    . . a 2 2 2 2 2 1 1 .
    . . . 1 1 . . . . . .
    . . . . 1 . . . . . .
"""
BEHIND_A_PILLAR = """
    a 2 # . . .
    1 2 2 2 . .
"""


@pytest.mark.parametrize(
    ("picture", "facing"),
    [(FACING_EAST, E), (FACING_NORTH_EAST, NE), (BEHIND_A_PILLAR, E)],
    ids=["east", "north-east", "pillar"],
)
def test_the_watched_squares_are_marked_2_and_the_noticed_ones_1(picture, facing):
    state = heist(picture.replace("1", ".").replace("2", "."), facing={"a": facing})
    assert gaze(state, state.figures["a"]) == (squares_marked(picture, "2"), squares_marked(picture, "1"))


def test_a_profile_sets_the_sight_range():
    state = heist("a.....", traits={"a": {"sight": 2}})
    assert gaze(state, state.figures["a"]) == ({(1, 0), (2, 0)}, {(3, 0), (4, 0)})


def test_a_closed_door_hides_an_intruder_until_it_opens():
    state = heist("a.+A")
    assert guard(state, "a").mood is Mood.CALM
    do(state, "A", Swing("door 1"))
    assert guard(state, "a").alert == Alert(Cause.SAW_INTRUDER, "a", "A")


@pytest.mark.parametrize("place", [",", "&"])
@pytest.mark.parametrize("picture", ["aA", "a......A", "ab#A"])
def test_a_guard_that_stands_still_never_sees_what_hides(picture, place):
    state = heist(picture, under={"A": place, "b": place}, changes={"b": BODY} if "b" in picture else {})
    end_turn(state)
    assert guard(state, "a").mood is Mood.CALM


def test_an_intruder_can_creep_up_to_a_guard_through_shadows():
    state = heist("a,,A", under={"A": ","})
    do(state, "A", SNEAK, to(1, 0))
    assert guard(state, "a").mood is Mood.CALM


def test_a_guard_finds_an_intruder_by_stepping_next_to_it_even_at_a_corner():
    state = heist("a.....\n...A..", under={"A": ","}, patrols={"a": [(5, 0)]})
    end_turn(state, Decline())
    assert at(state, "a") == (2, 0)
    assert guard(state, "a").alert == Alert(Cause.FOUND_INTRUDER, "a", "A")


def test_a_guard_finds_a_hidden_body_likewise():
    state = heist("a.....#A\n...b..##", under={"b": "&"}, changes={"b": BODY}, patrols={"a": [(5, 0)]})
    end_turn(state)
    assert (at(state, "a"), alarm(state)) == ((2, 0), Alert(Cause.FOUND_BODY, "a", "b"))


def test_a_guard_passes_two_squares_from_a_hiding_place():
    state = heist("a....\n.....\n..A..", under={"A": ","}, patrols={"a": [(4, 0)]})
    end_turn(state)
    assert guard(state, "a").mood is Mood.CALM


def test_a_body_alerts_on_a_watched_square_but_not_on_a_noticed_one():
    assert guard(heist("a....b", changes={"b": BODY}), "a").alert == Alert(Cause.SAW_BODY, "a", "b")
    assert guard(heist("a.....b", changes={"b": BODY}), "a").mood is Mood.CALM


def test_a_guard_that_steps_sideways_onto_a_body_sees_it():
    state = heist("a#A\nb##\n.##", changes={"b": BODY}, patrols={"a": [(0, 2)]})
    end_turn(state)
    assert (at(state, "a"), alarm(state)) == ((0, 1), Alert(Cause.SAW_BODY, "a", "b"))


def test_a_large_intruder_is_seen_as_soon_as_one_of_its_squares_is():
    state = heist("AA,..a\nAA,,##", facing={"a": W}, under={"A": ","})
    do(state, "A", SNEAK, to(1, 0))
    assert guard(state, "a").mood is Mood.CALM
    do(state, "A", SNEAK, to(2, 0))
    assert guard(state, "a").mood is Mood.ALERTED


def test_a_large_intruder_half_in_hiding_is_found_there():
    state = heist("#AA.\n#AA.\n#,,#\na...", patrols={"a": [(3, 3)]}, facing={"a": W})
    do(state, "A", SNEAK, to(1, 1))
    end_turn(state, Decline())
    assert (at(state, "a"), alarm(state)) == ((1, 3), Alert(Cause.FOUND_INTRUDER, "a", "A"))
