"""Simplified combat."""

from dataclasses import replace

import pytest

from game.core.handling import EndTurn
from game.systems.nephilim.attack_events import Reckoned
from game.systems.nephilim.combat import open_combat
from game.systems.nephilim.options import Cast, Concede, Hindrance, Move, Pace, Seize, Target
from game.systems.nephilim.round_events import RoundClosed, Settling
from game.systems.nephilim.sheet import Mode, Rules, Spell, Weapon
from game.systems.system import Opening
from tests.support.tables import scripted
from tests.systems.nephilim.field import (
    PISTOL,
    SHOOT,
    STANDARD,
    at_round_end,
    d100,
    field,
    harms,
    initiate,
    named,
    nephilim,
    order,
    play,
    reasons,
    run,
    to,
    tough,
    unopened,
)

SIMPLIFIED = Rules(mode=Mode.SIMPLIFIED)


@pytest.mark.parametrize(
    ("picture", "ambushers", "first"), [("A.ab", "heroes", "A"), ("A.ab", None, "a"), ("AB.ab", None, "A")]
)
def test_surprise_then_numbers_then_the_nephilim_have_the_initiative(picture, ambushers, first):
    state = unopened(picture, rules=SIMPLIFIED)
    open_combat(scripted(state), Opening(ambushers))
    assert order(state)[0] == first


def test_one_point_of_sapience_or_degree_of_sun_puts_a_whole_side_first():
    sage = nephilim(sapience=1)
    assert order(unopened("AB.abc", rules=SIMPLIFIED, A=sage, B=sage), Seize("B")) == list("ABabc")
    assert order(unopened("AB.a", rules=SIMPLIFIED, a=initiate()), Seize("a")) == list("aAB")


def test_there_are_four_actions():
    state = field("Aa", rules=SIMPLIFIED, A=nephilim(PISTOL, spells=(Spell(magical=1),)))
    assert list(reasons(state)) == [Move(Pace.WALK), Move(Pace.SPRINT), STANDARD, SHOOT, Cast(0), Concede(), EndTurn()]


def test_five_metres_are_free_and_thirty_take_the_action():
    state = field(f"A{'.' * 32}a", rules=SIMPLIFIED)
    assert [list(reasons(state, action=Move(pace)))[-1] for pace in (Pace.WALK, Pace.SPRINT)] == [to(5), to(30)]
    play(state, "A", Move(Pace.SPRINT), to(6))
    assert reasons(state)[STANDARD] is Hindrance.ACTION_SPENT


def test_a_shot_is_skill_and_air_and_meets_no_defence():
    state = field("A.a", rules=SIMPLIFIED, A=nephilim(spare_weapons=(PISTOL,)), a=tough(shield=True, armour=1))
    table = play(state, "A", SHOOT, Target("a"), d100(22))
    assert (named(table.only(Reckoned).score), harms(table)) == ({"skill": 4, "air": 3}, [("a", 6)])


@pytest.mark.parametrize(
    ("ours", "theirs", "suffered"),
    [(40, 30, [("a", 3)]), (30, 31, [("A", 2)]), (90, 11, [("A", 4)]), (11, 50, [("a", 6)]), (90, 90, [])],
)
def test_the_winner_of_a_clash_deals_its_damage(ours, theirs, suffered):
    attacker = replace(nephilim(Weapon(damage=3)), boxes=(9,), consequences=())
    table = play(
        field("Aa", rules=SIMPLIFIED, A=attacker, a=tough()), "A", STANDARD, Target("a"), d100(ours), d100(theirs)
    )
    assert [named(it.score) for it in table.all(Reckoned)] == [{"skill": 4, "fire": 4}, {"threat": 5}]
    assert harms(table) == suffered


def test_a_spell_is_tested_at_once_and_takes_effect_in_the_next_round():
    state = field("Aa", rules=SIMPLIFIED, A=nephilim(spells=(Spell(skill=5, magical=3),)), a=tough())
    assert not harms(play(state, "A", Cast(0), Target("a"), d100(20)))
    assert not harms(run(at_round_end(state), until=RoundClosed))
    assert harms(run(state, until=Settling)) == [("a", 3)]
