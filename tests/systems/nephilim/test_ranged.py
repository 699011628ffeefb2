"""Throwing, shooting, aiming and reloading."""

from dataclasses import replace

import pytest

from game.core.geometry import Facing
from game.core.handling import EndTurn
from game.systems.nephilim.attack_events import Attempted, Reckoned
from game.systems.nephilim.options import (
    Aim,
    Attack,
    Decline,
    Defend,
    Draw,
    Hindrance,
    Move,
    Pace,
    Reload,
    StandUp,
    Target,
)
from game.systems.nephilim.planning import attempts
from game.systems.nephilim.round_events import RoundClosed
from game.systems.nephilim.sheet import Rules
from game.systems.nephilim.tables import Defence, Manoeuvre, Rate
from tests.support.tables import rolls
from tests.systems.nephilim.field import (
    BOW,
    JAVELIN,
    PISTOL,
    RIFLE,
    SHOOT,
    SWORD,
    afflict,
    assault,
    d100,
    field,
    fighter,
    harms,
    named,
    nephilim,
    play,
    reasons,
    refused,
    strike,
    to,
    tough,
)

THROW = Attack(Manoeuvre.THROW)
MISS = d100(98)


def range_(weapon=PISTOL, picture="A..a", target=None, **keys):
    return field(picture, A=nephilim(weapon), a=target or tough(), b=tough(), c=tough(), **keys)


def modifiers(state, attack=SHOOT, **keys):
    return named(assault(state, attack, **keys).score[2:])


@pytest.mark.parametrize(
    ("weapon", "attack", "expected"),
    [(PISTOL, SHOOT, {"unaimed": -4}), (BOW, SHOOT, {"unaimed": -4}), (JAVELIN, THROW, {})],
)
def test_a_shot_suffers_for_want_of_aim_and_a_throw_does_not(weapon, attack, expected):
    assert modifiers(range_(weapon), attack) == expected


def test_aim_adds_two_a_round_up_to_six_on_one_target_and_costs_all_defence():
    state = range_(picture="A..ab")
    for bonus in (2, 4, 6):
        play(state, "A", Aim(), Target("a"))
        assert modifiers(state) == {"aim": bonus}
    assert reasons(state, action=Aim()) == {Target("a"): Hindrance.FULLY_AIMED, Target("b"): None}
    assert modifiers(state, target="b") == {"unaimed": -4}
    assert fighter(state, "A").exposed


@pytest.mark.parametrize("script", [(SHOOT, Target("a"), MISS), (EndTurn(),)])
def test_aim_is_spent_by_shooting_and_lost_by_doing_anything_else(script):
    state = range_(picture="A..a", target=tough(None))
    afflict(state, "A", ka=replace(fighter(state, "A").ka, air=0))
    play(state, "A", Aim(), Target("a"))
    play(state, "A", *script)
    assert fighter(state, "A").aiming is None


@pytest.mark.parametrize(("metres", "penalty"), [(5, None), (6, -4), (10, -4)])
def test_up_to_twice_the_range_is_allowed_at_a_penalty(metres, penalty):
    state = range_(JAVELIN, f"A{'.' * (metres - 1)}a")
    assert (reasons(state)[THROW], modifiers(state, THROW).get("long_range")) == (None, penalty)


@pytest.mark.parametrize(
    ("picture", "reason"),
    [(f"A{'.' * 20}a", Hindrance.OUT_OF_RANGE), ("A#a", Hindrance.OUT_OF_SIGHT), ("Aa", Hindrance.TOO_CLOSE)],
)
def test_a_shot_that_cannot_be_taken_says_why(picture, reason):
    assert reasons(range_(picture=picture))[SHOOT] is reason


def test_an_aimed_shot_in_contact_is_at_point_blank():
    state = range_(picture="Aa")
    play(state, "A", Aim(), Target("a"))
    assert harms(strike(state, "shoot", None, d100(20))) == [("a", 10)]


@pytest.mark.parametrize(("metres", "penalty"), [(4.5, None), (5, -1), (14, -2), (40, -5)])
def test_a_moving_target_is_harder_to_hit(metres, penalty):
    state = range_()
    afflict(state, "a", last_move=metres)
    assert modifiers(state).get("moving_target") == penalty


@pytest.mark.parametrize(("steps", "penalty"), [((), None), ((Move(Pace.WALK), to(7)), -1)])
def test_standing_up_does_not_make_a_moving_target(steps, penalty):
    state = range_(PISTOL, "A.a.....", tough(threat=10))
    afflict(state, "a", prone=True)
    play(state, "a", StandUp())
    if steps:
        play(state, "a", *steps)
    play(state, "a", EndTurn())
    assert modifiers(state).get("moving_target") == penalty


def test_wind_visibility_size_and_cover_all_count():
    state = range_(JAVELIN, "A.=a", tough(target_size=3), rules=Rules(wind=4, poor_visibility=5))
    assert modifiers(state, THROW) == {"size": 3, "cover": -2, "wind": -4, "visibility": -5}


@pytest.mark.parametrize(
    ("rate", "penalties", "cartridges"),
    [
        ("single", [0], 1),
        ("volley", [-2, -2, -3, -5, -7], 5),
        ("controlled_burst", [0, -3, -5], 9),
        ("continuous_burst", [-5], 10),
    ],
)
def test_each_rate_of_fire_has_its_penalties(rate, penalties, cartridges):
    state = range_(RIFLE)
    table = play(state, "A", Attack(Manoeuvre.SHOOT, Rate(rate), len(penalties)), Target("a"), *[MISS] * len(penalties))
    assert [named(test.score).get("rate", 0) for test in table.all(Reckoned)] == penalties
    assert fighter(state, "A").arm.fired == cartridges


def test_a_weapon_offers_no_rate_beyond_its_own_and_none_that_its_magazine_cannot_feed():
    state = range_(replace(PISTOL, magazine=2))
    shots = {it: why for it, why in reasons(state).items() if isinstance(it, Attack) and it.manoeuvre.ranged}
    assert {it.rate for it in shots} == {Rate.SINGLE, Rate.VOLLEY}
    assert {it.shots for it, why in shots.items() if why is Hindrance.LACKS_AMMUNITION} == {3, 4, 5}


@pytest.mark.parametrize(("picture", "penalty"), [("A.a..bc", -4), ("A.a...b...c", -8), ("A.a...bc", -6)])
def test_each_further_target_costs_two_if_close_and_four_if_not(picture, penalty):
    state, volley = range_(picture=picture), Attack(Manoeuvre.SHOOT, Rate.VOLLEY, 3, spread=True)
    assert [it.spread for it in attempts(state, state.figures["A"], volley, "abc")] == [penalty] * 3


def test_the_shots_of_a_volley_are_dealt_round_its_targets():
    volley = Attack(Manoeuvre.SHOOT, Rate.VOLLEY, 3, spread=True)
    table = play(range_(picture="A.abc"), "A", volley, Target("b"), Target("a"), Decline(), MISS, MISS, MISS)
    assert [it.attempt.target for it in table.all(Attempted)] == ["b", "a", "b"]


def test_a_continuous_burst_sweeps_its_targets_for_one_price():
    state = range_(replace(RIFLE, ammunition=4), "A.ab")
    play(state, "A", Attack(Manoeuvre.SHOOT, Rate.CONTINUOUS_BURST, 1, True), Target("a"), Target("b"), MISS, MISS)
    assert fighter(state, "A").arm.fired == 10


def test_a_fumble_jams_a_firearm_and_ends_the_volley_until_it_is_reloaded():
    state = range_()
    play(state, "A", Attack(Manoeuvre.SHOOT, Rate.VOLLEY, 3), Target("a"), d100(99))
    assert reasons(state)[SHOOT] is Hindrance.JAMMED
    play(state, "A", Reload())
    assert (reasons(state)[SHOOT], fighter(state, "A").arm.left) == (None, 6)


def test_thrown_weapons_run_out_for_good():
    state = range_(replace(JAVELIN, magazine=1))
    strike(state, "throw", "none", MISS)
    assert reasons(state)[THROW] is Hindrance.LACKS_AMMUNITION
    assert Reload() not in reasons(state)


def test_a_weapon_is_not_ready_until_the_round_after_it_is_drawn():
    state = range_(JAVELIN, target=tough(None, spare_weapons=(PISTOL,)))
    play(state, "a", Draw(0))
    assert refused(state, THROW) == {"parry": Hindrance.NOTHING_TO_PARRY_WITH}
    RoundClosed().apply(state)
    assert refused(state, THROW) == {}


def test_changing_weapons_takes_the_turn():
    state = field("A.a", A=nephilim(SWORD, spare_weapons=(BOW,)))
    play(state, "A", Draw(1))
    assert (fighter(state, "A").acted, fighter(state, "A").arm.weapon) == (True, BOW)
    play(state, "A", Draw(None))
    assert fighter(state, "A").arm is None


@pytest.mark.parametrize(
    ("weapon", "manoeuvre", "defence", "degrees"),
    [(JAVELIN, "throw", "parry", 2), (JAVELIN, "throw", "dodge", 0), (BOW, "shoot", "parry", 3)],
)
def test_what_each_ranged_defence_leaves_of_five_degrees(weapon, manoeuvre, defence, degrees):
    state = range_(replace(weapon, damage=5), target=tough(shield=True))
    assert harms(strike(state, manoeuvre, defence, d100(20), d100(30))) == [("a", degrees)] * bool(degrees)


def test_a_projectile_cannot_be_dodged_nor_parried_with_a_blade():
    assert refused(range_(), SHOOT) == {"dodge": Hindrance.PROJECTILE, "parry": Hindrance.NOTHING_TO_PARRY_WITH}


@pytest.mark.parametrize(("roll", "usable"), [(30, True), (98, False)])
def test_a_makeshift_shield_breaks_on_a_failed_parry(roll, usable):
    state = range_(target=tough(makeshift_shield=True))
    play(state, "A", SHOOT, Target("a"), Defend(Defence.PARRY), d100(20), d100(roll))
    assert ("parry" not in refused(state, SHOOT)) is usable


@pytest.mark.parametrize(("picture", "reason"), [("A..a", Hindrance.ATTACK_UNSEEN), ("A..ab", None)])
def test_a_target_must_see_the_attack_or_be_warned(picture, reason):
    state = range_(JAVELIN, picture, changes={"a": {"facing": Facing.EAST}})
    assert refused(state, THROW).get("dodge") is reason


@pytest.mark.parametrize(("face", "victims"), [(1, ""), (3, "b"), (10, "bB")])
def test_a_missed_rifle_shot_hits_half_a_d10_of_the_nearest_bystanders(face, victims):
    state = range_(RIFLE, "A.B.ab..c", B=tough())
    assert harms(strike(state, "shoot", None, MISS, rolls(face))) == [(name, 8) for name in victims]
