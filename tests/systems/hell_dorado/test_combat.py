from dataclasses import replace

import pytest

from game.bots.players import Player, play_out
from game.core.codec import decode, encode
from game.core.figures import Status
from game.core.geometry import Square
from game.core.handling import EndTurn
from game.core.objectives import DefeatAll
from game.core.table import Why
from game.core.tape import TapeTable
from game.match.match import Match, Snapshot
from game.paths import SCENARIOS
from game.storage.scenario.findings import Findings
from game.storage.scenario.profiles import read_profile
from game.storage.yaml import read_yaml
from game.systems.hell_dorado.attack_events import Declared
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.checks import check_sheet
from game.systems.hell_dorado.combat import act, open_combat, side_to_play
from game.systems.hell_dorado.events import Dominated, SetOff, TurnEnded
from game.systems.hell_dorado.instinct import instinct
from game.systems.hell_dorado.options import Activate, Gait, Hindrance, Lead, Pass, Target, Topic, Wield
from game.systems.hell_dorado.record import HELL_DORADO
from game.systems.hell_dorado.sheet import Category, Condition, DirectAttack, Order, WeaponAbilities
from game.systems.keys import NoKeys
from game.systems.system import Opening
from tests.support.tables import rolls, scripted
from tests.systems.hell_dorado.field import AXE, BOMB, BOW, BREATH, afflict, field, fighter, sheet, unopened


def play(state, *script, actions=1):
    table = scripted(state, *script)
    for _ in range(actions):
        act(table)
    return table


def idle(state, name):
    return play(state, Activate(name), EndTurn())


def scripted_turn(picture, **sheets):
    state = field(picture, scripted=("heroes", "foes"), **sheets)
    table = TapeTable(state, (), seed=1)
    while not fighter(state, "A").acted:
        act(table)
    return state, {type(event): event for event in table.events}


@pytest.fixture(scope="module")
def library():
    findings, nodes = Findings(), read_yaml(SCENARIOS / "library" / "hell-dorado.yaml").at("profiles").content
    profiles = [read_profile(name, node, HELL_DORADO, findings) for name, node in nodes.items()]
    findings.raise_if_any()
    return profiles


def test_upkeep_fills_the_pools_and_command_plus_fighters_dominates():
    state = unopened("AB..c", c=sheet(command=2))
    table = play(state, Lead("heroes"), actions=2)
    assert state.part(Battle).command == {"heroes": 0, "foes": 2}
    assert table.only(Dominated) == Dominated("foes", (("heroes", 2), ("foes", 3)), by_kills=False)
    assert (table.requests[0].seat, side_to_play(state)) == ("foes", "heroes")


def test_a_tie_on_the_first_turn_is_rolled():
    assert play(unopened("A..b"), rolls(2)).only(Dominated).side == "foes"


@pytest.mark.parametrize(("kills", "side"), [({"foes": 1}, "foes"), ({"foes": 1, "heroes": 1}, "heroes")])
def test_later_the_side_that_killed_more_dominates_and_a_tie_changes_nothing(kills, side):
    state = field("A..b")
    state.rounds_ended, state.part(Battle).kills = 1, kills
    assert play(state).only(Dominated).side == side
    assert not state.part(Battle).kills


def test_sides_alternate_and_only_the_outnumbered_may_pass_after_the_first_activation():
    state = field("AB...cde")
    assert idle(state, "A").requests[0].refused[Pass()].reason is Hindrance.FIRST_ACTIVATION
    assert idle(state, "c").requests[0].refused[Pass()].reason is Hindrance.NOT_OUTNUMBERED
    play(state, Pass())
    idle(state, "d")
    assert Pass() in idle(state, "B").requests[0].refused
    idle(state, "e")
    assert side_to_play(state) is None


def test_states_count_down_once_everyone_has_acted():
    state = field("A..b")
    afflict(state, "A", acted=True, pain=2, stunned=1, knocked_down=True)
    afflict(state, "b", acted=True)
    assert play(state).only(TurnEnded).recovered == ("A",)
    assert fighter(state, "A").conditions == {Condition.PAIN: 1, Condition.KNOCKED_DOWN: 0}
    assert state.between_rounds


def test_ambushers_all_act_first_whoever_dominates():
    state = unopened("AB...cde")
    open_combat(scripted(state), Opening("heroes"))
    play(state, actions=2)
    for name in "ABcde":
        idle(state, name)
    play(state, Lead("heroes"), actions=3)
    idle(state, "A")
    assert side_to_play(state) == "foes"


def test_a_reinforcement_brings_its_command():
    state = unopened("A..bc", c=sheet(command=3), changes={"c": {"status": Status.WAITING, "arrival": 1}})
    play(state)
    assert state.part(Battle).command["foes"] == 3


def test_with_standing_orders_a_plain_melee_asks_only_for_the_fighter_and_the_attack():
    match = Match(Snapshot(field("Ab", A=sheet(combat=7), command=4), seed=3))
    topics = (Topic.REROLL, Topic.ROW, Topic.VAE_IN_ATTACK, Topic.VAE_IN_DEFENCE)
    match.standing_orders = {(side, topic) for side in ("heroes", "foes") for topic in topics}
    match.advance()
    assert match.peek(Activate("A")).why == Why(Topic.ACTION, "A")
    match.advance(Activate("A"), Wield(0), Target("b"))
    assert fighter(match.checkpoint, "A").acted


def test_a_scripted_fighter_charges_the_nearest_enemy():
    _, events = scripted_turn("c.......A....b")
    assert (events[SetOff].gait, events[Declared].intent.aim) == (Gait.CHARGE, Target("b"))


def test_a_scripted_shooter_walks_no_further_than_it_needs():
    state, events = scripted_turn("A.......b", A=sheet(replace(BOW, range_limit=2), AXE))
    assert (state.figures["A"].square, events[Declared].intent.means) == (Square(2, 0), Wield(0))


def test_a_scripted_fighter_lays_no_template_over_a_friend():
    for picture, action in (("A..b", Wield(0)), ("AC.b", EndTurn())):
        state = field(picture, A=sheet(BREATH, move=0))
        assert instinct(state, state.figures["A"])[0] == action


@pytest.mark.parametrize(
    "wrong",
    [
        sheet(replace(BOW, range=0)),
        sheet(replace(BOMB, precision=0)),
        sheet(replace(AXE, abilities=WeaponAbilities(reload=True))),
        sheet(orders=(Order(),)),
        sheet(orders=(Order(direct=DirectAttack(1, 4)),)),
        sheet(orders=(Order(range=3, direct=DirectAttack(1)),)),
    ],
)
def test_a_sheet_that_could_not_be_played_is_reported(wrong):
    assert len(list(check_sheet(wrong, NoKeys(), False))) == 1


def test_the_library_has_two_sound_companies_of_equal_cost(library):
    assert not [flaw for profile in library for flaw in check_sheet(profile.sheet, NoKeys(), False)]
    for company in {profile.entry.company for profile in library}:
        members = [profile for profile in library if profile.entry.company == company]
        assert sum(profile.entry.points for profile in members) == 200
        assert {weapon.category for profile in members for weapon in profile.sheet.weapons} == set(Category)


@pytest.mark.parametrize(("player", "scripted_sides"), [(Player.RANDOM, ()), (Player.SIMPLE, ("foes",))])
def test_the_companies_fight_to_the_end_and_every_moment_can_be_saved(library, player, scripted_sides):
    picture = "ABCDEFGG\n......GG\n..=.#+#.\n........\n......gg\nabcdefgg"
    setup = {"round_limit": 3, "objectives": {"heroes": [DefeatAll()], "foes": [DefeatAll()]}}
    sheets = dict(zip("ABCDEFGabcdefg", (profile.sheet for profile in library), strict=True))
    state = unopened(picture, scripted=scripted_sides, setup=setup, **sheets)
    match = Match(Snapshot(state.copy(), seed=5))
    for event in play_out(match, {"heroes": player, "foes": player}):
        event.apply(state)
        if isinstance(event, Declared):
            battle = state.part(Battle)
            assert decode(encode(battle), Battle) == battle
    assert state == match.checkpoint
