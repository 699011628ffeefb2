"""The clock and the ward (I-10, I-20, I-23)."""

from game.core.geometry import Square
from game.core.handling import Use
from game.stealth.heist import Alert, Cause, Heist, Threshold
from game.stealth.options import TakeDown
from tests.stealth.heists import OFF_BOARD, alarm, at, do, end_turn, heist, torch_on

WARDED = {"contents": ("relic",), "warded": True, "lever": "lever 1"}
TAKE, PULL = Use("pedestal 1"), Use("lever 1")


def test_the_clock_gains_one_a_round_and_one_a_takedown():
    state = heist("Aa")
    end_turn(state)
    do(state, "A", TakeDown("A", "a"))
    assert state.part(Heist).clock == 2


def test_the_clock_rings_the_alarm_at_its_value_and_not_before():
    state = heist("A#a", clock=[Threshold(2, alarm=True)])
    assert [end_turn(state) and alarm(state) for _ in range(2)] == [None, Alert(Cause.CLOCK)]


def test_a_takedown_can_reach_a_threshold_in_mid_turn():
    state = heist("Aa", clock=[Threshold(1, alarm=True)])
    do(state, "A", TakeDown("A", "a"))
    assert alarm(state) == Alert(Cause.CLOCK)


def test_a_new_patrol_appears_and_first_walks_in_the_next_guards_turn():
    state = heist("a.....#A", changes={"a": OFF_BOARD}, patrols={"a": [(5, 0)]}, clock=[Threshold(1, patrols=("a",))])
    assert [end_turn(state) and (state.figures["a"].standing, at(state, "a").x) for _ in range(2)] == [
        (True, 0),
        (True, 4),
    ]


def test_a_new_patrol_whose_square_is_taken_appears_next_to_it():
    state = heist(".ab#A", changes={"a": OFF_BOARD | {"square": Square(2, 0)}}, clock=[Threshold(1, patrols=("a",))])
    end_turn(state)
    assert at(state, "a") == (1, 0)


def test_a_torch_drives_shadows_away_but_furniture_still_hides():
    for place, expected in (",", Alert(Cause.SAW_INTRUDER, "a", "A")), ("&", None):
        state = heist("a.A", under={"A": place}, clock=[torch_on((2, 0))])
        end_turn(state)
        assert alarm(state) == expected


def test_thresholds_of_one_value_all_happen():
    state = heist("A", clock=[torch_on(), torch_on(), torch_on(at=2)])
    end_turn(state)
    assert (len(state.part(Heist).torches), len(state.part(Heist).thresholds)) == (2, 1)


def test_a_ward_rings_at_the_third_end_of_a_round():
    state = heist("!A*", changes={"pedestal 1": WARDED})
    do(state, "A", TAKE)
    assert [end_turn(state) and alarm(state) for _ in range(3)] == [None, None, Alert(Cause.WARD)]


def test_its_lever_lifts_the_ward_only_if_pulled_first():
    for order, countdown in ((PULL, TAKE), None), ((TAKE, PULL), 3):
        state = heist("!A*", changes={"pedestal 1": WARDED})
        for action in order:
            do(state, "A", action)
        assert state.part(Heist).ward == countdown


def test_neither_a_takedown_nor_a_second_ward_changes_the_countdown():
    state = heist("*Aa\n*!.", changes={"pedestal 1": WARDED, "pedestal 2": WARDED})
    do(state, "A", TAKE)
    end_turn(state)
    do(state, "A", TakeDown("A", "a"))
    do(state, "A", Use("pedestal 2"))
    assert state.part(Heist).ward == 2
