"""Fog, and what the intruders know (I-13 to I-15, I-17, I-28)."""

import pytest

from game.core.events import DoorMoved, Stepped
from game.core.geometry import Square
from game.core.handling import Swing
from game.stealth.events import Halted, HeldBack
from game.stealth.fog import SIGHT, as_known, known_guards
from game.stealth.heist import Heist, Mood
from game.stealth.options import Ambush, Join, Peek, TakeDown
from game.stealth.presenter import PRESENTER
from game.view.cues import Show, Sound
from tests.stealth.heists import (
    OFF_BOARD,
    SNEAK,
    S,
    W,
    at,
    do,
    end_turn,
    guard,
    heist,
    offered,
    points,
    targets,
    throw,
    to,
)


def known(state):
    return "".join(figure.id for figure in known_guards(state))


def shown(state):
    return "".join(piece.id for piece in PRESENTER.stage(state).pieces)


def test_a_room_is_dark_until_seen_and_then_stays_on_the_map():
    state = heist("A+..", fog=True)
    assert (3, 0) not in PRESENTER.stage(state).fog.explored
    do(state, "A", Swing("door 1"))
    do(state, "A", Swing("door 1"))
    fog = PRESENTER.stage(state).fog
    assert (3, 0) in fog.explored - fog.in_sight


def test_a_guard_out_of_sight_is_only_footsteps_within_six():
    state = heist("A+....ab", fog=True)
    assert (shown(state), PRESENTER.stage(state).fog.footsteps) == ("A", ((6, 0),))
    assert [turn.figure for turn in PRESENTER.track(state).turns] == ["A"]


def test_what_one_intruder_sees_all_know():
    assert known(heist("A#B.a", fog=True)) == "a"


def test_intruders_see_as_far_as_the_keenest_guard_notices():
    state = heist("A" + "." * (SIGHT - 1) + "ab", fog=True, facing={"a": W}, traits={"a": {"sight": 14}})
    assert (known(state), guard(state, "a").mood) == ("a", Mood.SUSPICIOUS)


def test_without_fog_all_is_known_and_there_is_nothing_to_peek_at():
    state = heist("A+.a")
    assert (shown(state), PRESENTER.stage(state).fog) == ("Aa", None)
    assert Peek("door 1") not in offered(state, "A")


def test_the_alarm_lifts_the_fog():
    state = heist("A+.a", fog=True)
    do(state, "A", Ambush())
    assert (shown(state), PRESENTER.stage(state).fog) == ("Aa", None)


def test_a_peek_costs_a_point_shows_the_room_unseen_and_lasts_until_a_move():
    state = heist(".A+.a", fog=True, facing={"a": W})
    do(state, "A", Peek("door 1"))
    assert (known(state), points(state, "A"), guard(state, "a").mood) == ("a", 5, Mood.CALM)
    end_turn(state)
    assert known(state) == "a"
    do(state, "A", SNEAK, to(0, 0))
    assert known(state) == ""


def test_a_move_keeps_to_explored_squares():
    assert targets(heist("A..\n##.\n...", fog=True), "A", SNEAK) == {(1, 0), (2, 0)}


def round_a_corner(picture, **more):
    """All is explored, but the guard is out of sight."""
    state = heist(picture, fog=True, **more)
    state.part(Heist).explored = state.setup.board.passable
    return state


def test_the_squares_on_offer_do_not_give_an_unseen_guard_away():
    state = round_a_corner("A...\n###.\n###a\n###.", facing={"a": S})
    assert {(3, 2), (3, 3)} <= targets(state, "A", SNEAK)


def test_an_intruder_stops_on_sighting_a_guard_in_its_way():
    state = round_a_corner("A...\n###.\n###a\n###.", facing={"a": S})
    assert do(state, "A", SNEAK, to(3, 3)).all(Halted)
    assert (at(state, "A"), points(state, "A")) == ((3, 0), 3)


def test_it_walks_on_if_the_guard_is_no_threat_but_those_who_follow_wait():
    state = round_a_corner("BA..\n###.\n###.\n###.\n###a", facing={"a": S})
    assert do(state, "A", Join("B"), SNEAK, to(3, 1)).all(Halted | HeldBack) == [HeldBack(("B",))]
    assert (at(state, "A"), at(state, "B")) == ((3, 1), (0, 0))


def test_an_alerted_guard_gives_itself_away():
    state = heist("b..a\n###A", fog=True, under={"A": ","})
    assert known(state) == "a"
    do(state, "A", TakeDown("A", "a"))
    assert "b" in shown(state)


def test_the_known_state_is_the_same_wherever_unseen_guards_are():
    near, far = (heist(picture, fog=True) for picture in ("A+......a.", "A+.......a"))
    assert (as_known(near).figures, as_known(near).parts) == (as_known(far).figures, as_known(far).parts)
    assert PRESENTER.stage(near) == PRESENTER.stage(far)


def test_the_known_state_hides_where_a_patrol_will_come_in():
    near, far = (heist(picture, fog=True, changes={"a": OFF_BOARD}) for picture in ("A.a.", "A..a"))
    assert (as_known(near).figures, as_known(near).parts) == (as_known(far).figures, as_known(far).parts)


def door_shown(state):
    return PRESENTER.stage(state).props[0].sprite.split("_")[-1]


@pytest.mark.parametrize(("intruder", "noticed"), [("A.......", False), ("...A....", True)])
def test_a_door_out_of_sight_is_known_to_move_only_within_earshot(intruder, noticed):
    state = round_a_corner(f"{intruder}.\n########.\n...a...+.", patrols={"a": [(8, 2)]})
    moved = end_turn(state).only(DoorMoved)
    assert state.fixtures["door 1"].open
    assert door_shown(state) == ("open" if noticed else "closed")
    assert any(isinstance(cue, Sound) for cue in PRESENTER.narrate(moved, state)) == noticed
    do(state, "A", SNEAK, to(4, 0))
    assert door_shown(state) == "open"


def test_the_known_state_hides_what_chests_hold():
    assert as_known(heist("A$", changes={"chest 1": {"contents": ("gem",)}})).fixtures["chest 1"].contents == ()


def test_nothing_is_told_of_a_guard_in_the_dark():
    state = heist("A+.a+.", fog=True)
    hearing = throw(heist("A.+a", fog=True), "A", 1, 0)
    assert PRESENTER.narrate(hearing.events[-1], hearing.state) == []
    for event in Stepped("a", Square(2, 0)), DoorMoved("a", "door 2", open=True):
        assert all(isinstance(cue, Show) for cue in PRESENTER.narrate(event, state))
