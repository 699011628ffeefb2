"""How guards move (I-7, I-16, I-22, I-24, I-25, I-27)."""

from game.core.events import DoorMoved, Turned
from game.core.geometry import Facing
from game.stealth import phase
from game.stealth.heist import Alert, Cause, Mood
from game.stealth.options import Decline
from tests.stealth.heists import SNEAK, E, S, W, alarm, at, do, end_turn, guard, heist, throw, to, walked
from tests.support.tables import rolls, scripted


def rounds(state, name, count):
    """The column in which the guard ends each of the coming rounds."""
    return [end_turn(state) and at(state, name).x for _ in range(count)]


def test_a_patrol_walks_four_squares_a_round_and_starts_again():
    assert rounds(heist("a......#A", patrols={"a": [(6, 0)]}), "a", 4) == [4, 4, 0, 4]


def test_a_profile_sets_the_pace_and_slow_ground_takes_two_of_it():
    assert rounds(heist("a:::....#A", patrols={"a": [(7, 0)]}, traits={"a": {"pace": 3}}), "a", 3) == [1, 2, 4]


def test_a_sentry_faces_the_next_way_each_round():
    state = heist("a#A", turns={"a": (E, S, W)})
    assert [end_turn(state) and state.figures["a"].facing for _ in range(3)] == [S, W, E]


def test_a_suspicious_sentry_walks_to_the_noise_looks_all_round_and_goes_back():
    state = heist("A.....a", under={"A": ","})
    throw(state, "A", 4, 0)
    table = end_turn(state)
    assert walked(table, "a") == [(5, 0), (4, 0)]
    assert {turn.facing for turn in table.all(Turned)} == set(Facing)
    assert guard(state, "a").mood is Mood.CALM
    end_turn(state)
    assert (at(state, "a"), state.figures["a"].facing) == ((6, 0), E)


def test_a_far_point_takes_more_than_a_round():
    state = heist("A,.......a", under={"A": ","}, facing={"a": W})
    do(state, "A", SNEAK, to(2, 0))
    do(state, "A", SNEAK, to(0, 0))
    end_turn(state)
    assert (at(state, "a"), guard(state, "a").mood) == ((5, 0), Mood.SUSPICIOUS)
    end_turn(state)
    assert (at(state, "a"), guard(state, "a").mood) == ((2, 0), Mood.CALM)


def test_the_newest_point_of_interest_wins():
    state = heist("A..a...", under={"A": ","})
    throw(state, "A", 2, 0)
    throw(state, "A", 5, 0)
    assert rounds(state, "a", 1) == [5]


def test_looking_round_catches_an_intruder_behind_the_guard():
    state = heist("A..a..")
    throw(state, "A", 4, 0)
    end_turn(state)
    assert alarm(state) == Alert(Cause.SAW_INTRUDER, "a", "A")


def test_a_patrol_resumes_where_it_left_off():
    state = heist("A..a......", under={"A": ","}, patrols={"a": [(9, 0)]})
    throw(state, "A", 2, 0)
    assert rounds(state, "a", 4) == [2, 6, 8, 4]


def test_a_calm_guard_stops_as_soon_as_it_notices_an_intruder():
    state = heist("a........A", patrols={"a": [(6, 0)]})
    assert rounds(state, "a", 1) == [2]
    assert guard(state, "a").interest == (9, 0)


def test_a_suspicious_guard_stops_for_a_new_point_of_interest():
    state = heist("a........A")
    throw(state, "A", 4, 0)
    assert rounds(state, "a", 1) == [2]
    assert guard(state, "a").interest == (9, 0)


def test_a_guard_goes_as_near_as_it_can_to_a_point_across_a_pit():
    state = heist("a...~..,A", under={"A": ","})
    do(state, "A", SNEAK, to(6, 0))
    do(state, "A", SNEAK, to(7, 0))
    assert rounds(state, "a", 2) == [3, 0]


def test_a_large_guard_goes_as_near_as_it_can_to_a_nook():
    state = heist("aa.....A\naa..####", under={"A": ","})
    throw(state, "A", 5, 0)
    assert rounds(state, "a", 1) == [2]


def test_guards_drawn_to_one_point_all_look_round_and_go_back():
    state = heist("A...abc", under={"A": ","})
    throw(state, "A", 2, 0)
    assert rounds(state, "c", 1) == [4]
    assert {guard(state, name).mood for name in "abc"} == {Mood.CALM}
    rounds(state, "c", 4)
    assert [at(state, name).x for name in "abc"] == [4, 5, 6]


def test_a_guard_opens_a_locked_door_and_closes_it_behind_still_locked():
    state = heist("a.+...#A", patrols={"a": [(5, 0)]}, changes={"door 1": {"locked": True}})
    assert [door.open for door in end_turn(state).all(DoorMoved)] == [True, False]
    assert state.fixtures["door 1"].locked


def test_a_guard_that_stops_in_a_doorway_closes_the_door_next_round():
    state = heist("a...+....#A", patrols={"a": [(8, 0)]})
    assert [end_turn(state) and state.fixtures["door 1"].open for _ in range(2)] == [True, False]


def test_a_door_found_open_is_left_open():
    assert not end_turn(heist("a./...#A", patrols={"a": [(5, 0)]})).all(DoorMoved)


def test_a_guard_sees_through_a_door_as_it_opens_it():
    state = heist("a.+..A", patrols={"a": [(4, 0)]})
    end_turn(state)
    assert (at(state, "a"), alarm(state)) == ((1, 0), Alert(Cause.SAW_INTRUDER, "a", "A"))


def test_a_guard_alerted_as_it_turns_to_a_door_leaves_it_shut():
    state = heist("..A\n..#\na+.", facing={"a": W}, patrols={"a": [(2, 2)]})
    assert not end_turn(state).all(DoorMoved)
    assert alarm(state)


def test_a_guard_blocked_by_an_intruder_finds_it():
    state = heist("aA..", under={"A": ","}, patrols={"a": [(3, 0)]})
    end_turn(state, Decline())
    assert (at(state, "a"), alarm(state)) == ((0, 0), Alert(Cause.FOUND_INTRUDER, "a", "A"))


def test_a_guard_goes_round_another_if_there_is_room():
    state = heist("a.b..#A\n.....##", patrols={"a": [(4, 0)]})
    assert walked(end_turn(state), "a") == [(1, 0), (2, 1), (3, 0), (4, 0)]


def test_in_a_corridor_it_waits_a_round_and_then_squeezes_past():
    assert rounds(heist("a.b.....#A", patrols={"a": [(7, 0)]}), "a", 3) == [1, 1, 5]


def test_it_waits_rather_than_start_a_detour_longer_than_its_pace():
    state = heist("ab.#A\n.#.##\n...##", patrols={"a": [(2, 0)]})
    assert walked(end_turn(state), "a") == []
    assert walked(end_turn(state), "a")[:2] == [(1, 0), (2, 0)]


def test_it_squeezes_past_a_queue_longer_than_its_pace():
    assert rounds(heist("abc..#A", patrols={"a": [(4, 0)]}, traits={"a": {"pace": 2}}), "a", 2) == [0, 3]


def test_two_patrols_that_meet_head_on_get_past_each_other():
    state = heist("a......b#A", patrols={"a": [(7, 0)], "b": [(0, 0)]})
    rounds(state, "a", 3)
    assert at(state, "a").x > at(state, "b").x


def test_a_patrol_starts_only_where_it_is_in_no_doorway_and_sees_no_intruder():
    state = heist("A.a/.", patrols={"a": [(4, 0)]})
    phase.prepare(scripted(state, rolls(1)))
    assert (at(state, "a"), state.figures["a"].facing, guard(state, "a").leg) == ((4, 0), E, 2)
