from dataclasses import replace

import pytest

from game.bots.players import Player, decide
from game.core.events import Left, Took
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.objectives import DefeatAll, Hold, Steal
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.systems.nephilim.attack_events import Attempted
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.events import Reloaded, SetOff, SpellCast, TookAim, TurnEnded
from game.systems.nephilim.fighter import Aiming, Arm
from game.systems.nephilim.options import Attack, Decline, Defend, Move, Pace, Seize, Target, Topic
from game.systems.nephilim.sheet import Ka, Mode, Rules, Spell
from game.systems.nephilim.tables import Defence, Element, Manoeuvre
from tests.support.boards import FOES, HEROES
from tests.systems.nephilim.field import MAUL, PISTOL, RIFLE, afflict, nephilim, npc, unopened

DUMMY = npc(None, threat=1)
FRAIL = npc(None, threat=1, boxes=(1,), consequences=())


def asked(state, topic=Topic.ACTION, name="A"):
    """A match at that question to that fighter. Everyone has done nothing until then."""
    match = Match(Snapshot(state, 0))
    while not ((request := match.request) and request.why.topic is topic and request.why.figure == name):
        match.advance(*([request.default] if request else []))
    return match


def answer(match, player=Player.BOT):
    return decide(player, match, match.request)


def turns(state, count=1, player=Player.BOT):
    """The events of A's first turns, while everyone else stands still."""
    match, events = asked(state), []
    while not match.over and sum(it.figure == "A" for it in of(TurnEnded, events)) < count:
        request = match.request
        ours = request and request.why.figure == "A"
        events += match.advance(*(answer(match, player) if ours else [request.default] if request else []))
    return events


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("mode", Mode)
def test_the_bot_goes_for_the_enemy_that_it_can_fell_and_the_simple_one_for_the_nearest(mode):
    def target(player):
        state = unopened("a.A...b", rules=Rules(mode), A=nephilim(MAUL), a=replace(DUMMY, armour=4), b=FRAIL)
        return of(Attempted, turns(state, player=player))[0].attempt.target

    assert (target(Player.BOT), target(Player.SIMPLE)) == ("b", "a")


def test_a_poor_shot_aims_and_then_fires():
    events = turns(unopened("A........a", A=npc(PISTOL), a=DUMMY), 2)
    assert [type(it) for it in events if isinstance(it, TookAim | Attempted)][:2] == [TookAim, Attempted]


def test_an_empty_gun_is_reloaded():
    state = unopened("A........a", A=npc(PISTOL), a=DUMMY)
    afflict(state, "A", arms=(Arm(PISTOL, fired=6),))
    assert of(Reloaded, turns(state))


def test_a_rifle_is_not_fired_at_an_enemy_beside_a_friend():
    state = unopened("A~.....aB\n" + "~~.......\n" * 4 + "~~......b", A=npc(RIFLE), a=DUMMY, b=DUMMY)
    assert of(TookAim, turns(state))[0].target == "b"


@pytest.mark.parametrize(("gun", "apart"), [(RIFLE, True), (replace(RIFLE, ammunition=4), False)])
def test_friends_spread_out_only_under_a_rifle_that_strays(gun, apart):
    state = unopened("......AB~......a", B=DUMMY, a=npc(gun))
    assert any(it.destination.x < 4 for it in of(SetOff, turns(state))) is apart


def test_a_spell_is_prepared_and_cast():
    caster = nephilim(None, skill=0, spells=(Spell(skill=5, element=Element.FIRE, range=20, physical=6),))
    assert of(SpellCast, turns(unopened("A..............a", A=caster, a=DUMMY), 2))


def test_sapience_is_spent_only_by_a_fighter_in_peril():
    def choice(aiming):
        state = unopened("A........a", A=nephilim(sapience=1, consequences=()), a=npc(PISTOL))
        afflict(state, "a", aiming=aiming)
        return answer(asked(state, Topic.SAPIENCE, None))

    assert (choice(Aiming("A", 2)), choice(Aiming("B", 1))) == ((Seize("A"),), (Decline(),))


@pytest.mark.parametrize(("ka", "defence"), [(Ka(water=5), Defence.DODGE), (Ka(water=1, moon=9), Defence.DISARM)])
def test_the_defence_suits_the_ka(ka, defence):
    state = unopened("Aa", A=nephilim(MAUL, skill=2, ka=ka), a=npc(boxes=(1,), consequences=()))
    match = asked(state, name="a")
    match.advance(Attack(Manoeuvre.STANDARD), Target("A"))
    assert answer(match) == (Defend(defence),)


def test_it_makes_for_the_zone_rather_than_for_the_enemy():
    setup = {"zones": {"quay": frozenset([Square(0, 0)])}}
    state = unopened("...A.........a", a=DUMMY, setup=setup | {"objectives": {HEROES: [Hold("quay", 3)], FOES: []}})
    assert of(SetOff, turns(state))[0].destination == Square(0, 0)


def test_it_forces_a_door_takes_the_prize_and_leaves():
    goals = {HEROES: [Steal("gem")], FOES: [DefeatAll()]}
    setup = {"objectives": goals, "items": {"gem": Item(Words())}}
    changes = {"pedestal 1": {"contents": ("gem",)}, "door 1": {"locked": True}}
    state = unopened(">.A.+.*#a", a=DUMMY, changes=changes, setup=setup)
    events = turns(state, 4)
    assert of(Took, events)
    assert of(Left, events)


def test_it_finishes_an_action_that_someone_else_began():
    match = asked(unopened("aAb", A=nephilim(MAUL), a=replace(DUMMY, armour=4), b=FRAIL))
    match.advance(Attack(Manoeuvre.POWERFUL))
    assert answer(match) == (Target("b"),)
    match = asked(unopened("...A...a", a=DUMMY))
    match.advance(Move(Pace.WALK))
    assert answer(match) == (GoTo(Square(6, 0)),)


@pytest.mark.parametrize("mode", Mode)
def test_the_bots_fight_over_the_docks(mode):
    start = find_scenario("docks").start.copy()
    start.part(Battle).rules = Rules(mode)
    match, events = Match(Snapshot(start, 1)), []
    while not match.over and match.checkpoint.round < 3:
        events += match.advance(*(answer(match) if match.request else ()))
    assert {match.checkpoint.figures[it.attempt.attacker].side for it in of(Attempted, events)} == {"vigil", "anvil"}
