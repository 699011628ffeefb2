"""The last chance and the takedown (I-8, I-9, I-29)."""

import pytest

from game.core.handling import Obstacle, Swing
from game.stealth.events import GuardActed, GuardsTurnBegan
from game.stealth.heist import Alert, Cause, Heist, Mood
from game.stealth.options import Ambush, Decline, Hindrance, TakeDown
from game.stealth.vision import is_behind
from tests.stealth.heists import (
    BODY,
    NE,
    SNEAK,
    E,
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
    throw,
    to,
    torch_on,
    walked,
)
from tests.support.tables import rolls

STRIKE = TakeDown("A", "a")


def test_being_noticed_stops_the_move_and_only_the_squares_walked_are_paid_for():
    state = heist("A........a", facing={"a": W})
    do(state, "A", SNEAK, to(5, 0))
    assert (at(state, "A"), points(state, "A"), guard(state, "a").mood) == ((2, 0), 4, Mood.SUSPICIOUS)


def test_moving_on_from_there_stops_again_on_the_first_watched_square():
    state = heist("A......a", facing={"a": W})
    do(state, "A", SNEAK, to(5, 0))
    assert (at(state, "A"), guard(state, "a").mood, alarm(state)) == ((2, 0), Mood.ALERTED, None)


def test_a_guard_alerted_in_the_intruders_turn_rings_as_the_guards_turn_begins():
    state = heist("A+a", facing={"a": W})
    do(state, "A", Swing("door 1"))
    assert refusal(state, "A", Ambush()) is Hindrance.GUARD_ALERTED
    assert not end_turn(state).all(GuardsTurnBegan)
    assert alarm(state) == Alert(Cause.SAW_INTRUDER, "a", "A")


def test_taking_it_down_in_time_keeps_the_peace():
    state = heist("A+a", facing={"a": W})
    do(state, "A", Swing("door 1"))
    do(state, "A", SNEAK, to(1, 0))
    do(state, "A", STRIKE, rolls(4))
    assert Ambush() in offered(state, "A")
    end_turn(state)
    assert not alarm(state)


def test_every_alerted_guard_must_be_down():
    state = heist("aAb", facing={"b": W})
    do(state, "A", STRIKE, rolls(6))
    end_turn(state)
    assert alarm(state) == Alert(Cause.SAW_INTRUDER, "b", "A")


def lying_in_wait(picture="a....\n#.A.#", **more):
    return heist(picture, under={"A": ","}, patrols={"a": [(4, 0)]}, **more)


def test_an_intruder_in_contact_may_react_with_three_unspent_points():
    state = lying_in_wait()
    end_turn(state, STRIKE, rolls(4))
    assert (state.figures["a"].fallen, alarm(state), state.round) == (True, None, 2)


def test_declining_the_reaction_rings_the_alarm():
    state = lying_in_wait()
    end_turn(state, Decline())
    assert alarm(state) == Alert(Cause.FOUND_INTRUDER, "a", "A")


@pytest.mark.parametrize("traits", [{"A": {"action_points": 2}}, {"a": {"elite": True}}])
def test_with_no_reaction_possible_the_alarm_rings_at_once(traits):
    state = lying_in_wait("a....#b\n#.A.###", traits=traits)
    assert [acted.figure for acted in end_turn(state).all(GuardActed)] == ["a"]
    assert alarm(state)


def test_the_players_choose_who_reacts():
    state = heist("#.B.#\na....\n#.A.#", under={"A": ",", "B": ","}, patrols={"a": [(4, 1)]})
    table = end_turn(state, TakeDown("B", "a"), rolls(5))
    assert set(table.requests[-1].options.values()) == {STRIKE, TakeDown("B", "a"), Decline()}


def test_the_other_guards_still_act_after_a_reaction():
    state = heist("a....#b....\n#.A.#######", under={"A": ","}, patrols={"a": [(4, 0)], "b": [(10, 0)]})
    assert len(walked(end_turn(state, STRIKE, rolls(4)), "b")) == 4


def test_a_guard_silenced_before_its_own_turn_does_not_move():
    state = heist(
        """
        # A # # # # #
        . b . + a . z
        """,
        under={"A": ","},
        changes={"z": BODY},
        facing={"a": W},
        patrols={"a": [(2, 1)], "b": [(0, 1)]},
        traits={"a": {"sight": 1}},
    )
    table = end_turn(state, TakeDown("A", "b"), rolls(4), rolls(1))
    assert (walked(table, "b"), alarm(state), state.round) == ([], None, 2)


def test_two_guards_alerted_at_once_are_silenced_one_after_the_other():
    state = heist("aAb", facing={"b": W}, under={"A": ","}, clock=[torch_on((1, 0))])
    end_turn(state, STRIKE, rolls(4), TakeDown("A", "b"), rolls(4))
    assert not alarm(state)


def test_nobody_is_asked_to_react_while_an_alerted_guard_is_out_of_reach():
    state = heist("aA.b", facing={"b": W}, under={"A": ","}, clock=[torch_on((1, 0))])
    end_turn(state)
    assert alarm(state) == Alert(Cause.SAW_INTRUDER, "b", "A")


@pytest.mark.parametrize(
    ("picture", "facing", "behind"),
    [
        ("ABC\nDaE\nFGH", E, "ADF"),
        ("ABC\nDaE\nFGH", NE, "DFG"),
        ("ABCD\nEaaF\nGaaH\nIJKL", E, "AEGI"),
        ("ABCD\nEaaF\nGaaH\nIJKL", NE, "EGIJK"),
    ],
)
def test_the_squares_behind_a_guard(picture, facing, behind):
    state = heist(picture, facing={"a": facing}, under=dict.fromkeys("ABCDEFGHIJKL", ","))
    assert "".join(it.id for it in state.standing("heroes") if is_behind(state.figures["a"], it)) == behind


def test_from_behind_it_is_automatic_and_costs_three_points_and_one_noise_die():
    state = heist("Aa..b")
    do(state, "A", STRIKE, rolls(5))
    assert (state.figures["a"].fallen, points(state, "A"), guard(state, "b").interest) == (True, 3, (1, 0))
    assert state.part(Heist).takedowns == 1


def test_it_is_automatic_from_hiding_even_in_front_of_a_suspicious_guard():
    state = heist("aA..", under={"A": "&"})
    throw(state, "A", 3, 0)
    do(state, "A", STRIKE)
    assert state.figures["a"].fallen


@pytest.mark.parametrize(("face", "falls"), [(3, False), (4, True)])
def test_from_the_side_it_needs_four_or_more_and_a_failure_rings_the_alarm(face, falls):
    state = heist("A\na")
    do(state, "A", STRIKE, rolls(face))
    assert state.figures["a"].fallen is falls
    assert alarm(state) == (None if falls else Alert(Cause.FAILED_TAKEDOWN, "a", "A"))


def test_an_alerted_guard_is_never_caught_unawares():
    state = heist("Aa.B")
    do(state, "A", STRIKE, rolls(1))
    assert alarm(state).cause is Cause.FAILED_TAKEDOWN


def test_another_guard_sees_the_body_fall():
    state = heist("b.a\n##A", under={"A": ","})
    do(state, "A", STRIKE)
    assert guard(state, "b").alert == Alert(Cause.SAW_BODY, "b", "a")


def test_what_prevents_a_takedown():
    assert refusal(heist("Aa", traits={"a": {"elite": True}}), "A", STRIKE) is Hindrance.ELITE
    assert refusal(heist("Aa", traits={"A": {"action_points": 2}}), "A", STRIKE) is Obstacle.TOO_DEAR
    assert STRIKE not in offered(heist("A.a"), "A") | offered(heist("A#\n#a"), "A")
