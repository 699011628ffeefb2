"""MA-3, MA-6, MA-9, MA-11 and MA-14: an attack on the board."""

from dataclasses import replace

import pytest

from game.core.events import Rolled
from game.core.handling import Obstacle
from game.core.table import Refusal
from game.systems.malhya.attack import attack, attack_odds, default_defence
from game.systems.malhya.battle import Attack, Defend, Hindrance
from game.systems.malhya.events import Declared, Defended, Spent, Struck
from game.systems.malhya.sheet import AttackRow, DefenceRow
from tests.support.boards import HEROES
from tests.support.tables import rolls, scripted
from tests.systems.malhya import skirmish as face
from tests.systems.malhya.skirmish import (
    ARCHER,
    BLANK,
    BUCKLER,
    GUARD,
    HERO,
    NOVICE,
    SHIELD,
    SPECIAL,
    SWORD,
    fighter,
    set_fighter,
    skirmish,
)

MISS = rolls(BLANK, BLANK), rolls(BLANK, BLANK)


def strike(state, attacker, order, *script):
    table = scripted(state, *script)
    attack(table, state.figures[attacker], order)
    return table


def test_each_side_picks_a_row_and_pays_before_any_die_is_rolled():
    table = strike(skirmish("Ab", {"b": HERO}, scripted=()), "A", Attack("b", 0), Defend(1), *MISS)
    assert [type(event) for event in table.events[:6]] == [Declared, Spent, Defended, Spent, Rolled, Rolled]
    assert table.all(Spent) == [Spent("A", 3), Spent("b", 1)]


def test_damage_adds_up_until_the_enemy_falls():
    state, one_damage = skirmish("Ab"), (rolls(BLANK, face.YELLOW_H), rolls(BLANK))
    strike(state, "A", Attack("b", 0), *one_damage)
    assert (fighter(state, "b").life, state.figures["b"].standing) == (1, True)
    strike(state, "A", Attack("b", 0), *one_damage)
    assert state.figures["b"].fallen


def test_life_stops_at_zero():
    state = skirmish("Ab")
    strike(state, "A", Attack("b", 0), rolls(face.RED_HDD, face.YELLOW_HHD), rolls(BLANK))
    assert fighter(state, "b").life == 0


def test_the_guard_s_specials_are_hits_in_attack_and_shields_in_defence():
    state = skirmish("Ab")
    assert strike(state, "b", Attack("A", 0), Defend(0), rolls(SPECIAL, SPECIAL), MISS[1]).only(Struck).hits == 2
    assert strike(state, "A", Attack("b", 0), MISS[0], rolls(face.DEFENCE_SPECIAL)).only(Struck).shields == 1


def test_a_shot_is_met_by_the_ranged_defence_dice():
    script = rolls(face.GREEN_HD, face.GREEN_HD), rolls(face.BLACK_DODGE)
    table = strike(skirmish("A.b", {"A": ARCHER}), "A", Attack("b", 0), *script)
    assert [roll.dice for roll in table.all(Rolled)] == [("green", "green"), ("black",)]
    assert table.only(Struck).cancelled


def test_cover_and_high_ground_change_nothing():
    plain, rough = skirmish("A.b", {"A": ARCHER}), skirmish("A=b", {"A": ARCHER}, under={"A": "^"})
    assert attack_odds(plain, plain.figures["A"], Attack("b", 0)) == attack_odds(
        rough, rough.figures["A"], Attack("b", 0)
    )


@pytest.mark.parametrize(
    ("blow", "guard", "stunned"),
    [
        pytest.param((face.RED_HD, face.YELLOW_HH), (SHIELD, SHIELD), True, id="three hits, counted before shields"),
        pytest.param((SPECIAL, face.YELLOW_HH), (BLANK, BLANK), True, id="one from a special, and no damage"),
        pytest.param((face.RED_HD, face.YELLOW_HD), (BLANK, BLANK), False, id="two hits"),
        pytest.param((face.RED_HD, face.YELLOW_HH), (SHIELD, face.BLUE_SS), False, id="three hits, all blocked"),
    ],
)
def test_the_guard_stuns_when_it_lands_three_hits(blow, guard, stunned):
    state = skirmish("Ab")
    strike(state, "b", Attack("A", 0), Defend(0), rolls(*blow), rolls(*guard))
    assert fighter(state, "A").stunned is stunned


def test_a_defence_row_that_is_locked_or_too_dear_says_why():
    state = skirmish("Ab", {"A": replace(HERO, traits=(("Dexterity", 4),))})
    (request,) = strike(state, "b", Attack("A", 0), Defend(1), *MISS).requests
    assert (request.seat, request.refused) == (HEROES, {Defend(2): Refusal(Hindrance.LACKS_TRAIT, 6, "knowledge")})
    state = skirmish("Ab", {"A": replace(HERO, armour=replace(BUCKLER, rows=(*BUCKLER.rows, DefenceRow(cost=8))))})
    (request,) = strike(state, "b", Attack("A", 0), Defend(0), *MISS).requests
    assert request.refused == {Defend(3): Refusal(Obstacle.TOO_DEAR, 8)}


def test_a_hero_with_only_the_free_row_is_not_asked():
    assert strike(skirmish("Ab", {"A": NOVICE}), "b", Attack("A", 0), *MISS).only(Defended).row == 0


def test_with_no_free_row_the_bare_armour_defends():
    state = skirmish("Ab", {"A": replace(HERO, armour=replace(BUCKLER, rows=BUCKLER.rows[1:]))})
    set_fighter(state, "A", points=0)
    table = strike(state, "b", Attack("A", 0), *MISS)
    assert (table.only(Defended).row, table.all(Rolled)[1].dice) == (None, ("blue", "blue"))


@pytest.mark.parametrize(
    ("situation", "row"),
    [
        pytest.param({}, 0, id="keeps its points before it acts"),
        pytest.param({"life": 3}, 1, id="pays against a blow that could fell it"),
        pytest.param({"acted": True}, 1, id="pays once it has acted"),
        pytest.param({"acted": True, "points": 0}, 0, id="cannot pay"),
    ],
)
def test_the_default_defence(situation, row):
    state = skirmish("Ab")
    set_fighter(state, "A", **situation)
    assert default_defence(state, state.figures["b"], Attack("A", 0)) == Defend(row)


def test_an_enemy_with_rows_pays_nothing_and_asks_nobody():
    veteran = replace(GUARD, weapon=replace(SWORD, rows=(AttackRow(cost=3, special=SWORD.rows[1].special),)))
    state = skirmish("Ab", {"A": NOVICE, "b": veteran})
    table = strike(state, "b", Attack("A", 0), rolls(SPECIAL, face.YELLOW_HHD), rolls(SHIELD, face.BLUE_SS))
    assert (table.only(Struck).shields, table.all(Spent), table.requests) == (1, [], [])
