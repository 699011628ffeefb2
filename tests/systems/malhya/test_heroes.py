"""MA-4, MA-8, MA-12, MA-16 and MA-17: what a hero can do with its points."""

import pytest

from game.core.events import Fell, Placed, Stepped
from game.core.geometry import Square
from game.core.handling import EndTurn, Force, GoTo, Leave, Obstacle, Swing, Use
from game.core.table import Refusal
from game.match import presenting
from game.systems.malhya.battle import Attack, Heal, Hindrance, Walk
from game.systems.malhya.heroes import actions, destinations, hero_acts
from game.text.translator import translator
from tests.support.tables import rolls, scripted
from tests.systems.malhya.skirmish import ARCHER, BLANK, NOVICE, fighter, set_fighter, skirmish

WITH_POTION = {"A": {"carrying": ("potion",)}}


def play(state, *script):
    table = scripted(state, *script)
    hero_acts(table, state.figures["A"])
    return table


def offered(state):
    return actions(state, state.figures["A"])


def fell(state, name):
    set_fighter(state, name, life=0)
    Fell(name).apply(state)


def test_a_step_costs_a_point_and_two_on_difficult_ground():
    state = skirmish("A.:.")
    play(state, Walk(), GoTo(Square(3, 0)))
    assert (state.figures["A"].square, fighter(state, "A").points) == ((3, 0), 3)


def test_a_hero_walks_no_further_than_its_points():
    state = skirmish("A....")
    set_fighter(state, "A", points=2)
    assert destinations(state, state.figures["A"]) == [(1, 0), (2, 0)]


def test_allies_are_crossed_the_fallen_are_walked_on_and_enemies_block():
    state = skirmish("ABc.d.")
    fell(state, "c")
    assert destinations(state, state.figures["A"]) == [(2, 0), (3, 0)]


def test_a_hero_walks_away_from_an_enemy_freely():
    table = play(skirmish("bA."), Walk(), GoTo(Square(2, 0)))
    assert (len(table.all(Stepped)), fighter(table.state, "A").points) == (1, 6)


def test_a_hero_hemmed_in_is_told_so():
    assert offered(skirmish("Ab"))[Walk()] == Refusal(Obstacle.NO_ROOM)


@pytest.mark.parametrize(
    ("option", "cost"), [(Swing("door 1"), 1), (Force("door 2"), 2), (Use("chest 1"), 2), (Use("lever 1"), 2)]
)
def test_what_objects_cost_with_no_die_rolled(option, cost):
    state = skirmish("+A+|$.!", changes={"door 2": {"locked": True}})
    play(state, option)
    assert fighter(state, "A").points == 7 - cost


def test_a_hero_attacks_as_often_as_its_points_allow():
    state = skirmish("Ab")
    for _ in range(2):
        play(state, Attack("b", 0), rolls(BLANK, BLANK), rolls(BLANK))
    assert offered(state)[Attack("b", 0)] == Refusal(Obstacle.TOO_DEAR, 3)


def test_a_novice_has_only_the_first_row():
    assert [offered(skirmish("Ab", {"A": NOVICE}))[Attack("b", row)] for row in range(3)] == [
        None,
        Refusal(Hindrance.LACKS_TRAIT, 4, "dexterity"),
        Refusal(Hindrance.LACKS_TRAIT, 6, "knowledge"),
    ]


@pytest.mark.parametrize(("picture", "reaches"), [("A.|.b", True), ("A.b", False), ("A#|#b", False)])
def test_a_sword_needs_contact(picture, reaches):
    assert offered(skirmish(picture))[Attack("b", 0)] == (None if reaches else Refusal(Hindrance.OUT_OF_REACH))


@pytest.mark.parametrize(
    ("picture", "refusal"),
    [
        ("A..b", None),
        ("A.Bb", None),
        ("A...b", Refusal(Hindrance.OUT_OF_RANGE, 3)),
        ("A+.b", Refusal(Hindrance.OUT_OF_SIGHT)),
        ("cA.b", Refusal(Hindrance.ENGAGED)),
    ],
)
def test_a_bow_needs_range_sight_and_no_enemy_in_contact(picture, refusal):
    assert offered(skirmish(picture, {"A": ARCHER}))[Attack("b", 0)] == refusal


def test_ending_the_turn_keeps_the_points_left():
    state = skirmish("A.")
    play(state, EndTurn())
    assert (fighter(state, "A").acted, fighter(state, "A").points) == (True, 7)


def test_a_hero_with_nothing_to_do_is_not_asked():
    state = skirmish("A.")
    set_fighter(state, "A", points=0)
    assert fighter(play(state).state, "A").acted


def test_leaving_is_free_and_ends_the_activation():
    state = skirmish("Ab", under={"A": ">"})
    set_fighter(state, "A", points=0)
    play(state, Leave())
    assert (state.figures["A"].standing, fighter(state, "A").acted) == (False, True)


def test_a_potion_costs_two_points_is_used_up_and_heals_no_more_than_was_lost():
    state = skirmish("A.", changes={"A": {"carrying": ("potion", "potion")}})
    set_fighter(state, "A", life=7)
    play(state, Heal("potion", "A"))
    assert (fighter(state, "A").life, fighter(state, "A").points, state.figures["A"].carrying) == (8, 5, ("potion",))


def test_a_potion_is_for_the_hurt_of_one_s_own_side_in_contact():
    state = skirmish("cAB.D", changes=WITH_POTION)
    for name in "cBD":
        set_fighter(state, name, life=1)
    cures = {option.patient: refusal for option, refusal in offered(state).items() if isinstance(option, Heal)}
    assert cures == {"A": Refusal(Hindrance.UNHURT, subject="A"), "B": None}


def test_a_potion_raises_a_fallen_hero():
    state = skirmish("AB", changes=WITH_POTION)
    fell(state, "B")
    play(state, Heal("potion", "B"))
    assert (state.figures["B"].standing, state.figures["B"].square, fighter(state, "B").life) == (True, (1, 0), 4)


def test_a_hero_gets_up_beside_whoever_stands_over_it():
    state = skirmish("AB.c", changes=WITH_POTION)
    fell(state, "B")
    Placed("c", Square(1, 0)).apply(state)
    play(state, Heal("potion", "B"))
    assert state.figures["B"].square == (2, 0)


def test_a_hero_with_no_room_to_get_up_stays_down():
    state = skirmish("AB#c", changes=WITH_POTION)
    fell(state, "B")
    Placed("c", Square(1, 0)).apply(state)
    assert offered(state)[Heal("potion", "B")] == Refusal(Obstacle.NO_ROOM)


def clicks_on(state, square):
    (request,) = play(state.copy(), EndTurn()).requests
    deeds = (tool.aim(square) for tool in presenting.menu(request, peek=None).tools)
    return {deed.answers for deed in deeds if deed}


def test_a_walk_says_when_it_stops_short_of_what_was_chosen():
    (request,) = play(skirmish("A...........b"), EndTurn()).requests
    walk = presenting.menu(request, peek=None).tools[0]
    hints = [translator("en")(walk.aim(Square(x, 0)).hint).split(" (")[0] for x in (2, 11, 12)]
    assert hints == ["Go there", "Get closer", "Get closer"]


def test_each_kind_of_potion_has_its_tool():
    state = skirmish("A.", changes={"A": {"carrying": ("potion", "elixir")}})
    set_fighter(state, "A", life=1)
    assert clicks_on(state, Square(0, 0)) >= {(Heal("potion", "A"),), (Heal("elixir", "A"),)}


def test_a_potion_aimed_at_a_shared_square_goes_to_the_fallen_hero():
    state = skirmish("AB.", changes=WITH_POTION)
    fell(state, "B")
    Placed("A", Square(1, 0)).apply(state)
    assert (Heal("potion", "B"),) in clicks_on(state, Square(1, 0))
