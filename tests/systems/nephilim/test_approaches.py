"""Which Ka goes into a score or a blow."""

import pytest

from game.systems.nephilim.attack_events import Reckoned
from game.systems.nephilim.fighter import Casting, Fighter
from game.systems.nephilim.options import Approach, BreakFree, Cast, Concede, Defend, Target
from game.systems.nephilim.scores import first_aid_score, flee_score
from game.systems.nephilim.sheet import Approaching, Ka, Kind, Rules, Spell
from game.systems.nephilim.tables import AIR, FIRE, WATER, Defence, Element
from tests.systems.nephilim.field import afflict, d100, duel, fighter, initiate, named, nephilim, npc, play, strike

CHOSEN = Rules(approach=Approaching.CHOSEN)


def scores(table):
    return [named(event.score) for event in table.all(Reckoned)]


def test_both_sides_of_an_exchange_may_pick_a_lower_approach_or_none():
    state = duel(defender=nephilim(), rules=CHOSEN)
    table = strike(state, "strike", None, Approach(None), Defend(Defence.DODGE), Approach(WATER), d100(10), d100(20))
    assert scores(table) == [{"skill": 4}, {"skill": 4, "water": 2}]
    assert [request.default for request in table.requests[2::2]] == [Approach(FIRE), Approach(AIR)]


def test_an_approach_does_not_outlast_a_defence_that_was_never_rolled():
    state = duel(defender=initiate(), rules=CHOSEN)
    strike(state, "standard", "dodge", Approach(None), d100(90))
    assert fighter(state, "a").approach is None


@pytest.mark.parametrize(
    ("answers", "changes"),
    [((Cast(0), Target("a")), {"casting": Casting(0, 1)}), ((BreakFree(),), {"held_by": "a"}), ((Concede(),), {})],
)
def test_the_approach_of_any_other_test_is_chosen_too(answers, changes):
    state = duel(nephilim(spells=(Spell(skill=4, range=5, magical=1),)), rules=CHOSEN)
    afflict(state, "A", **changes)
    assert scores(play(state, "A", *answers, Approach(None), d100(90))) == [{"skill": 4}]
    assert fighter(state, "A").approach is None


def test_an_initiate_adds_its_sun_to_the_common_actions_that_are_rolled():
    adept = Fighter.fresh(initiate(first_aid=2))
    assert Element.SUN.value in named(first_aid_score(adept)).keys() & named(flee_score(adept, Rules()))


@pytest.mark.parametrize(("kind", "bonus"), [(Kind.CREATURE, 2), (Kind.INITIATE, 0), (Kind.NPC, 0)])
def test_a_creature_of_fire_has_a_damage_bonus_and_a_human_has_none(kind, bonus):
    assert Fighter.fresh(npc(kind=kind, ka=Ka(fire=10))).damage_bonus == bonus
