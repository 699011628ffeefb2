"""The round, and what an intruder's actions cost (I-1, I-2, I-17 to I-19)."""

import pytest

from game.core.events import Rolled, RoundEnded, Stepped
from game.core.fixtures import Bundle
from game.core.handling import Force, Obstacle, Swing, Use
from game.stealth.events import GuardActed, Ticked
from game.stealth.heist import Alert, Cause, Mood
from game.stealth.options import Ambush, Drag, Hindrance, Join, Pebble, TakeDown
from tests.stealth.heists import (
    BODY,
    RUN,
    SNEAK,
    S,
    W,
    alarm,
    at,
    do,
    end_turn,
    guard,
    heist,
    offered,
    points,
    refusal,
    targets,
    throw,
    to,
    walked,
)
from tests.support.tables import rolls


def test_intruders_interleave_their_actions():
    state = heist("A....\nB....")
    for intruder, square in ("A", to(1, 0)), ("B", to(2, 1)), ("A", to(4, 0)):
        do(state, intruder, SNEAK, square)
    assert (points(state, "A"), points(state, "B")) == (2, 4)


def test_each_guard_acts_after_the_intruders_and_the_clock_comes_last():
    table = end_turn(heist("A#a.b"))
    assert [(type(it), getattr(it, "figure", None)) for it in table.all(GuardActed | Ticked | RoundEnded)] == [
        (GuardActed, "a"),
        (GuardActed, "b"),
        (Ticked, None),
        (RoundEnded, None),
    ]


def test_points_come_back_each_round_and_are_not_saved_up():
    state = heist("A..\nB..", traits={"B": {"action_points": 4}})
    do(state, "A", SNEAK, to(2, 0))
    end_turn(state)
    assert (points(state, "A"), points(state, "B")) == (6, 4)


@pytest.mark.parametrize(("gait", "squares", "cost"), [(SNEAK, 3, 3), (RUN, 1, 1), (RUN, 2, 1), (RUN, 3, 2)])
def test_a_point_sneaks_one_square_or_runs_two(gait, squares, cost):
    state = heist("A....")
    do(state, "A", gait, to(squares, 0))
    assert points(state, "A") == 6 - cost


def test_slow_ground_costs_double_at_either_gait():
    state = heist("A::::::::")
    assert (max(targets(state, "A", SNEAK)), max(targets(state, "A", RUN))) == ((3, 0), (6, 0))


def test_an_ally_can_be_crossed_but_a_guard_cannot():
    assert targets(heist("AB.a."), "A", SNEAK) == {(2, 0)}


def test_an_action_that_is_too_dear_says_so():
    state = heist("A!", traits={"A": {"action_points": 1}})
    assert refusal(state, "A", Use("lever 1")) is refusal(state, "A", Pebble()) is Obstacle.TOO_DEAR


def test_a_door_opens_and_closes_for_a_point_in_silence():
    state = heist("A+.a")
    do(state, "A", Swing("door 1"))
    assert state.fixtures["door 1"].open
    do(state, "A", Swing("door 1"))
    assert (state.fixtures["door 1"].open, points(state, "A")) == (False, 4)


@pytest.mark.parametrize(("picture", "lock"), [("A+.a", "door 1"), ("A$.a", "chest 1")])
def test_forcing_a_lock_costs_two_points_and_two_noise_dice(picture, lock):
    state = heist(picture, changes={lock: {"locked": True}})
    do(state, "A", Force(lock), rolls(1, 5))
    assert (state.fixtures[lock].locked, points(state, "A")) == (False, 4)
    assert guard(state, "a").interest == (1, 0)


@pytest.mark.parametrize(("picture", "option", "left"), [("A+.a", Swing("door 1"), 5), ("A$.a", Use("chest 1"), 4)])
def test_its_key_opens_a_lock_in_silence(picture, option, left):
    state = heist(picture, changes={option.fixture: {"locked": True, "key": "key"}, "A": {"carrying": ("key",)}})
    assert not do(state, "A", option).all(Rolled)
    assert points(state, "A") == left


def test_a_pebble_goes_to_a_square_in_sight_within_six():
    assert targets(heist(".#.A.~....."), "A", Pebble()) == {(x, 0) for x in (2, 4, 6, 7, 8, 9)}


def test_a_pebble_is_heard_four_squares_from_where_it_lands():
    state = heist("A......ab")
    throw(state, "A", 3, 0)
    assert (guard(state, "a").interest, guard(state, "b").interest, points(state, "A")) == ((3, 0), None, 4)


def test_an_ambush_is_free_and_rings_the_alarm():
    state = heist("A......#a")
    do(state, "A", SNEAK, to(6, 0))
    do(state, "A", Ambush())
    assert alarm(state) == Alert(Cause.AMBUSH, culprit="A")


def test_a_dragged_body_goes_along_for_one_more_point_a_square():
    state = heist("aA....", changes={"a": BODY})
    assert max(targets(state, "A", Drag("a"))) == (4, 0)
    do(state, "A", Drag("a"), to(3, 0))
    assert (at(state, "A"), at(state, "a"), points(state, "A")) == ((3, 0), (3, 0), 2)


def test_only_a_body_in_contact_can_be_dragged():
    assert Drag("a") not in offered(heist("a.A.", changes={"a": BODY}), "A")


def test_a_body_larger_than_the_intruder_cannot_be_dragged():
    state = heist("aaA.\naa##", changes={"a": BODY})
    assert refusal(state, "A", Drag("a")) is Hindrance.TOO_HEAVY


def test_what_a_guard_carried_stays_where_it_fell():
    state = heist("..Aa", changes={"a": {"carrying": ("key",)}})
    do(state, "A", TakeDown("A", "a"))
    do(state, "A", Drag("a"), to(1, 0))
    assert [(bundle.square, bundle.contents) for bundle in state.fixtures_of(Bundle)] == [((3, 0), ("key",))]


def test_a_move_goes_round_noisy_ground_if_the_points_allow():
    assert walked(do(heist("A%.\n..."), "A", SNEAK, to(2, 0)), "A") == [(1, 1), (2, 0)]


def test_a_move_goes_round_what_a_guard_sees():
    state = heist(
        """
        ##a##
        ##.##
        ##.##
        .A...
        .,,,.
        """,
        facing={"a": S},
    )
    assert walked(do(state, "A", SNEAK, to(3, 3)), "A") == [(2, 4), (3, 3)]
    assert guard(state, "a").mood is Mood.CALM


def test_a_party_gathers_round_the_square_and_each_pays_its_own_way():
    state = heist("ABC......")
    do(state, "A", Join("B"), Join("C"), SNEAK, to(6, 0))
    assert [(at(state, name), points(state, name)) for name in "ABC"] == [((4, 0), 2), ((5, 0), 2), ((6, 0), 2)]


def test_a_follower_keeps_out_of_a_guards_sight():
    state = heist("A.B.,a", facing={"a": W}, under={"A": ",", "B": ","})
    do(state, "B", Join("A"), SNEAK, to(4, 0))
    assert at(state, "A") == (0, 0)


def test_the_whole_party_stops_when_its_leader_is_noticed():
    state = heist("AB.........a", facing={"a": W})
    table = do(state, "A", Join("B"), SNEAK, to(5, 0))
    assert {step.figure for step in table.all(Stepped)} == {"B"}
    assert at(state, "B") == (4, 0)
