from dataclasses import replace

import pytest

from game.core.events import Rolled
from game.systems.hell_dorado.attack_events import Blow, Throwing
from game.systems.hell_dorado.attacks import best_row
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.declaring import attack, with_vae
from game.systems.hell_dorado.engagement import engagements
from game.systems.hell_dorado.options import Hindrance, Inflict, Reroll, Row, Topic, Vae, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.sheet import Abilities, Condition, PowerRow, Weapon, WeaponAbilities
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.hell_dorado.field import AXE, BOW, afflict, dice, field, fighter, on, sheet

HELPLESS = sheet(combat=0)
MISSES = rolls(1, 1, 1)


def test_both_may_die_of_one_exchange():
    state = field("Ab", A=sheet(life=2), b=sheet(life=2))
    attack(scripted(state, rolls(3, 1, 1), rolls(3, 1, 1), DEFAULT, DEFAULT), on("b"))
    assert not state.standing()
    assert state.part(Battle).kills == {"heroes": 1, "foes": 1}


def test_the_attacker_picks_its_row_first_and_the_defender_its_own():
    table = scripted(field("Ab"), rolls(3, 3, 1), rolls(3, 3, 3), DEFAULT, Row(1))
    attack(table, on("b"))
    assert [(it.seat, it.why.topic) for it in table.requests] == [("heroes", Topic.ROW), ("foes", Topic.ROW)]
    assert [blow.suffered for blow in table.all(Blow)] == [4, 2]


@pytest.mark.parametrize("defender", [HELPLESS, sheet(BOW)], ids=["no Combat", "no contact weapon"])
def test_a_fighter_that_cannot_fight_makes_no_riposte_and_buys_no_dice(defender):
    table = scripted(field("Ab", b=defender, command=2), DEFAULT, DEFAULT, MISSES)
    attack(table, on("b"))
    assert list(table.requests[1].options.values()) == [Vae(), Vae(shielded="b")]


def test_dice_past_the_tenth_need_no_hit_and_ignore_protection():
    state = field("Ab", A=sheet(combat=12), b=sheet(combat=0, protection=9))
    table = scripted(state, rolls(1, 1, 1, 1, 1), DEFAULT, rolls(2, 2, 2, 2, 2))
    attack(table, on("b"))
    assert (table.only(Throwing).rerolls, fighter(state, "b").life) == (5, 10)


def test_a_player_may_reroll_fewer_misses():
    table = scripted(field("Ab", A=sheet(combat=7), b=HELPLESS), rolls(1, 1, 6, 1, 6), Reroll(()), DEFAULT)
    attack(table, on("b"))
    assert list(table.requests[0].options.values()) == [Reroll((0, 1)), Reroll((0,)), Reroll(())]
    assert len(table.all(Rolled)) == 1


def test_states_take_dice_away_but_never_the_last():
    state = field("Ab")
    afflict(state, "A", pain=1, stunned=1)
    assert dice(state, on("b")) == {"combat": 3, "pain": -1, "stunned": -2}
    assert plan(state, on("b")).strike.pool.dice == 1


@pytest.mark.parametrize(("left", "after"), [(0, 2), (1, 2), (3, 3)])
def test_a_state_gets_through_any_protection_and_the_longer_stands(left, after):
    whip = Weapon((PowerRow(1, Condition.PAIN, 2), 0, 0, 0, 0))
    state = field("Ab", A=sheet(whip), b=sheet(combat=0, protection=5))
    afflict(state, "b", pain=left)
    attack(scripted(state, rolls(6, 1, 1), DEFAULT), on("b"))
    assert (fighter(state, "b").life, fighter(state, "b").pain) == (12, after)


def test_the_default_row_is_the_most_damaging_and_the_highest_on_a_tie():
    weapon = Weapon((3, 3, 8, 6, 8))
    assert [best_row(weapon, hits) for hits in range(6)] == [0, 1, 2, 3, 3, 5]


def test_giving_up_damage_for_a_state_is_a_question_of_its_own():
    whip = Weapon((PowerRow(1, Condition.PAIN, 2), 5, 6, 7, 8))
    for faces, topic in (((6, 1, 1), Topic.ROW), ((6, 6, 1), Topic.ROW_OR_STATE)):
        table = scripted(field("Ab", A=sheet(whip), b=HELPLESS), rolls(*faces), DEFAULT)
        attack(table, on("b"))
        assert table.requests[0].why.topic is topic


def test_only_the_attacker_has_support_and_only_from_allies_on_their_feet():
    state = field("c.CD\n.Ab.\n..E.\nF...")
    afflict(state, "E", knocked_down=True)
    assert dice(state, on("b")) == {"combat": 3, "support": 2}
    assert plan(state, on("b")).riposte.pool.size == 3
    assert len(engagements(state)) == 5


@pytest.mark.parametrize(("defence", "needs"), [(4, 3), (3, 2), (2, 2)])
def test_being_knocked_down_lowers_defence_as_far_as_2(defence, needs):
    state = field("Ab", b=sheet(defence=defence))
    afflict(state, "b", knocked_down=True)
    assert plan(state, on("b")).strike.difficulty.needs == needs


def test_weapons_and_damage_types_are_chosen_before_any_roll():
    sword = replace(AXE, damage_types=("slashing", "piercing"))
    mailed = sheet(AXE, Weapon((1, 1, 1, 1, 1)), abilities=Abilities(resists=(("Slashing", 3),)))
    state = field("Ab", A=sheet(sword), b=mailed)
    table = scripted(state, Inflict("slashing"), Wield(1), rolls(6, 6, 1), rolls(6, 6, 6), DEFAULT, DEFAULT)
    attack(table, on("b"))
    assert table.requests[0].default == Inflict("piercing")
    assert [blow.suffered for blow in table.all(Blow)] == [1, 1]


def test_a_weapon_may_ignore_protection_and_be_the_bane_of_a_keyword():
    holy = replace(AXE, abilities=WeaponAbilities(ignores_protection=3, bane=(("demon", 2),)))
    for faces, life in (((6, 1, 1), 8), ((1, 1, 1), 12)):
        state = field("Ab", A=sheet(holy), b=sheet(combat=0, protection=2, keywords=("Demon",)))
        attack(scripted(state, rolls(*faces), *[DEFAULT] * (6 in faces)), on("b"))
        assert fighter(state, "b").life == life


def test_vae_orders_cost_command_and_last_for_one_attack():
    state = field("Ab", command=3)
    table = scripted(state, Vae(2), Vae(1, "b"), rolls(6, 1, 1, 1, 1), rolls(1, 1, 1, 1), DEFAULT)
    attack(table, on("b"))
    offer = table.requests[0]
    assert offer.refused[Vae(2, "A")].reason is Hindrance.LACKS_COMMAND
    assert dice(offer.state, with_vae(offer.state, "heroes", Vae(1))) == {"combat": 3, "vae": 1}
    assert state.part(Battle).command == {"heroes": 1, "foes": 0}
    assert (fighter(state, "b").life, dice(state, on("b"))) == (11, {"combat": 3})
