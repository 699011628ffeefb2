from game.bots.players import Player
from game.storage.shelf import find_scenario
from game.ui.session import Seating


def people_in_round(people, number):
    state = find_scenario("reliquary").start.copy()
    state.round = number
    seating = Seating({"heroes": Player.HUMAN}, people)
    return [seating.person_playing(state, hero.id) for hero in state.standing("heroes")]


def test_one_person_needs_no_number():
    assert people_in_round(1, 1) == [None, None, None]


def test_people_keep_their_heroes():
    assert people_in_round(2, 1) == people_in_round(2, 2) == [1, 2, 1]


def test_with_more_people_than_heroes_everyone_gets_a_turn():
    assert (people_in_round(4, 1), people_in_round(4, 2)) == ([1, 2, 3], [4, 1, 2])
