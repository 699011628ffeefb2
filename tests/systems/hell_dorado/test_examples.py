"""The worked examples of the rulebook, with their printed dice."""

import pytest

from game.systems.hell_dorado.attack_events import Blow, ParityCounted, Scored, Throwing
from game.systems.hell_dorado.declaring import attack
from game.systems.hell_dorado.options import Reroll, Row, Vae
from game.systems.hell_dorado.sheet import Condition, PowerRow, Weapon
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.hell_dorado.field import BOW, field, fighter, on, sheet

WHIPS = Weapon((3, PowerRow(4, Condition.PAIN, 2), 6, 8, PowerRow(6, Condition.KNOCKED_DOWN)))


@pytest.mark.parametrize(("row", "damage", "pain"), [(DEFAULT, 6, 0), (Row(2), 4, 2), (Row(1), 3, 0), (Row(0), 0, 0)])
def test_the_succubus_may_use_any_of_her_three_hits(row, damage, pain):
    state = field("Ab", A=sheet(WHIPS), b=sheet(combat=0))
    table = scripted(state, rolls(3, 4, 5), row)
    attack(table, on("b"))
    assert (12 - fighter(state, "b").life, fighter(state, "b").pain) == (damage, pain)
    assert list(table.requests[0].options.values()) == [Row(0), Row(1), Row(2), Row(3)]


def test_guillaume_has_two_rerolls_but_rerolls_his_one_miss_only_once():
    state = field("Ab\n.C", A=sheet(combat=4), b=sheet(combat=0), command=2)
    table = scripted(state, Vae(dice=2), Vae(), rolls(3, 4, 2, 6, 4), Reroll((2,)), rolls(1), DEFAULT)
    attack(table, on("b"))
    assert (table.only(Throwing).dice, table.only(Throwing).rerolls) == (5, 2)
    assert table.only(Scored).hits == 4


def test_arnauds_missionary_stuns_the_damned_who_kills_him():
    staff = Weapon((0, PowerRow(0, Condition.STUNNED, 1), 4, 5, 6))
    state = field("Ab", A=sheet(staff, life=8, protection=1), b=sheet(combat=5))
    table = scripted(state, rolls(3, 4, 5), rolls(3, 4, 5, 6, 6), Row(2), DEFAULT)
    attack(table, on("b"))
    assert [blow.inflicted for blow in table.all(Blow)] == [0, 10]
    assert state.figures["A"].fallen
    assert (fighter(state, "b").life, fighter(state, "b").stunned) == (12, 1)


@pytest.mark.parametrize(("drawn", "victim"), [(1, "C"), (2, "D")])
def test_ileanas_shot_strays_with_both_its_hits(drawn, victim):
    """Her hunter's third die comes from aiming."""
    state = field("...C\nA..b\n...D", A=sheet(BOW, shooting=2), b=sheet(defence=4), D=sheet(defence=5))
    table = scripted(state, rolls(5, 6, 3), rolls(drawn))
    attack(table, on("b"))
    assert (table.only(Throwing).needs, table.only(Scored).hits) == (5, 2)
    assert table.only(ParityCounted) == ParityCounted(odd=2, even=1, victim=victim)
    assert (fighter(state, victim).life, fighter(state, "b").life) == (9, 12)
