"""The order of action, simultaneous fighters, and how a turn is shared out."""

import pytest

from game.core.events import Arrived, Fell, Left
from game.core.figures import Status
from game.core.geometry import Facing, Square
from game.core.handling import EndTurn, Leave, Swing, Use
from game.systems.nephilim.battle import Battle, Tier
from game.systems.nephilim.combat import open_combat
from game.systems.nephilim.combinations import Forfeit, gives_up
from game.systems.nephilim.events import Declared, TurnEnded
from game.systems.nephilim.fighter import Aiming, Casting, Fate
from game.systems.nephilim.options import (
    Absorb,
    Aim,
    Attack,
    BreakFree,
    Combination,
    Concede,
    Declare,
    Decline,
    Defend,
    Hindrance,
    Move,
    Pace,
    Seize,
    Target,
    Tend,
    Topic,
)
from game.systems.nephilim.round_events import GroupOpened, Ordered, RoundClosed, Settling
from game.systems.nephilim.sheet import Initiative, Ka, Rules, Spell, Weapon
from game.systems.nephilim.tables import Consequence, Defence, Manoeuvre
from game.systems.system import Opening
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.nephilim.field import (
    BOW,
    PISTOL,
    STANDARD,
    afflict,
    assault,
    at_round_end,
    d100,
    field,
    fighter,
    hurt,
    initiate,
    nephilim,
    npc,
    order,
    play,
    reasons,
    run,
    to,
    unopened,
)

WALK, DOUBLE, SPRINT = map(Move, Pace)
FORCE = Attack(Manoeuvre.FORCE)


def test_the_five_tiers_come_in_order_and_each_of_the_first_four_is_simultaneous():
    sage, caster = nephilim(sapience=1), nephilim(spells=(Spell(magical=1),))
    state = unopened(
        "ABCDE.abc", A=sage, B=sage, C=caster, D=nephilim(PISTOL), E=nephilim(BOW), a=initiate(), b=npc(PISTOL)
    )
    afflict(state, "C", casting=Casting(0, 1))
    for name in "DEb":
        afflict(state, name, aiming=Aiming("c", 1))
    assert order(state, Seize("A"), Seize("B"), Seize("a")) == ["AB", "a", "C", "Db", "c", "E"]
    assert [group.tier for group in state.part(Battle).order][:5] == list(Tier)
    assert (fighter(state, "A").sapience, fighter(state, "a").ka.sun) == (0, 2)


def test_sapience_can_be_spent_every_round_but_sun_only_once():
    state = unopened("A.a", A=nephilim(sapience=2), a=initiate())
    order(state, Seize("A"), Seize("a"))
    run(at_round_end(state), until=RoundClosed)
    assert [request.why.topic for request in run(state, Decline(), until=Ordered).requests] == [Topic.SAPIENCE]


def test_nephilim_win_ties_and_other_ties_are_simultaneous():
    assert order(unopened("AB.abc", a=npc(threat=4), b=npc(threat=4))) == ["c", "AB", "ab"]


def test_variable_initiative_adds_a_d6():
    assert order(unopened("AB.a", rules=Rules(initiative=Initiative.VARIABLE)), rolls(1, 6), rolls(2)) == [
        "B",
        "a",
        "A",
    ]


def test_ambushers_act_first_in_the_first_round_on_unaware_enemies():
    state = unopened("A.a")
    open_combat(scripted(state), Opening("heroes"))
    assert (order(state), fighter(state, "a").helpless) == (["A", "a"], True)
    run(state, DEFAULT, EndTurn(), DEFAULT, EndTurn(), until=RoundClosed)
    assert (order(state), fighter(state, "a").helpless) == (["a", "A"], False)


def test_a_reinforcement_acts_in_the_round_of_its_arrival():
    table = run(unopened("A.a", changes={"a": {"status": Status.WAITING, "arrival": 1}}), until=Ordered)
    assert table.only(Arrived).figure == table.only(Ordered).groups[0].figures[0]


def test_simultaneous_fighters_can_fell_each_other():
    brute = npc(Weapon(damage=20))
    blows = [(DEFAULT, STANDARD, Target(name), Defend(Defence.NONE), d100(20)) for name in "aA"]
    table = run(unopened("Aa", A=brute, a=brute), *blows[0], *blows[1], until=Settling)
    assert [event.figure for event in table.all(Fell)] == ["a", "A"]


def test_a_simultaneous_target_is_caught_where_it_stood():
    state = unopened("...Aa", A=npc())
    run(state, DEFAULT, WALK, to(0), EndTurn(), until=TurnEnded)
    assert reasons(state, "a")[STANDARD] is None
    run(state, DEFAULT, EndTurn(), until=Settling)
    assert reasons(state, "a")[STANDARD] is Hindrance.OUT_OF_REACH


def test_a_simultaneous_target_is_caught_facing_as_it_did():
    state = unopened("Aa", A=npc(), changes={"A": {"facing": Facing.WEST}})
    run(state, DEFAULT, STANDARD, Target("a"), DEFAULT, d100(90), until=TurnEnded)
    assert state.figures["A"].facing is Facing.EAST
    assert assault(state, attacker="a", target="A").around.from_behind
    run(state, DEFAULT, EndTurn(), until=Settling)
    assert not assault(state, attacker="a", target="A").around.from_behind


@pytest.mark.parametrize(("roll", "gone"), [(20, False), (90, True)])
def test_an_enemy_who_acts_at_the_same_moment_can_stop_a_fighter_at_the_exit(roll, gone):
    state = unopened("Aa", A=npc(), a=npc(Weapon(damage=20)), setup={"exits": frozenset({Square(0, 0)})})
    blow = STANDARD, Target("A"), Defend(Defence.NONE), d100(roll)
    table = run(state, DEFAULT, Leave(), DEFAULT, *blow, until=Settling)
    assert (bool(table.all(Left)), bool(table.all(Fell))) == (gone, not gone)


@pytest.mark.parametrize(("roll", "penalty", "fate"), [(20, 0, None), (100, 6, Fate.JESUS_EFFECT)])
def test_simultaneous_first_aid_takes_effect_once_the_patient_has_acted(roll, penalty, fate):
    state = unopened("AB.a", A=nephilim(first_aid=5), a=npc(threat=1))
    hurt(state, "B", 6, Absorb(None, (Consequence.GRAVE,)))
    run(state, DEFAULT, Tend(Consequence.GRAVE), Target("B"), d100(roll), until=TurnEnded)
    assert (fighter(state, "B").physical.penalty, fighter(state, "B").fate) == (6, None)
    run(state, DEFAULT, EndTurn(), until=Settling)
    assert (fighter(state, "B").physical.penalty, fighter(state, "B").fate) == (penalty, fate)


def test_a_captive_that_breaks_free_is_held_until_its_group_has_acted():
    state = unopened("Aa", A=npc())
    afflict(state, "A", held_by="a")
    run(state, BreakFree(), d100(40), d100(90), until=TurnEnded)
    assert fighter(state, "A").held_by == "a"
    run(state, DEFAULT, EndTurn(), until=Settling)
    assert fighter(state, "A").held_by is None


def test_each_pace_offers_the_squares_that_a_slower_one_cannot_reach():
    state = field("A.............a")
    assert [[aim.square.x for aim in reasons(state, action=move)] for move in (WALK, DOUBLE, SPRINT)] == [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
        [9, 10, 11, 12],
    ]


@pytest.mark.parametrize(
    ("move", "column", "attack", "force", "common", "defends"),
    [
        (WALK, 4, None, None, None, True),
        (DOUBLE, 8, None, Hindrance.ALREADY_FORFEITED, Hindrance.ACTION_SPENT, True),
        (SPRINT, 9, Hindrance.ACTION_SPENT, Hindrance.ACTION_SPENT, Hindrance.ACTION_SPENT, False),
    ],
)
def test_what_each_pace_leaves_of_the_round(move, column, attack, force, common, defends):
    state = field(f"A{'.' * column}.a", A=nephilim(Weapon(damage=2, reach=2)))
    play(state, "A", move, to(column))
    left = reasons(state)
    assert (left[STANDARD], left[FORCE], left[Concede()]) == (attack, force, common)
    assert fighter(state, "A").exposed is not defends


def test_an_attack_after_a_double_move_costs_all_defence_until_the_next_turn():
    state = field("A.....a", a=npc(threat=1))
    play(state, "A", DOUBLE, to(5), STANDARD, Target("a"), DEFAULT, d100(98))
    run(at_round_end(state), until=RoundClosed)
    assert fighter(state, "A").exposed
    run(state, until=GroupOpened)
    assert not fighter(state, "A").exposed


@pytest.mark.parametrize(
    ("combination", "allowed", "defends"),
    [
        ("standard", [WALK, STANDARD, FORCE], True),
        ("common_action", [WALK, Concede()], True),
        ("defensive_double", [WALK, DOUBLE], True),
        ("offensive_double", [WALK, DOUBLE, STANDARD], False),
        ("sprint", [WALK, DOUBLE, SPRINT], False),
    ],
)
def test_a_declared_combination_binds_the_fighter(combination, allowed, defends):
    state = unopened("............Aa", a=npc(threat=1))
    run(state, Declare(Combination(combination)), until=Declared)
    assert [it for it in (WALK, DOUBLE, SPRINT, STANDARD, FORCE, Concede()) if not reasons(state)[it]] == allowed
    assert fighter(state, "A").exposed is not defends


@pytest.mark.parametrize(
    ("option", "forfeits"),
    [
        (STANDARD, ()),
        (FORCE, (Forfeit.DEFENCE,)),
        (Aim(), (Forfeit.DEFENCE,)),
        (DOUBLE, (Forfeit.ATTACK_OR_DEFENCE,)),
        (SPRINT, (Forfeit.ACTION, Forfeit.DEFENCE)),
        (Defend(Defence.ELABORATE), (Forfeit.NEXT_ACTION,)),
    ],
)
def test_each_choice_says_what_it_gives_up(option, forfeits):
    state = field("Aa")
    assert gives_up(state, state.figures["A"], option) == forfeits


def test_a_door_costs_a_metre_and_a_chest_the_action():
    state = field("$A+...a")
    play(state, "A", Swing("door 1"))
    assert state.part(Battle).turn.spent == 1
    play(state, "A", Use("chest 1"))
    assert fighter(state, "A").acted


def test_a_fighter_can_leave_by_an_exit_even_after_a_sprint():
    state = field("A........>.a")
    play(state, "A", SPRINT, to(9))
    play(state, "A", Leave())
    assert state.figures["A"].status is Status.OUT


def test_a_scripted_fighter_closes_in_and_strikes():
    state = field("A...a", A=nephilim(ka=Ka()), scripted=["foes"])
    play(state, "a")
    play(state, "a", DEFAULT, d100(98))
    assert (state.figures["a"].square, fighter(state, "a").acted) == (Square(1, 0), True)


def test_a_scripted_shooter_aims_when_its_chances_are_poor_then_fires():
    state = field("A...a", a=npc(PISTOL), scripted=["foes"])
    play(state, "a")
    assert fighter(state, "a").aiming == ("A", 1)
    play(state, "a", d100(98))
    assert fighter(state, "a").arm.fired == 1
