"""Manoeuvres, defences, margins and situations."""

from dataclasses import replace

import pytest

from game.core.geometry import Facing, Square
from game.core.handling import EndTurn, GoTo
from game.systems.nephilim.attack_events import Concluded, Reckoned
from game.systems.nephilim.defences import default_defence
from game.systems.nephilim.fighter import Fate
from game.systems.nephilim.options import (
    Attack,
    BreakFree,
    Decline,
    Defend,
    Draw,
    Hindrance,
    Move,
    Pace,
    Spend,
    Squeeze,
    StandUp,
    Target,
)
from game.systems.nephilim.round_events import RoundClosed
from game.systems.nephilim.sheet import Defenceless, Ka, Rules, Weapon
from game.systems.nephilim.tables import Defence, Manoeuvre
from tests.support.tables import DEFAULT
from tests.systems.nephilim.field import (
    MAUL,
    PISTOL,
    STANDARD,
    SWORD,
    afflict,
    assault,
    at_round_end,
    d100,
    duel,
    fighter,
    harms,
    named,
    nephilim,
    play,
    reasons,
    refused,
    run,
    strike,
    tough,
)


@pytest.mark.parametrize(
    ("defence", "works", "beaten", "fails"),
    [
        ("standard", 2, 3, 3),
        ("dodge", 0, 3, 3),
        ("parry", 1, 3, 3),
        ("block", 1, 3, 3),
        ("elaborate", 1, 3, 3),
        ("disarm", 0, 3, 5),
        ("flee", 3, 3, 3),
    ],
)
def test_what_each_defence_leaves_of_three_degrees(defence, works, beaten, fails):
    tables = [strike(duel(defender=tough(threat=8)), "standard", defence, d100(25), d100(n)) for n in (30, 12, 98)]
    assert [table.only(Concluded).blow.damage for table in tables] == [works, beaten, fails]


def test_a_failed_attack_costs_the_defender_nothing():
    state = duel()
    assert not harms(strike(state, "standard", "elaborate", d100(90)))
    assert (fighter(state, "a").defences, fighter(state, "a").owes_action) == (0, False)


def test_a_critical_doubles_what_is_left_after_armour_and_defence():
    table = strike(duel(defender=tough(armour=1)), "standard", "standard", d100(11), d100(22))
    assert named(table.only(Concluded).blow.reckoning) == {"weapon": 3, "armour": -1, "defence": -1, "critical": 1}


@pytest.mark.parametrize("manoeuvre", ["force", "quick"])
def test_force_and_speed_cost_all_defence(manoeuvre):
    state = duel(scripted=["foes"])
    strike(state, manoeuvre, None, *[d100(100)] * (2 if manoeuvre == "quick" else 1))
    assert set(refused(state, attacker="a", target="A").values()) == {Hindrance.DEFENCE_FORFEITED}


def test_each_defence_after_the_first_is_two_worse():
    state = duel(scripted=["foes"])
    table = strike(state, "quick", None, d100(30), d100(98), d100(30), d100(98))
    assert [named(it.score) for it in table.all(Reckoned)[1::2]] == [
        {"threat": 5},
        {"threat": 5, "earlier_defences": -2},
    ]
    assert named(assault(state).against(Defence.DODGE).defence_score)["earlier_defences"] == -4
    RoundClosed().apply(state)
    assert named(assault(state).against(Defence.DODGE).defence_score) == {"threat": 5}


def test_an_elaborate_defence_lifts_that_penalty_and_costs_the_next_action():
    state = duel()
    strike(state, "standard", "elaborate", d100(20), d100(30))
    assert named(assault(state).against(Defence.DODGE).defence_score) == {"threat": 5}
    assert refused(state)["elaborate"] is reasons(state, "a")[STANDARD] is Hindrance.ACTION_OWED
    play(state, "a", EndTurn())
    assert reasons(state, "a")[STANDARD] is None


def test_a_powerful_attack_deals_two_more():
    assert harms(strike(duel(), "powerful", "none", d100(20))) == [("a", 5)]


def test_a_subtle_attack_takes_four_off_the_defence():
    score = assault(duel(), Attack(Manoeuvre.SUBTLE)).against(Defence.DODGE).defence_score
    assert named(score) == {"threat": 5, "subtle_attack": -4}


def test_a_strange_attack_weighs_on_the_next_round_only():
    state = duel()
    strike(state, "strange", "none", d100(20))
    penalties = []
    for _ in range(3):
        penalties.append(named(assault(state, attacker="a", target="A").score).get("unsettled"))
        RoundClosed().apply(state)
    assert penalties == [None, -2, None]


def test_only_nephilim_have_the_five_elemental_manoeuvres():
    theirs = {it.manoeuvre.value for it in reasons(duel(), "a") if isinstance(it, Attack)}
    assert theirs == {"standard", "strike", "hold", "trip"}


def test_a_strike_is_bare_handed():
    assert harms(strike(duel(), "strike", "none", d100(20))) == [("a", 1)]


def test_an_instinctive_shot_is_at_point_blank_and_meets_the_defences_of_melee():
    state = duel(nephilim(PISTOL))
    table = strike(state, "instinctive_shot", "dodge", d100(20), d100(98))
    assert named(table.all(Reckoned)[0].score) == {"skill": 4, "fire": 4, "manoeuvre": -4}
    assert (harms(table), fighter(state, "A").arm.left) == ([("a", 10)], 5)


@pytest.mark.parametrize(("picture", "column"), [("Aa...", 3), ("Aa.#.", 2), ("Aab..", 1), ("Aa~..", 1)])
def test_a_trip_throws_two_metres_and_ignores_armour(picture, column):
    state = duel(defender=tough(armour=4), picture=picture)
    assert harms(strike(state, "trip", "none", d100(20))) == [("a", 1)]
    assert (state.figures["a"].square, fighter(state, "a").prone) == (Square(column, 0), True)


def test_a_prone_fighter_is_at_a_disadvantage_until_it_spends_half_its_move():
    state = duel(picture="....Aa")
    afflict(state, "A", prone=True)
    assert named(assault(state).score)["prone"] == -2
    assert named(assault(state, attacker="a", target="A").score)["target_prone"] == 2
    assert reasons(state)[Move(Pace.WALK)] is Hindrance.PRONE
    play(state, "A", StandUp())
    assert list(reasons(state, action=Move(Pace.WALK))) == [GoTo(Square(3, 0)), GoTo(Square(2, 0))]


@pytest.mark.parametrize("manoeuvre", ["hold", "trip"])
def test_any_defence_that_works_spoils_a_hold_or_a_trip(manoeuvre):
    state = duel()
    assert not harms(strike(state, manoeuvre, "standard", d100(20), d100(30)))
    assert (fighter(state, "a").held_by, fighter(state, "a").prone) == (None, False)


@pytest.fixture
def held():
    state = duel(picture=".Aa")
    assert not harms(strike(state, "hold", "none", d100(20)))
    return state


@pytest.mark.parametrize(("choice", "suffered"), [(Squeeze(), [("a", 1)]), (Decline(), [])])
def test_a_holder_may_deal_one_degree_at_the_end_of_each_round(held, choice, suffered):
    assert harms(run(at_round_end(held), choice, until=RoundClosed)) == suffered


@pytest.mark.parametrize(("dice", "holder"), [((40, 30), None), ((40, 41), "A"), ((90,), "A")])
def test_a_held_fighter_can_only_try_to_break_free(held, dice, holder):
    assert list(reasons(held, "a")) == [BreakFree(), EndTurn()]
    play(held, "a", BreakFree(), *map(d100, dice))
    assert fighter(held, "a").held_by == holder


def test_a_holder_that_does_anything_else_lets_go(held):
    play(held, "A", EndTurn())
    assert fighter(held, "a").held_by == "A"
    play(held, "A", Move(Pace.WALK), GoTo(Square(0, 0)))
    assert fighter(held, "a").held_by is None


@pytest.mark.parametrize(("weapon", "penalty"), [(SWORD, -4), (None, -8)])
def test_disarming_is_harder_with_bare_hands(weapon, penalty):
    assert named(assault(duel(defender=tough(weapon))).against(Defence.DISARM).defence_score)["disarming"] == penalty


def test_a_disarmed_fighter_must_be_near_its_weapon_to_take_it_back():
    state = duel(defender=tough(threat=9), picture="..Aa")
    strike(state, "standard", "disarm", d100(20), d100(30))
    assert (fighter(state, "A").arm, reasons(state)[Draw(0)]) == (None, None)
    play(state, "A", Move(Pace.WALK), GoTo(Square(0, 0)))
    assert reasons(state)[Draw(0)] is Hindrance.WEAPON_DROPPED


@pytest.mark.parametrize(("roll", "degrees"), [(12, 3), (98, 5)])
def test_a_counter_attack_costs_two_more_only_when_its_test_fails(roll, degrees):
    assert harms(strike(duel(), "standard", "counter", d100(20), d100(roll))) == [("a", degrees)]


def test_a_counter_attack_that_wins_strikes_back_and_cannot_be_countered():
    table = strike(duel(), "standard", "counter", d100(20), d100(30), Defend(Defence.NONE), d100(40), DEFAULT)
    assert harms(table) == [("a", 3), ("A", 2)]
    assert table.requests[-2].refused[Defend(Defence.COUNTER)].reason is Hindrance.ALREADY_A_COUNTER


@pytest.mark.parametrize(("roll", "fate"), [(12, Fate.WITHDRAWN), (98, None)])
def test_any_success_at_fleeing_leaves_the_fight(roll, fate):
    state = duel()
    strike(state, "standard", "flee", d100(30), d100(roll))
    assert fighter(state, "a").fate is fate


def test_parrying_and_blocking_a_weapon_take_something_in_hand():
    nothing = Hindrance.NOTHING_TO_PARRY_WITH
    assert refused(duel(defender=tough(None))) == {"parry": nothing, "block": nothing}
    assert refused(duel(defender=tough(replace(SWORD, parries=False)))) == {"parry": nothing}
    assert refused(duel(defender=tough(None, shield=True))) == {}
    assert refused(duel(nephilim(None), tough(None))) == {"parry": nothing, "disarm": Hindrance.ATTACKER_UNARMED}


def test_the_default_defence_suits_the_fighters_ka():
    assert default_defence(assault(duel(defender=nephilim(ka=Ka(water=6))))) is Defence.DODGE
    assert default_defence(assault(duel(defender=nephilim(ka=Ka(earth=6))))) is Defence.PARRY


@pytest.mark.parametrize(("penalty", "degrees"), [(0, 6), (2, 4), (3, 3)])
def test_the_attackers_margin_goes_to_damage_or_to_a_penalty(penalty, degrees):
    table = strike(duel(nephilim(MAUL, skill=15)), "standard", "dodge", d100(84), Spend(penalty), d100(98))
    assert harms(table) == [("a", degrees)]
    assert named(table.all(Reckoned)[1].score).get("margin", 0) == -penalty


@pytest.mark.parametrize(("attack", "penalty", "degrees"), [(35, 0, 1), (35, 1, 0), (25, 1, 2), (25, 2, 0)])
def test_the_defenders_margin_lowers_the_damage_or_has_the_attack_read_again(attack, penalty, degrees):
    state = duel(nephilim(Weapon(damage=4)), tough(threat=14))
    table = strike(state, "standard", "standard", d100(attack), d100(84), Spend(penalty))
    assert table.only(Concluded).blow.damage == degrees


@pytest.mark.parametrize(("facing", "bonus"), [("east", 2), ("north_east", 2), ("south_east", 2), ("north", None)])
def test_the_rear_three_squares_are_behind(facing, bonus):
    assert named(assault(duel(changes={"a": {"facing": Facing(facing)}})).score).get("from_behind") == bonus


@pytest.mark.parametrize(
    ("under", "mounted", "bonus"),
    [({"A": "^"}, False, 2), ({"A": "="}, False, 2), ({}, True, 2), ({"A": "^", "a": "^"}, False, None)],
)
def test_height_shelter_or_a_mount_is_an_advantage(under, mounted, bonus):
    assert named(assault(duel(nephilim(mounted=mounted), under=under)).score).get("terrain") == bonus


def test_poor_visibility_takes_two_off_both_tests():
    exchange = assault(duel(rules=Rules(poor_visibility=5))).against(Defence.DODGE)
    assert named(exchange.score)["visibility"] == named(exchange.defence_score)["visibility"] == -2


def test_a_success_on_an_unaware_target_is_a_critical_and_wakes_it_to_the_danger():
    state = duel()
    afflict(state, "a", unaware=True)
    assert harms(strike(state, "standard", None, d100(20))) == [("a", 6)]
    assert not fighter(state, "a").helpless


@pytest.mark.parametrize(("option", "degrees"), [(Defenceless.HELPLESS, 3), (Defenceless.ANY_WITHOUT_DEFENCE, 6)])
def test_an_option_makes_any_blow_that_meets_no_defence_a_critical(option, degrees):
    assert harms(strike(duel(rules=Rules(defenceless=option)), "standard", "none", d100(20))) == [("a", degrees)]


def test_a_long_weapon_reaches_beyond_contact_and_beyond_a_counter_attack():
    state = duel(nephilim(replace(SWORD, reach=2)), picture="A.ab")
    assert reasons(state, action=STANDARD) == {Target("a"): None, Target("b"): Hindrance.OUT_OF_REACH}
    assert reasons(state)[Attack(Manoeuvre.HOLD)] is refused(state)["counter"] is Hindrance.OUT_OF_REACH


def test_a_fumble_weighs_on_the_next_test_only():
    state = duel()
    strike(state, "standard", "none", d100(99))
    assert named(strike(state, "standard", "none", d100(98)).only(Reckoned).score)["fumble"] == -2
    assert named(assault(state).score) == {"skill": 4}
