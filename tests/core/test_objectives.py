"""B-11, and B-16 to B-18."""

import pytest

from game.core.events import Fell, Left, Placed, Took
from game.core.figures import Status
from game.core.geometry import Square
from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal, Survive, conceded_by, outcome, progress
from game.core.rounds import begin_round, end_round
from game.core.setup import Item, Weight
from game.core.state import Ending, Outcome
from game.core.words import Words
from tests.support.boards import FOES, HEROES, drawn
from tests.support.tables import scripted

WON = Outcome(HEROES, Ending.OBJECTIVES)
LOST = Outcome(FOES, Ending.NOBODY_LEFT)
WITH_RELIC = {"A": {"carrying": ("relic",)}}


def aiming(*goals, picture="ABcd", foes=(), **details):
    return drawn(picture, objectives={HEROES: goals, FOES: foes}, **details)


def after(state, *events):
    for event in events:
        event.apply(state)
    return outcome(state)


def after_a_round(state):
    table = scripted(state)
    begin_round(table)
    end_round(table)
    return outcome(state)


def test_defeat_all_is_won_when_the_last_enemy_falls():
    state = aiming(DefeatAll())
    assert after(state, Fell("c")) is None
    assert after(state, Fell("d")) == WON


def test_defeat_all_waits_for_reinforcements_but_not_for_a_patrol_that_was_never_called():
    assert after(aiming(DefeatAll(), changes={"d": {"status": Status.WAITING, "arrival": 3}}), Fell("c")) is None
    assert after(aiming(DefeatAll(), changes={"d": {"status": Status.WAITING}}), Fell("c")) == WON


def test_defeat_one_needs_only_that_figure():
    assert after(aiming(Defeat("d")), Fell("c")) is None
    assert after(aiming(Defeat("d")), Fell("d")) == WON


@pytest.mark.parametrize("last", [Left("B"), Fell("B")])
def test_a_theft_is_won_once_the_prize_and_every_standing_hero_are_out(last):
    state = aiming(Steal("relic"), foes=[DefeatAll()], changes=WITH_RELIC)
    assert after(state, Left("A")) is None
    assert after(state, last) == WON


def test_a_theft_fails_if_the_carrier_falls_last():
    assert after(aiming(Steal("relic"), changes=WITH_RELIC), Left("B"), Fell("A")) == LOST


def test_a_prize_that_has_yet_to_come_onto_the_board_is_not_stolen():
    courier = {"A": {"carrying": ("relic",), "status": Status.WAITING, "arrival": 2}}
    assert after(aiming(Steal("relic"), changes=courier), Fell("B")) is None


def test_a_zone_counts_each_round_that_ends_with_one_side_alone_in_it():
    state = aiming(Hold("hall", 2), picture="A..c", zones={"hall": frozenset({Square(0, 0), Square(1, 0)})})
    assert after_a_round(state) is None
    after(state, Placed("c", Square(1, 0)))
    assert after_a_round(state) is None
    after(state, Fell("c"))
    assert after_a_round(state) == WON


def test_surviving_needs_one_figure_standing_when_the_last_round_ends():
    state = aiming(Survive(2))
    after(state, Fell("A"))
    assert [after_a_round(state), after_a_round(state)] == [None, WON]
    assert after(state, Fell("B")) == LOST


def test_plunder_counts_treasures_wherever_they_are_and_nothing_else():
    items = {"gold": Item(Words(), treasure=True), "rope": Item(Words())}
    changes = {"chest 1": {"contents": ("gold", "rope")}, "c": {"carrying": ("gold",)}}
    state = aiming(Plunder(), picture="A$c", items=items, changes=changes)
    after(state, Took("A", "chest 1", ("gold", "rope"), surprise=True))
    assert progress(state, HEROES, Plunder()) == (1, 2)


def test_every_required_objective_must_be_met():
    state = aiming(Defeat("c"), Defeat("d"))
    assert [after(state, Fell("c")), after(state, Fell("d"))] == [None, WON]


def test_a_decisive_objective_wins_by_itself():
    assert after(aiming(Steal("relic"), Defeat("d", weight=Weight.DECISIVE)), Fell("d")) == WON


def test_an_optional_objective_neither_wins_nor_is_needed():
    assert after(aiming(Defeat("d", weight=Weight.OPTIONAL)), Fell("d")) is None
    assert after(aiming(Defeat("c"), Defeat("d", weight=Weight.OPTIONAL)), Fell("c")) == WON


def test_two_sides_that_win_at_once_draw():
    assert after_a_round(aiming(Survive(1), foes=[Survive(1)])) == Outcome(None, Ending.OBJECTIVES)


def test_the_game_ends_when_no_player_has_a_figure_left():
    assert after(aiming(), Fell("A"), Left("B")) == LOST
    assert after(aiming(), *map(Fell, "ABcd")) == Outcome(None, Ending.NOBODY_LEFT)


def test_a_side_that_came_only_to_fight_wins_when_its_last_enemy_flees():
    state = aiming(DefeatAll(), foes=[DefeatAll()], scripted=())
    assert after(state, Fell("c"), Left("d")) == Outcome(HEROES, Ending.NOBODY_LEFT)


def test_thieves_alone_on_the_board_must_still_steal():
    assert after(aiming(Steal("relic")), Fell("c"), Fell("d")) is None


@pytest.mark.parametrize("winner", [FOES, None])
def test_the_round_limit_ends_the_game_as_the_scenario_says(winner):
    state = aiming(round_limit=2, winner_at_limit=winner)
    assert [after_a_round(state), after_a_round(state)] == [None, Outcome(winner, Ending.ROUND_LIMIT)]


def test_an_objective_met_as_time_runs_out_still_wins():
    assert after_a_round(aiming(Survive(1), round_limit=1, winner_at_limit=FOES)) == WON


def test_conceding_gives_the_game_to_the_other_side_if_there_is_just_one():
    assert conceded_by(aiming(), HEROES) == Outcome(FOES, Ending.CONCEDED)
    assert conceded_by(drawn("Abc", side_of={"c": "wolves"}), HEROES) == Outcome(None, Ending.CONCEDED)
