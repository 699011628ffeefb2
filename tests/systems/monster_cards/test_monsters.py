from dataclasses import replace

import pytest

from game.core.events import DoorMoved, Fell
from game.core.geometry import Square
from game.systems.monster_cards.attack_events import Breathed, Struck
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.events import Considered, HeldOff, MonsterDrew, Reshuffled, Targeted
from game.systems.monster_cards.options import Name, Topic
from game.systems.monster_cards.planning import plan
from game.systems.monster_cards.reasons import Bar, Scope
from game.systems.monster_cards.sheet import Criterion, Targeting
from tests.support.tables import DEFAULT
from tests.systems.monster_cards.lair import (
    ARCHER,
    HERO,
    HIT,
    MISS,
    SKELETON,
    change,
    fighter,
    lair,
    monster_does,
    reasons,
    wants,
)

WEAKEST = wants(Criterion.LOWEST_LIFE)


def planned(state, card=WEAKEST):
    return plan(state, state.figures["a"], card)


@pytest.mark.parametrize(
    ("criterion", "fields"),
    [
        (Criterion.LOWEST_LIFE, {"life": 5}),
        (Criterion.HIGHEST_LIFE, {"life": 7}),
        (Criterion.LOWEST_DEFENCE, {"shield": 0}),
        (Criterion.MOST_CARDS, {"hand": (0,)}),
    ],
)
def test_a_card_reads_the_heroes_as_they_now_are(criterion, fields):
    state = change(change(lair("A.a.B"), "A", shield=1), "B", **fields)
    assert reasons(planned(state, wants(criterion)).siftings[0]) == {"A": criterion, "B": None}


@pytest.mark.parametrize(("criterion", "hero"), [(Criterion.NEAREST, "A"), (Criterion.FARTHEST, "B")])
def test_distance_is_counted_through_walls(criterion, hero):
    assert planned(lair("A#a..B", a=ARCHER), wants(criterion)).siftings[0].kept == (hero,)


@pytest.mark.parametrize(("hurt_by", "kept"), [(("C", "B", "A"), ("B",)), (("C",), ("A", "B"))])
def test_the_last_to_hurt_is_sought_among_those_in_reach(hurt_by, kept):
    state = change(lair("A.a.B#C"), "a", hurt_by=hurt_by)
    assert planned(state, wants(Criterion.LAST_TO_HURT)).siftings[0].kept == kept


def test_a_second_criterion_only_settles_a_tie():
    state, card = lair("A.a..B"), wants(Criterion.LOWEST_LIFE, Criterion.NEAREST)
    assert reasons(planned(state, card).siftings[0]) == {"A": None, "B": Criterion.NEAREST}
    (sifting,) = planned(change(state, "B", life=1), card).siftings
    assert (sifting.kept, sifting.criteria) == (("B",), (Criterion.LOWEST_LIFE,))


def test_a_card_changes_speed_attack_and_range():
    table = monster_does(lair("a.....A", wants(Criterion.NEAREST, speed=1, attack=-3)), MISS)
    assert table.only(Struck).blow.attack == 1
    assert planned(lair("a~~~~~A", a=ARCHER), wants(Criterion.NEAREST, range=1)).courses[0].attacks
    assert not planned(lair("a~A"), wants(Criterion.NEAREST, range=3)).courses[0].attacks


def test_a_melee_monster_in_contact_does_not_move():
    assert monster_does(lair("..\naA"), MISS).only(Targeted).path == ()


def test_a_melee_monster_that_reaches_nobody_only_moves_towards_the_hero_of_its_card():
    state = change(lair("A......a.........B"), "B", life=1)
    table = monster_does(state)
    assert [event.sifting.scope for event in table.all(Considered)] == [Scope.IN_REACH, Scope.WHOLE_BOARD]
    assert state.figures["a"].square == Square(11, 0)
    assert table.only(HeldOff).moved


def test_a_hero_with_no_free_square_beside_it_is_out_of_reach():
    assert reasons(planned(lair("a.bA")).siftings[0]) == {"A": Bar.OUT_OF_REACH}


def test_an_archer_with_a_shot_stays_where_it_is():
    assert planned(lair("a....A", a=ARCHER)).courses[0].path == ()


def test_an_archer_in_range_moves_only_as_far_as_sight_needs():
    (course,) = planned(lair("a#.A\n....\n....", a=ARCHER)).courses
    assert (course.path, course.attacks) == ((Square(0, 1),), True)


def test_an_archer_out_of_range_uses_its_whole_speed_and_stops_at_contact():
    assert len(planned(lair("a.....A", a=ARCHER)).courses[0].path) == 3
    assert len(planned(lair("a.....A", a=replace(ARCHER, speed=9))).courses[0].path) == 5


def test_an_archer_with_nobody_to_shoot_ends_its_turn():
    table = monster_does(lair("a...........A", a=ARCHER))
    assert reasons(table.all(Considered)[-1].sifting) == {"A": Bar.OUT_OF_RANGE}
    assert table.only(HeldOff)


def test_under_simple_targeting_the_nearest_hero_in_sight_takes_every_arrow():
    state = change(lair("C#a..AB", targeting=Targeting.SIMPLE, a=ARCHER), "B", life=1)
    assert reasons(planned(state).siftings[0]) == {"A": None, "B": Criterion.NEAREST, "C": Bar.OUT_OF_SIGHT}


def test_under_simple_targeting_an_archer_that_sees_nobody_goes_for_the_nearest():
    assert planned(lair("A#a.#B", targeting=Targeting.SIMPLE, a=ARCHER)).siftings[-1].kept == ("A",)


def test_simple_targeting_leaves_melee_monsters_alone():
    assert planned(change(lair("Aa..B", targeting=Targeting.SIMPLE), "B", life=1)).siftings[0].kept == ("B",)


def test_the_players_settle_a_tie_and_the_default_is_the_sturdiest():
    table = monster_does(lair("A.a.B", B=replace(HERO, defence=2)), Name("A"), MISS)
    (request,) = table.requests
    assert (request.seat, request.why.topic, request.default) == ("heroes", Topic.TIE, Name("B"))
    assert table.only(Struck).victim == "A"


def test_a_tie_with_no_attack_is_a_question_of_its_own():
    assert monster_does(lair("A......a......B"), DEFAULT).requests[0].why.topic is Topic.DISTANT_TIE


def test_the_players_settle_a_tie_between_second_targets():
    state = change(lair("A.a.B#C", a=ARCHER), "C", life=1)
    assert monster_does(state, Name("B"), MISS).only(Struck).victim == "B"


def test_an_unconscious_hero_is_no_target():
    state = change(lair("Aa.B"), "A", life=0)
    Fell("A").apply(state)
    assert reasons(planned(state).siftings[0]) == {"B": None}


def test_a_taunt_beats_the_card_but_not_reach():
    state = change(change(lair("A.a.B#C"), "A", life=1), "a", taunted_by="B")
    assert reasons(planned(state).siftings[0]) == {"A": Bar.TAUNTED, "B": None, "C": Bar.OUT_OF_REACH}
    assert planned(change(state, "a", taunted_by="C")).siftings[0].kept == ("A",)


def test_each_monster_draws_in_order_and_the_deck_is_reshuffled_once_empty():
    state = lair("abc#A", WEAKEST, wants(Criterion.NEAREST))
    tables = [monster_does(state) for _ in "abc"]
    assert [(it.only(MonsterDrew).monster, it.only(MonsterDrew).card) for it in tables] == [
        ("a", 0),
        ("b", 1),
        ("c", 0),
    ]
    assert [len(table.all(Reshuffled)) for table in tables] == [0, 0, 1]
    assert state.part(Battle).pile == (1,)


def test_a_monster_opens_even_a_locked_door_for_one_square():
    state = lair("a+..A", setup={"changes": {"door 1": {"locked": True}}})
    assert monster_does(state, MISS).only(DoorMoved).open
    assert not planned(lair("a+...A")).courses[0].attacks


def test_a_monster_whose_way_is_barred_by_a_hero_still_follows_it():
    state = change(lair("B#a....\n.#####.\n.A.....", a=replace(SKELETON, speed=3)), "B", life=1)
    assert planned(state).courses[0].path[-1] == Square(5, 0)


def test_a_monster_with_no_way_comes_as_near_as_it_can():
    assert planned(lair("a..~~~A", a=ARCHER)).courses[0].path[-1] == Square(2, 0)


@pytest.mark.parametrize("sheet", [SKELETON, ARCHER, replace(ARCHER, cone=True), replace(SKELETON, speed=0)])
@pytest.mark.parametrize(
    "picture", ["#a#A", "aa#..\naa#.A", "aa###\naa...\n###.#\nA...#"], ids=["walled", "big", "stuck"]
)
def test_a_monster_that_can_do_nothing_ends_its_activation(picture, sheet):
    state = lair(picture, a=sheet)
    assert not monster_does(state).only(HeldOff).moved
    assert fighter(state, "a").done


def test_a_cone_rolls_once_against_all_that_it_covers():
    state = change(lair("a.BbA.C\n.......\nD......", a=replace(ARCHER, range=4, cone=True)), "A", life=2)
    table = monster_does(state, HIT)
    assert table.only(Breathed).cone.bearing == 90
    assert {event.victim: event.damage for event in table.all(Struck)} == {"A": 1, "B": 1, "b": 1}


def test_a_cone_is_measured_in_a_straight_line():
    state = lair("a...\n....\n....\n...A", a=replace(ARCHER, speed=0, range=3, cone=True))
    assert reasons(planned(state).courses[0].fallback) == {"A": Bar.OUT_OF_RANGE}
