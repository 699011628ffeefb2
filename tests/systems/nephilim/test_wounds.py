"""Boxes, consequences, the ways out of the fight, and the special cases."""

from dataclasses import replace

import pytest

from game.core.fixtures import Bundle
from game.core.handling import Drink
from game.core.setup import Item
from game.core.words import Words
from game.systems.nephilim.attack_events import Reckoned
from game.systems.nephilim.events import TurnLost
from game.systems.nephilim.fighter import Fate, Fighter, Track
from game.systems.nephilim.options import Absorb, Attack, Concede, Defend, Execute, Target, Tend
from game.systems.nephilim.round_events import RoundClosed
from game.systems.nephilim.scores import stamina_score
from game.systems.nephilim.sheet import Absorption, Ka, NonLethal, Poison, Rules, Stupor, Weapon
from game.systems.nephilim.tables import Consequence, Defence, Element, Manoeuvre
from game.systems.nephilim.turn import begin_turn
from game.systems.nephilim.wounds import absorptions, capacity
from tests.support.tables import DEFAULT, scripted
from tests.systems.nephilim.field import (
    STANDARD,
    assault,
    at_round_end,
    d100,
    field,
    fighter,
    harms,
    hurt,
    initiate,
    named,
    nephilim,
    npc,
    play,
    reasons,
    run,
    strike,
    tough,
)

MINOR, SERIOUS, GRAVE = Consequence
FRESH = Fighter.fresh(npc()).physical
COMBINED = Rules(absorb=Absorption.COMBINED)


@pytest.mark.parametrize(
    ("degrees", "ways"),
    [
        (2, [Absorb(1), Absorb(2), Absorb(None, (MINOR,)), Absorb(None, (SERIOUS,)), Absorb(None, (GRAVE,))]),
        (5, [Absorb(None, (GRAVE,)), Absorb(None, (MINOR, SERIOUS))]),
        (12, [Absorb(None, (MINOR, SERIOUS, GRAVE))]),
        (13, []),
    ],
)
def test_a_blow_takes_one_box_or_any_consequences_cheapest_first(degrees, ways):
    assert absorptions(FRESH, degrees, Rules()) == ways


def test_an_option_lets_a_box_join_the_consequences():
    assert absorptions(FRESH, 5, COMBINED)[0] == Absorb(2, (MINOR,))


@pytest.mark.parametrize("rules", [Rules(), COMBINED])
@pytest.mark.parametrize("health", [FRESH, replace(FRESH, ticked=(2,), taken=(SERIOUS, GRAVE))])
def test_capacity_is_the_heaviest_blow_that_can_be_absorbed(health, rules):
    assert capacity(health, rules) == max(degrees for degrees in range(20) if absorptions(health, degrees, rules))


def test_consequences_add_up_and_wear_down_the_skill_but_not_the_approach():
    state = field("Aa")
    hurt(state, "A", 2, Absorb(None, (MINOR,)))
    assert named(assault(state).score) == {"skill": 4, "wounds": -2}
    hurt(state, "A", 4, DEFAULT)
    assert named(assault(state, Attack(Manoeuvre.STRIKE)).score) == {"skill": 4, "wounds": -4, "fire": 4}


def test_the_magical_track_is_apart():
    state = field("Aa")
    hurt(state, "A", 12, track=Track.MAGICAL)
    assert (fighter(state, "A").physical, named(assault(state).score)) == (FRESH, {"skill": 4})


def test_a_blow_that_cannot_be_absorbed_puts_the_fighter_out():
    state = field("Aa")
    hurt(state, "A", 13)
    assert (state.figures["A"].fallen, fighter(state, "A").fate) == (True, Fate.OUT_OF_THE_FIGHT)


def test_an_executed_simulacrum_dies_after_its_earth_in_rounds():
    state = field("Aa", A=nephilim(ka=Ka(earth=2)))
    hurt(state, "A", 13)
    run(at_round_end(state), until=RoundClosed)
    play(state, "a", Execute(), Target("A"))
    assert Execute() not in reasons(state, "a")
    for fate in (Fate.OUT_OF_THE_FIGHT, Fate.JESUS_EFFECT):
        run(at_round_end(state), until=RoundClosed)
        assert fighter(state, "A").fate is fate


@pytest.mark.parametrize(
    ("picture", "dice", "fate"), [("A.a", (), Fate.WITHDRAWN), ("Aa", (60,), Fate.WITHDRAWN), ("Aa", (80,), None)]
)
def test_conceding_takes_a_test_only_when_engaged(picture, dice, fate):
    state = field(picture)
    play(state, "A", Concede(), *map(d100, dice))
    assert fighter(state, "A").fate is fate


def test_a_fighter_that_concedes_leaves_the_prize_behind():
    state = field("A.a", changes={"A": {"carrying": ("urn",)}}, setup={"items": {"urn": Item(Words())}})
    play(state, "A", Concede())
    assert [bundle.contents for bundle in state.fixtures_of(Bundle)] == [("urn",)]


@pytest.mark.parametrize(
    ("consequence", "roll", "penalty", "fate"),
    [(GRAVE, 20, 0, None), (GRAVE, 80, 6, None), (GRAVE, 88, 6, Fate.JESUS_EFFECT), (SERIOUS, 88, 4, None)],
)
def test_first_aid_lifts_a_penalty_and_a_fumble_on_a_grave_wound_kills(consequence, roll, penalty, fate):
    state = field("AB.a", A=nephilim(first_aid=5))
    hurt(state, "B", 4, Absorb(None, (consequence,)))
    play(state, "A", Tend(consequence), Target("B"), d100(roll))
    assert (fighter(state, "B").physical.penalty, fighter(state, "B").fate) == (penalty, fate)


def test_a_remedy_clears_a_box():
    state = field("A.a", changes={"A": {"carrying": ("kit",)}}, setup={"items": {"kit": Item(Words(), heals=2)}})
    hurt(state, "A", 3, DEFAULT)
    hurt(state, "A", 2, DEFAULT)
    play(state, "A", Drink("kit"))
    assert (fighter(state, "A").physical.ticked, state.figures["A"].carrying) == ((2,), ())


def hunted(ka):
    victim = nephilim(ka=ka, boxes=(9,) * 6, consequences=())
    return field("Aa", A=initiate(Weapon(damage=2, orichalcum=4)), a=victim)


def touch(state, metal, ka):
    return strike(state, "standard", "none", d100(20), d100(metal), d100(ka))


@pytest.mark.parametrize(
    ("metal", "ka", "left", "magical"),
    [(40, 30, (3, 4), 0), (30, 31, (4, 5), 1), (90, 2, (4, 5), 1), (90, 90, (4, 5), 0)],
)
def test_orichalcum_and_sun_oppose_the_dominant_ka(metal, ka, left, magical):
    state = hunted(Ka(fire=5, water=2))
    table = touch(state, metal, ka)
    assert [named(it.score) for it in table.all(Reckoned)[1:]] == [{"orichalcum": 4, "sun": 3}, {"fire": 5}]
    assert (fighter(state, "A").arm.orichalcum, fighter(state, "a").ka.fire) == left
    assert (len(fighter(state, "a").physical.ticked), len(fighter(state, "a").magical.ticked)) == (1, magical)


def test_orichalcum_makes_a_cruxim_and_then_brings_narcosis():
    state = hunted(Ka(fire=2, water=1, air=1))
    steps = []
    for _ in range(3):
        touch(state, 20, 90)
        steps.append((fighter(state, "a").dominant, fighter(state, "a").cruxim, fighter(state, "a").fate))
    assert steps[:2] == [(Element.FIRE, False, None), (Element.WATER, True, None)]
    assert steps[2][2] is Fate.NARCOSIS


def test_orichalcum_does_nothing_to_a_human_nor_when_it_is_dodged():
    human = field("Aa", A=initiate(Weapon(damage=2, orichalcum=4)), a=tough())
    assert len(strike(human, "standard", "none", d100(20)).all(Reckoned)) == 1
    assert not harms(strike(hunted(Ka(water=5)), "standard", "dodge", d100(20), d100(30)))


@pytest.mark.parametrize(("degrees", "ticked", "stunned"), [(3, (2,), False), (4, (), True), (20, (), True)])
def test_a_non_lethal_effect_takes_the_place_of_a_consequence(degrees, ticked, stunned):
    state = field("Aa", A=nephilim(Weapon(damage=degrees, non_lethal=NonLethal(Stupor.STUN))), scripted=["foes"])
    strike(state, "standard", None, d100(20), d100(98))
    victim = fighter(state, "a")
    assert (victim.physical.ticked, victim.physical.taken, bool(victim.stupor)) == (ticked, (), stunned)


@pytest.mark.parametrize(("effect", "helpless"), [(Stupor.STUN, False), (Stupor.SLEEP, True)])
def test_a_stupor_costs_turns_and_sleep_leaves_the_fighter_helpless(effect, helpless):
    state = field("Aa", A=nephilim(Weapon(damage=20, non_lethal=NonLethal(effect, 2))))
    strike(state, "standard", "none", d100(20))
    assert fighter(state, "a").helpless is helpless
    table = scripted(state)
    begin_turn(table, state.figures["a"])
    begin_turn(table, state.figures["a"])
    assert ([it.turns_left for it in table.all(TurnLost)], fighter(state, "a").stupor) == ([1, 0], None)


def test_a_poison_is_tested_after_each_period_until_it_wears_off():
    state = field("Aa", A=nephilim(Weapon(damage=1, poison=Poison(3, 6, 2))), a=tough(ka=Ka(sun=4)))
    play(state, "A", STANDARD, Target("a"), Defend(Defence.NONE), d100(20))
    rounds = [(), (20, 90), (), (20, 21), (), (90, 90), (), ()]
    suffered = [harms(run(at_round_end(state), *map(d100, dice), until=RoundClosed)) for dice in rounds]
    assert suffered == [[], [("a", 3)], [], [], [], [], [], []]


def test_a_nephilim_resists_poison_with_earth_and_a_human_with_sun():
    ka = Ka(earth=2, sun=3, fire=9)
    assert named(stamina_score(Fighter.fresh(nephilim(ka=ka)))) == {"earth": 2}
    assert named(stamina_score(Fighter.fresh(npc(ka=ka)))) == {"sun": 3}
