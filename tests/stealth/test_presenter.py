"""What the screen says before an action, and round the board (I-3, I-7, I-10, I-11)."""

import pytest

from game.core.geometry import Square
from game.core.handling import Force, Swing, Use
from game.core.state import amend
from game.stealth.heist import Heist, Threshold
from game.stealth.options import Gait, Move, TakeDown
from game.stealth.presenter import PRESENTER, menus, previews
from game.stealth.routes import Manner
from game.text.translator import translator
from game.view import legend
from game.view.stage import Area, AreaStyle, Route, Tag
from tests.stealth.heists import BODY, E, S, W, do, end_turn, heist, question, to, torch_on

english = translator("en")
WARDED = {"warded": True}


def moving(state, x, y, gait=Gait.SNEAK):
    return previews.move(state, [state.figures["A"]], Manner(gait), Square(x, y))


def menu_of(state):
    return menus.menu(question(state), lambda *answers: question(state, *answers), ())


def marks(shown, kind):
    return [mark for mark in shown.marks if isinstance(mark, kind)]


def labels(deed):
    return {(tag.square.x, english(tag.text)) for tag in marks(deed, Tag)}


def countdowns(state):
    return [english(line.text) for line in PRESENTER.countdowns(state)]


def test_a_path_is_drawn_as_far_as_the_square_on_which_it_is_noticed():
    deed = moving(heist("A........a", facing={"a": W}), 5, 0)
    assert marks(deed, Route)[0].squares[-1] == (2, 0)
    assert labels(deed) == {(2, "Noticed"), (2, "2 points"), (9, "Comes to look")}


def test_past_a_suspicious_guard_it_shows_where_it_is_noticed_and_where_seen():
    assert labels(moving(heist("A......a", facing={"a": W}), 5, 0)) >= {(1, "Noticed"), (2, "Seen!")}


def test_a_move_says_when_it_stops_short_of_the_square_that_was_chosen():
    sneak = menu_of(heist("A..........")).tools[0]
    assert english(sneak.aim(Square(6, 0)).hint) == "Go there (6 points)."
    assert english(sneak.aim(Square(9, 0)).hint) == "Get closer, unseen (6 points)."


def test_an_approach_stops_before_a_guards_sight_however_much_lies_beyond_it():
    state = heist("\n".join(row.ljust(26, ".") for row in ("......a", "", "", "A")), facing={"a": S})
    amend(state.part(Heist).intruders, "A", points=20)
    deed = menu_of(state).tools[0].aim(Square(25, 0))
    assert english(deed.hint).startswith("Get closer")
    assert not {"Noticed", "Seen!"} & {text for _, text in labels(deed)}


def test_an_approach_that_cannot_be_unseen_says_so():
    deed = menu_of(heist("A.......a", facing={"a": W})).tools[0].aim(Square(8, 0))
    assert (deed.possible, english(deed.hint).split(".")[0]) == (False, "A guard would spot you on the way")


def test_a_group_is_told_which_of_them_can_open_a_door():
    state = heist("A.B+.")
    sneak = menus.menu(question(state), lambda *answers: question(state, *answers), ("A", "B")).tools[0]
    assert english(sneak.aim(Square(3, 0)).hint).startswith("Another hero is next to it")


def test_the_first_round_asks_twice_before_it_ends_without_one_of_the_heroes():
    state = heist("A...\nB...")
    assert not menu_of(state).main.confirms
    do(state, "A", Move(Gait.SNEAK), to(1, 0))
    assert menu_of(state).main.confirms
    assert english(menu_of(state).main.slot.hint) == "Still to play: B."
    end_turn(state)
    do(state, "A", Move(Gait.SNEAK), to(2, 0))
    assert not menu_of(state).main.confirms


def test_the_chance_of_being_heard_shows_before_a_run():
    forecast = moving(heist("A........a"), 1, 0, Gait.RUN).forecast
    assert (forecast.lethal, english(forecast.summary)) == (8, "Heard: 3%")


def test_a_guard_that_will_see_the_intruder_is_not_counted_as_a_listener():
    state = heist("A+.a", facing={"a": W}, changes={"door 1": {"locked": True}})
    assert previews.handling(state, state.figures["A"], Force("door 1")).forecast.lethal is None


@pytest.mark.parametrize(("picture", "under"), [("A+.a", {}), ("zA+.a", {"A": ","})])
def test_a_door_warns_of_a_guard_who_would_see_an_intruder_or_a_body(picture, under):
    state = heist(picture, facing={"a": W}, under=under, changes={"z": BODY} if under else {})
    assert "A guard is looking this way!" in english(previews.handling(state, state.figures["A"], Swing("door 1")).hint)


def test_a_takedown_warns_of_a_witness():
    deed = previews.takedown(heist("b.a\n##A", under={"A": ","}), TakeDown("A", "a"))
    assert "Another guard will see the body!" in english(deed.hint)


def test_a_second_ward_announces_the_countdown_that_is_running():
    state = heist("*A*", changes={"pedestal 1": WARDED, "pedestal 2": WARDED})
    do(state, "A", Use("pedestal 1"))
    end_turn(state)
    assert "in 2 rounds" in english(previews.handling(state, state.figures["A"], Use("pedestal 2")).hint)
    assert countdowns(state) == ["Ward: alarm in 2 rounds"]


@pytest.mark.parametrize(("picture", "has_lever"), [("A*", False), ("A*!", True)])
def test_a_ward_speaks_of_a_lever_only_if_there_is_one(picture, has_lever):
    state = heist(picture, changes={"pedestal 1": WARDED})
    told = " ".join(map(english, legend.of_fixture(state, state.fixtures["pedestal 1"])))
    assert "Warded" in told
    assert ("lever" in told) == has_lever


def test_the_next_threshold_is_always_shown():
    state = heist("A", clock=[torch_on(), Threshold(5, alarm=True)])
    assert countdowns(state) == ["Clock 0/1: a torch is lit"]
    end_turn(state)
    assert countdowns(state) == ["Clock 1/5: the alarm"]


def test_both_zones_are_drawn():
    areas = {area.style: area.squares for area in marks(PRESENTER.stage(heist("A#a.......")), Area)}
    assert areas[AreaStyle.WATCHED] == {(x, 0) for x in range(3, 8)}
    assert areas[AreaStyle.NOTICED] == {(8, 0), (9, 0)}


def test_each_guards_next_route_and_facing_are_drawn():
    stage = PRESENTER.stage(heist("a..#b#A", patrols={"a": [(2, 0)]}, turns={"b": (E, S)}))
    assert [([square.x for square in route.squares], route.facing) for route in marks(stage, Route)] == [
        ([0, 1, 2, 1, 0], W),
        ([4], S),
    ]


def test_an_empty_pedestal_in_the_dark_has_no_signpost():
    assert not marks(PRESENTER.stage(heist("A+*", fog=True)), Tag)
