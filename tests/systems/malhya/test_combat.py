"""MA-4, MA-5, MA-13 and MA-18: the round, and who acts next."""

from dataclasses import replace

from game.core.events import Fell
from game.core.figures import Status
from game.core.handling import EndTurn, Obstacle
from game.core.table import Refusal
from game.systems.malhya.battle import Hasten, Heal, Name, Topic, Wait
from game.systems.malhya.combat import act, open_combat
from game.systems.malhya.events import ActivationBegan, Hastened
from game.systems.system import Opening
from tests.support.boards import FOES, HEROES
from tests.support.tables import DEFAULT, scripted
from tests.systems.malhya.skirmish import GUARD, HERO, fighter, set_fighter, skirmish

END = EndTurn()


def apart(picture="A.#b", details=None, **initiatives):
    """Walls keep the sides apart, so that a round is nothing but its order."""
    sheets = {name: replace(HERO if name.isupper() else GUARD, initiative=n) for name, n in initiatives.items()}
    return skirmish(picture, sheets, **details or {})


def play_round(state, *script):
    table = scripted(state, *script)
    act(table)
    while not state.between_rounds:
        act(table)
    return table


def order(table):
    return "".join(event.figure for event in table.all(ActivationBegan))


def test_everyone_acts_once_from_the_highest_initiative_down():
    assert order(play_round(apart("A.#bc", A=4, b=2, c=5), Wait(), END)) == "cAb"


def test_a_hero_buys_just_enough_initiative_to_match_the_leader_and_acts_at_once():
    table = play_round(apart(A=2, b=5), Hasten("A"), END)
    assert (order(table), table.only(Hastened).points) == ("Ab", 3)
    assert fighter(table.requests[-1].state, "A").points == 4


def test_initiative_can_be_bought_before_any_activation():
    table = play_round(apart("A.#bc", A=1, b=6, c=3), Wait(), Hasten("A"), END)
    assert (order(table), table.only(Hastened).points) == ("bAc", 2)


def test_a_hero_can_overtake_another():
    assert order(play_round(apart("A.B", A=6, B=4), Hasten("B"), END, END)) == "BA"


def test_initiative_is_not_offered_to_a_hero_who_has_acted_or_cannot_pay():
    assert order(play_round(apart(A=6, b=5), END)) == "Ab"
    assert order(play_round(apart(A=1, b=9), END)) == "bA"


def test_a_price_that_is_too_high_is_shown():
    table = play_round(apart("A.B#c", A=1, B=8, c=9), Wait(), Wait(), END, END)
    assert table.requests[0].refused == {Hasten("A"): Refusal(Obstacle.TOO_DEAR, 8)}


def test_points_come_back_and_bought_initiative_goes_at_the_end_of_the_round():
    state = apart(A=2, b=5)
    play_round(state, Hasten("A"), END)
    assert (fighter(state, "A").points, fighter(state, "A").initiative) == (7, 2)
    assert order(play_round(state, Wait(), END)) == "bA"


def test_the_players_break_ties_and_by_default_a_hero_goes_first():
    assert order(play_round(apart(A=5, b=5), Name("b"), END)) == "bA"
    assert order(play_round(apart(A=5, b=5), DEFAULT, END)) == "Ab"


def test_the_players_also_break_ties_between_enemies():
    table = play_round(apart("A.#bc", A=9), END, Name("c"))
    assert (order(table), table.requests[-1].seat, table.requests[-1].why.topic) == ("Acb", HEROES, Topic.MINOR_TIE)


def first_question(state):
    table = scripted(state, DEFAULT)
    while not table.requests:
        act(table)
    return table.requests[0]


def test_of_tied_enemies_the_nearest_goes_first_by_default():
    assert first_question(apart("b....A..c", A=0, b=9, c=9)).default == Name("c")


def test_an_offer_made_just_before_a_blow_is_told_apart_so_that_the_others_can_be_silenced():
    assert first_question(skirmish("A.....b")).why.topic is Topic.INITIATIVE_UNDER_THREAT
    assert first_question(skirmish("A......b")).why.topic is Topic.INITIATIVE


def test_each_side_of_players_is_offered_initiative_in_turn():
    sheets = {"A": HERO, "B": replace(HERO, initiative=6), "c": HERO}
    table = play_round(skirmish("A.B#c.", sheets, scripted=()), Wait(), Hasten("c"), END, Wait(), END, END)
    assert (order(table), [request.seat for request in table.requests[:2]]) == ("cBA", [HEROES, FOES])


def test_a_stunned_hero_gets_back_half_its_points_once():
    state = apart(A=6)
    set_fighter(state, "A", stunned=True)
    assert [fighter(play_round(state, END).state, "A").points for _ in range(2)] == [3, 7]


def test_an_enemy_stays_stunned_from_round_to_round():
    state = apart(A=6)
    set_fighter(state, "b", stunned=True)
    assert fighter(play_round(state, END).state, "b").stunned


def test_after_an_ambush_the_heroes_act_first_for_one_round():
    state = apart(A=1, b=9)
    open_combat(scripted(state), Opening(HEROES))
    assert [order(play_round(state, END)) for _ in range(2)] == ["Ab", "bA"]


def test_a_reinforcement_acts_in_the_round_in_which_it_comes():
    state = apart(A=6, details={"changes": {"b": {"status": Status.WAITING, "arrival": 2}}})
    assert [order(play_round(state, END)) for _ in range(2)] == ["A", "Ab"]


def test_a_fallen_hero_has_no_turn_but_takes_it_once_raised():
    state = apart(".AB.", A=6, details={"changes": {"A": {"carrying": ("potion",)}}})
    set_fighter(state, "B", life=0)
    Fell("B").apply(state)
    assert order(play_round(state, END)) == "A"
    assert order(play_round(state, Heal("potion", "B"), END, END)) == "AB"
