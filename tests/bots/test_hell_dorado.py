from dataclasses import replace
from itertools import cycle, islice

import pytest

from game.bots.players import Player, decide, play_out
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo
from game.core.objectives import DefeatAll, Hold, Steal
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.systems.hell_dorado.attack_events import Declared, TemplateLaid, VaeGiven
from game.systems.hell_dorado.events import ActivationEnded, BrokeOff, Healed, Reloaded, SetOff
from game.systems.hell_dorado.options import Activate, Gait, Move, Pass, Reroll, Row, Target, Topic, Turn, Wield
from game.systems.hell_dorado.sheet import Condition, DirectAttack, Order, PowerRow, Weapon, WeaponAbilities
from tests.support.boards import FOES, HEROES
from tests.systems.hell_dorado.field import AXE, BOMB, BOW, BREATH, afflict, field, sheet

ARCHER = sheet(BOW, combat=0)
DUMMY = sheet(combat=0, move=0)
BRUTE = sheet(combat=7, life=30, protection=3)
ON_ITS_PEDESTAL = {"pedestal 1": {"contents": ("gem",)}}
FIGHT = {HEROES: [DefeatAll()], FOES: [DefeatAll()]}


def begun(state, *answers, seed=0):
    match = Match(Snapshot(state, seed))
    match.advance()
    if answers:
        match.advance(*answers)
    return match


def answer(match, player=Player.BOT):
    return decide(player, match, match.request)


def activation(state, name="A", player=Player.BOT):
    """The events of the fighter's whole activation."""
    match, events = begun(state, Activate(name)), []
    while not match.over and not first(ActivationEnded, events):
        events += match.advance(*(answer(match, player) if match.request else ()))
    return events


def first(kind, events):
    return next((event for event in events if isinstance(event, kind)), None)


def asked(topic, state, *answers):
    """The games in which the attack comes to that question."""
    for seed in range(50):
        match = begun(state, Activate("A"), *answers, seed=seed)
        while match.request and match.request.why.topic is not topic:
            match.advance(match.request.default)
        if match.request:
            yield match


def winner(state, **players):
    match = Match(Snapshot(state, 0))
    for _ in play_out(match, players):
        pass
    return match.checkpoint.outcome.winner


def test_it_answers_every_stage_of_an_action_at_once():
    assert answer(begun(field("Aa", a=DUMMY))) == (Activate("A"), Wield(0), Target("a"))


def test_it_charges_rather_than_walks():
    events = activation(field("A....a", a=DUMMY))
    assert first(SetOff, events).gait is Gait.CHARGE
    assert first(Declared, events).intent.aim == Target("a")


def test_it_attacks_the_enemy_that_it_can_hurt():
    assert first(Declared, activation(field("aAb", a=BRUTE))).intent.aim == Target("b")


def test_it_finishes_off_the_wounded():
    state = field("aAb")
    afflict(state, "b", life=2)
    assert first(Declared, activation(state)).intent.aim == Target("b")


def test_it_joins_a_friend_for_the_support():
    state = field("a...A...bB", a=sheet(move=0), b=sheet(move=0))
    assert first(Declared, activation(state)).intent.aim == Target("b")


def test_it_does_not_invite_a_riposte_far_worse_than_its_blow():
    assert answer(begun(field("Aa", a=BRUTE), Activate("A"))) == (EndTurn(),)


def test_it_picks_the_weapon_that_gets_through_the_armour():
    pick = Weapon((2, 3, 4, 5, 6), abilities=WeaponAbilities(ignores_protection=6))
    state = field("Aa", A=sheet(AXE, pick), a=replace(DUMMY, protection=6))
    assert first(Declared, activation(state)).intent.means == Wield(1)


def test_a_shooter_in_range_stands_and_aims():
    events = activation(field("A..a", A=ARCHER, a=DUMMY))
    assert first(Declared, events)
    assert not first(SetOff, events)


def test_a_shooter_steps_round_a_wall_to_shoot():
    assert first(Declared, activation(field("A#..a \n .#... \n .....", A=ARCHER, a=DUMMY)))


def test_it_takes_cover_from_a_shooter():
    sniper = sheet(replace(BOW, range=9), combat=0, shooting=6, move=0)
    state = field("A..~....a \n .=.~.....", A=sheet(combat=0), a=sniper)
    assert first(SetOff, activation(state)).destination in (Square(1, 1), Square(0, 1))


def test_it_reloads():
    state = field("A~~~a", A=ARCHER, a=DUMMY)
    afflict(state, "A", unloaded=(0,))
    assert first(Reloaded, activation(state))


def test_it_turns_a_cone_away_from_its_friends():
    state = field("a.B.A..b", A=sheet(BREATH, combat=0, move=0))
    assert first(TemplateLaid, activation(state)).covered == ("b",)


def test_it_rerolls_nothing_against_a_friend_under_its_cone():
    games = asked(Topic.RISKY_REROLL, field("A.B.a", A=sheet(BREATH)), Wield(0), Turn(90))
    match = next(match for match in games if match.request.why.target == "B")
    assert answer(match) == (Reroll(()),)


def test_it_throws_a_blast_at_the_crowd():
    state = field("a.......A.......bcd", A=sheet(BOMB, combat=0, move=0))
    assert first(TemplateLaid, activation(state)).covered == ("b", "c", "d")


def test_it_keeps_a_blast_that_would_fall_on_its_friends():
    state = field("#A.....#\n#...BaC#", A=sheet(BOMB, combat=0, move=0))
    assert not first(Declared, activation(state))


def test_it_spends_the_command_that_the_turn_would_lose():
    state = field("Aa", a=DUMMY, command=2)
    afflict(state, "a", acted=True)
    assert first(VaeGiven, activation(state)).vae.dice == 2


def test_it_gives_its_order_before_the_attack_that_ends_its_activation():
    state = field("BAa", A=sheet(orders=(Order(cost=1, range=2, heals=6),)), a=DUMMY, command=1)
    afflict(state, "B", life=3)
    events = activation(state)
    assert first(Healed, events).figure == "B"
    assert first(Declared, events)


def test_it_makes_a_direct_attack():
    curse = Order(cost=1, range=6, direct=DirectAttack(damage=2, precision=3))
    assert first(Declared, activation(field("A~~a", A=sheet(orders=(curse,)), command=1))).intent.aim == Target("a")


def test_it_takes_a_state_over_damage_that_armour_would_stop():
    club = Weapon((PowerRow(1, Condition.STUNNED, 1), 2, 2, 2, 2))
    state = field("Aa", A=sheet(club, combat=5), a=replace(DUMMY, protection=3))
    assert answer(next(asked(Topic.ROW_OR_STATE, state, Wield(0), Target("a")))) == (Row(1),)


def test_the_fighter_that_can_strike_acts_first():
    assert answer(begun(field("A" + "." * 20 + "Ba", a=DUMMY)))[0] == Activate("B")


def test_it_passes_while_it_has_nothing_to_strike():
    state = field("A" + "." * 20 + "abc")
    afflict(state, "c", acted=True)
    assert answer(begun(state)) == (Pass(),)


@pytest.mark.parametrize(
    ("picture", "begins", "ends"),
    [("aAb", Wield(0), Target("b")), ("a...A...b", Move(Gait.CHARGE), GoTo(Square(7, 0)))],
)
def test_it_finishes_an_action_that_was_begun_for_it(picture, begins, ends):
    assert answer(begun(field(picture, a=BRUTE), Activate("A"), begins)) == (ends,)


def gate(picture, objectives):
    return field(picture, setup={"objectives": objectives, "zones": {"gate": frozenset({Square(6, 0)})}}, a=DUMMY)


def test_it_goes_to_hold_a_zone():
    assert winner(gate("A.......~a", {HEROES: [Hold("gate", 2)]})) == HEROES


def test_it_denies_a_zone_to_the_enemy():
    state = gate("a.........A", {HEROES: [DefeatAll()], FOES: [Hold("gate", 2)]})
    afflict(state, "a", sheet=BRUTE)
    assert first(SetOff, activation(state)).destination == Square(6, 0)


def heist(picture, *, changes=None, **keys):
    objectives = {HEROES: [Steal("gem")], FOES: [DefeatAll()]}
    setup = {"objectives": objectives, "items": {"gem": Item(Words.of("gem"))}}
    return field(picture, setup=setup, changes=changes or ON_ITS_PEDESTAL, **keys)


def test_it_forces_a_door_steals_and_leaves():
    state = heist(">.A...+....*#a", changes=ON_ITS_PEDESTAL | {"door 1": {"locked": True}})
    assert winner(state) == HEROES


def test_a_thief_breaks_off_to_escape():
    feeble = sheet(combat=1, life=60, move=0)
    assert first(BrokeOff, activation(heist(">...Aa", changes={"A": {"carrying": ("gem",)}}, a=feeble)))


def test_one_guard_stays_by_the_prize_while_the_others_hunt():
    state = heist("A" + "." * 20 + "a..b*")
    afflict(state, "A", acted=True)
    assert first(SetOff, activation(state, "a"))
    assert not first(SetOff, activation(state, "b"))


def test_guards_go_for_the_thief_with_the_prize():
    state = heist("A...a...B", changes={"B": {"carrying": ("gem",)}})
    afflict(state, "A", acted=True)
    afflict(state, "B", acted=True)
    assert first(Declared, activation(state, "a")).intent.aim == Target("B")


def test_two_equal_fighters_do_not_stand_off_for_ever():
    assert winner(field("A" + "." * 20 + "a", setup={"objectives": FIGHT})) is not None


def test_the_simple_player_attacks_the_nearest_enemy_whatever_the_odds():
    events = activation(field("b.....A..a", a=BRUTE, b=DUMMY), player=Player.SIMPLE)
    assert first(Declared, events).intent.aim == Target("a")


@pytest.mark.parametrize("name", ["ash-gate", "night-raid"])
def test_it_carries_on_from_wherever_a_careless_player_leaves_off(name):
    match = Match(Snapshot(find_scenario(name).start, 1))
    for player in islice(cycle([Player.RANDOM, Player.RANDOM, Player.BOT]), 600):
        if not match.over:
            match.advance(*(answer(match, player) if match.request else ()))
    assert match.checkpoint.round > 1
