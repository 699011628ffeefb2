"""Spells and invocations."""

from dataclasses import replace

import pytest

from game.core.handling import EndTurn
from game.systems.nephilim.fighter import Fate, Track
from game.systems.nephilim.options import Cast, Concede, Hindrance, Prepare, Target
from game.systems.nephilim.result_events import Harmed, Summoned
from game.systems.nephilim.round_events import RoundClosed
from game.systems.nephilim.scores import spell_score
from game.systems.nephilim.sheet import Creature, Spell
from game.systems.nephilim.tables import Element
from tests.support.tables import DEFAULT
from tests.systems.nephilim.field import (
    STANDARD,
    assault,
    d100,
    field,
    fighter,
    hurt,
    named,
    nephilim,
    play,
    reasons,
    tough,
)

ART = Spell(skill=3, element=Element.FIRE, range=3)
INVOCATION = replace(ART, summons=Creature(degree=3))


def ready(spell, picture=".Aa...b"):
    state = field(picture, A=nephilim(spells=(spell,)), a=tough(armour=2))
    for _ in range(spell.rounds_to_prepare):
        assert Cast(0) not in reasons(state)
        play(state, "A", Prepare(0))
    return state


@pytest.mark.parametrize(("spell", "rounds"), [(ART, 1), (INVOCATION, 3), (replace(INVOCATION, preparation=1), 1)])
def test_a_spell_takes_a_round_and_an_invocation_its_degree_unless_it_is_quick(spell, rounds):
    state = ready(spell)
    assert (spell.rounds_to_prepare, reasons(state)[Cast(0)]) == (rounds, None)


def test_a_caster_cannot_attack_in_the_round_of_its_spell_and_loses_it_by_waiting():
    state = ready(replace(ART, magical=2))
    assert reasons(state)[STANDARD] is Hindrance.CASTING
    assert reasons(state, action=Cast(0)) == {Target("a"): None, Target("b"): Hindrance.OUT_OF_RANGE}
    play(state, "A", EndTurn())
    assert Cast(0) not in reasons(state)


@pytest.mark.parametrize(
    ("effect", "roll", "harms"),
    [("physical", 20, [(Track.PHYSICAL, 3)]), ("magical", 22, [(Track.MAGICAL, 10)]), ("magical", 80, [])],
)
def test_armour_stops_only_physical_damage(effect, roll, harms):
    table = play(ready(replace(ART, **{effect: 5})), "A", Cast(0), Target("a"), d100(roll))
    assert [(it.harm.track, it.harm.degrees) for it in table.all(Harmed)] == harms


def test_only_magical_consequences_weigh_on_a_spell():
    state = field("Aa")
    hurt(state, "A", 6, DEFAULT)
    hurt(state, "A", 4, DEFAULT, track=Track.MAGICAL)
    assert named(spell_score(fighter(state, "A"), ART)) == {"skill": 3, "wounds": -4, "fire": 4}


def test_a_penalty_lasts_for_its_rounds_after_this_one():
    state = ready(replace(ART, penalty=3, rounds=1))
    play(state, "A", Cast(0), Target("a"), d100(20))
    for penalty in (-3, -3, None):
        assert named(assault(state, attacker="a", target="A").score).get("curse") == penalty
        RoundClosed().apply(state)


def test_a_ward_adds_to_armour():
    state = ready(replace(ART, ward=1))
    play(state, "A", Cast(0), Target("A"), d100(20))
    assert named(assault(state, attacker="a", target="A").impact.reckon()) == {"weapon": 2, "ward": -1}


def test_a_creature_comes_once_and_goes_with_its_summoner():
    state = ready(INVOCATION, ".A..a")
    name = play(state, "A", Cast(0), Target("A"), d100(20)).only(Summoned).creature.id
    assert [figure.id for figure in state.standing("heroes")] == ["A", name]
    assert (fighter(state, name).initiative, reasons(state)[Prepare(0)]) == (3, Hindrance.ALREADY_INVOKED)
    play(state, "A", Concede())
    assert fighter(state, name).fate is Fate.DISMISSED
