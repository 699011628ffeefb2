"""MA-7 and MA-15, and the enemy's half of MA-6."""

from dataclasses import replace

import pytest

from game.core.events import Fell
from game.systems.malhya.battle import Name, Topic
from game.systems.malhya.enemies import enemy_acts
from game.systems.malhya.events import AttackLost, Declared
from tests.support.boards import HEROES
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.malhya.skirmish import BLANK, CROSSBOWMAN, NOVICE, fighter, set_fighter, skirmish

BLOW = rolls(BLANK, BLANK), rolls(BLANK, BLANK)
SHOT = rolls(BLANK, BLANK), rolls(BLANK)


def hunt(picture, shoots=False, **details):
    """The heroes are novices, who have no defence to choose."""
    sheets = {letter: NOVICE for letter in picture if letter.isupper()}
    return skirmish(picture, sheets | ({"e": CROSSBOWMAN} if shoots else {}), **details)


def turn(state, *script):
    """Where the enemy `e` ends its activation, and whom it attacked."""
    table = scripted(state, *script)
    enemy_acts(table, state.figures["e"])
    assert fighter(state, "e").acted
    return state.figures["e"].square, next((event.defender for event in table.all(Declared)), None)


def test_an_enemy_walks_up_to_the_hero_and_attacks():
    assert turn(hunt("e.....A"), *BLOW) == ((5, 0), "A")


def test_it_walks_no_further_than_its_move():
    assert turn(hunt("e......A")) == ((5, 0), None)
    assert turn(hunt("e:::...A")) == ((2, 0), None)


def test_it_stays_put_when_it_can_already_attack():
    assert turn(hunt("e.|.A"), *BLOW) == ((0, 0), "A")


def test_nearest_is_by_walking_distance():
    state = hunt(
        """
        A # e . . B
        . # . # # #
        . . . # # #
        """
    )
    assert turn(state, *BLOW) == ((4, 0), "B")


def test_it_ignores_the_fallen():
    state = hunt("eA.B")
    Fell("A").apply(state)
    assert turn(state, *BLOW) == ((2, 0), "B")


@pytest.mark.parametrize(("choice", "expected"), [("A", ((1, 0), "A")), ("B", ((3, 0), "B"))])
def test_the_players_choose_between_heroes_equally_near(choice, expected):
    assert turn(hunt("A.e.B"), Name(choice), *BLOW) == expected


def test_by_default_the_hero_with_most_life_takes_the_blow():
    state = hunt("A.e.B")
    set_fighter(state, "A", life=7)
    assert turn(state, DEFAULT, *BLOW)[1] == "B"


def test_a_tie_with_no_blow_at_stake_is_a_question_of_its_own():
    table = scripted(hunt("A......e......B"), DEFAULT)
    enemy_acts(table, table.state.figures["e"])
    assert [(request.seat, request.why.topic) for request in table.requests] == [(HEROES, Topic.DISTANT_TARGET)]


@pytest.mark.parametrize("nearest", ["A#", "A~", "Af"])
def test_with_no_way_to_the_nearest_hero_it_takes_the_next(nearest):
    assert turn(hunt(f"{nearest}e...B"), *BLOW) == ((5, 0), "B")


def test_with_no_way_to_anyone_it_stays():
    assert turn(hunt("e..#A")) == ((0, 0), None)


def test_with_every_place_round_the_heroes_taken_it_still_closes_in():
    assert turn(hunt("e...fA")) == ((3, 0), None)
    assert turn(hunt("e........fA")) == ((5, 0), None)


def test_it_crosses_its_allies_but_does_not_stop_on_one():
    assert turn(hunt("ef.A"), *BLOW) == ((2, 0), "A")
    assert turn(hunt("e....f.A")) == ((4, 0), None)


@pytest.mark.parametrize("locked", [False, True])
def test_it_opens_any_door_for_one_square_of_its_move(locked):
    state = hunt("e+....A", changes={"door 1": {"locked": locked}})
    assert turn(state) == ((4, 0), None)
    assert not state.ground.closed


def test_a_door_that_it_cannot_afford_to_enter_stays_shut():
    state = hunt("e....+.A")
    assert turn(state) == ((4, 0), None)
    assert state.ground.closed


def test_a_large_enemy_attacks_from_any_of_its_squares():
    assert turn(hunt("ee....|ee...A"), *BLOW) == ((3, 0), "A")


def test_a_shooter_stops_on_the_first_square_in_range():
    assert turn(hunt("e.....A", shoots=True), *SHOT) == ((3, 0), "A")


def test_a_shooter_walks_until_it_sees():
    assert turn(hunt("e+.A", shoots=True), *SHOT) == ((1, 0), "A")


def test_a_shooter_needs_no_path():
    assert turn(hunt("e~~A", shoots=True), *SHOT) == ((0, 0), "A")


def test_an_engaged_shooter_steps_back_first_and_cannot_shoot_if_cornered():
    assert turn(hunt("..eA", shoots=True), *SHOT) == ((1, 0), "A")
    assert turn(hunt("eA", shoots=True)) == ((0, 0), None)


def test_a_stunned_enemy_walks_but_loses_its_next_attack_whenever_that_is():
    state = hunt("e.......A")
    set_fighter(state, "e", stunned=True)
    assert turn(state) == ((5, 0), None)
    table = scripted(state)
    enemy_acts(table, state.figures["e"])
    assert table.all(AttackLost) == [AttackLost("e")]
    assert turn(state, *BLOW) == ((7, 0), "A")


def test_nobody_is_asked_to_break_a_tie_between_scripted_targets():
    ally = replace(NOVICE, action_points=0)
    state = skirmish("f.e.g", {"f": ally, "g": ally}, side_of={"e": "wolves"}, scripted=("foes", "wolves"))
    assert turn(state, *BLOW)[1] == "f"
