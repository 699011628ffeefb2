"""MA-1, MA-2 and MA-10: the dice alone."""

from collections import Counter
from itertools import product

import pytest

from game.core.tape import TapeTable
from game.systems.malhya.battle import RemoveDie, dice_of
from game.systems.malhya.clash import Parry, Thrust, clash, damage_odds, parry_of, thrust_of
from game.systems.malhya.dice import STANDARD_DICE, DieKind, SymbolDie, Symbols, reading
from game.systems.malhya.events import DieRemoved, SpecialsCancelled
from game.systems.malhya.sheet import AttackSpecial, DefenceSpecial, Reach, Rules
from tests.support.boards import drawn
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.malhya.skirmish import BUCKLER, GUARD, SWORD

HIT, DAMAGE, REMOVE_DIE = AttackSpecial
SHIELD, CANCEL_ATTACK, CANCEL_SPECIAL = DefenceSpecial


def pool(names):
    return tuple(reading(name, STANDARD_DICE[name]) for name in names.split())


def fought(attack, defence, *answers, firing=(), guarding=()):
    """The result of a clash in which the dice show these faces, and its table."""

    def showing(faces, kind):
        return tuple(reading("test", SymbolDie(kind, (face,) * 6)) for face in faces.split())

    thrust = Thrust(showing(attack, DieKind.MELEE_ATTACK), firing)
    parry = Parry(showing(defence, DieKind.MELEE_DEFENCE), guarding)
    table = scripted(None, *(rolls(*[1] * len(dice)) for dice in (thrust.dice, parry.dice) if dice), *answers)
    return clash(table, thrust, parry), table


def test_the_five_dice():
    assert {name: (die.kind.value, " ".join(die.faces)) for name, die in STANDARD_DICE.items()} == {
        "red": ("melee_attack", "HD HD HDD D * -"),
        "yellow": ("melee_attack", "HH HHD HD H * -"),
        "green": ("ranged_attack", "HD HD HHD H * -"),
        "blue": ("melee_defence", "S S SS * - -"),
        "black": ("ranged_defence", "S S X * - -"),
    }


def test_a_scenario_can_redefine_a_die_and_spell_out_its_faces():
    red = SymbolDie(DieKind.MELEE_ATTACK, ("hhd", "H special", "blank", "-", "*", "D D"))
    faces = reading("red", dice_of(Rules((("Red", red),)))["red"]).readings
    assert faces == (Symbols(2, 1), Symbols(1, specials=1), Symbols(), Symbols(), Symbols(specials=1), Symbols(0, 2))


@pytest.mark.parametrize(
    ("attack", "defence", "damage"),
    [
        pytest.param("HD HD", "S -", 2, id="shields take nothing off an attack that lands"),
        pytest.param("HD HDD", "S S", 0, id="a tie misses"),
        pytest.param("D D", "- -", 0, id="damage without a hit misses"),
        pytest.param("H D", "", 1, id="hit and damage may be on different dice"),
        pytest.param("HHD HHD", "X", 0, id="a dodge cancels any attack"),
        pytest.param("HD *", "*", 1, id="a special with no effect is a blank"),
    ],
)
def test_an_attack_lands_if_hits_exceed_shields(attack, defence, damage):
    assert fought(attack, defence)[0].damage == damage


def test_each_attack_special_applies_every_effect():
    result, _ = fought("HD * *", "-", firing=(HIT, DAMAGE, DAMAGE))
    assert (result.hits, result.damage) == (3, 5)


def test_each_defence_special_can_make_a_shield():
    assert fought("HHD", "* * S", guarding=(SHIELD,))[0].shields == 3


def test_a_defence_special_can_cancel_the_attack():
    assert fought("HHD", "*", guarding=(CANCEL_ATTACK,))[0].cancelled
    assert not fought("HHD", "-", guarding=(CANCEL_ATTACK,))[0].cancelled


def test_each_defence_special_can_cancel_one_attack_special():
    assert fought("* * *", "* * -", firing=(HIT,), guarding=(CANCEL_SPECIAL,))[0].hits == 1


def test_a_defence_special_spent_on_cancelling_does_nothing_else():
    result, _ = fought("H *", "* *", firing=(HIT,), guarding=(CANCEL_SPECIAL, SHIELD))
    assert (result.hits, result.shields) == (1, 1)


def test_no_defence_special_is_spent_on_one_that_has_no_effect():
    result, table = fought("H *", "*", guarding=(CANCEL_SPECIAL, SHIELD))
    assert (result.shields, table.all(SpecialsCancelled)) == (1, [])


def test_cancelling_comes_before_removing_a_die():
    result, table = fought("H *", "* S", firing=(REMOVE_DIE,), guarding=(CANCEL_SPECIAL,))
    assert (result.shields, table.all(DieRemoved)) == (1, [])


@pytest.mark.parametrize(
    ("defence", "guarding", "removed"),
    [("S SS -", (), 1), ("SS X", (), 1), ("SS *", (CANCEL_ATTACK,), 1), ("- *", (SHIELD,), 1), ("S *", (), 0)],
)
def test_the_die_removed_by_default_is_one_that_cancels_or_else_the_strongest(defence, guarding, removed):
    _, table = fought("HD *", defence, DEFAULT, firing=(REMOVE_DIE,), guarding=guarding)
    assert table.only(DieRemoved).die == removed


def test_the_attacker_may_remove_another_die():
    assert fought("HD *", "S SS", RemoveDie(0, False, 1), firing=(REMOVE_DIE,))[0].shields == 2


def test_equal_dice_are_removed_without_a_question_until_none_is_left():
    result, table = fought("HD * * *", "S S", firing=(REMOVE_DIE,))
    assert (result.damage, len(table.all(DieRemoved))) == (1, 2)


def test_a_row_adds_to_the_item():
    assert thrust_of(STANDARD_DICE, SWORD, 0) == Thrust(pool("red yellow"), damage=1)
    assert thrust_of(STANDARD_DICE, SWORD, 1) == Thrust(pool("red yellow"), (REMOVE_DIE,))
    assert thrust_of(STANDARD_DICE, SWORD, 2) == Thrust(pool("red yellow yellow red"))
    assert parry_of(STANDARD_DICE, BUCKLER, 0, Reach.MELEE) == Parry(pool("blue blue"))
    assert parry_of(STANDARD_DICE, BUCKLER, 1, Reach.RANGED) == Parry(pool("black"), (SHIELD,))


def test_bonuses_count_with_the_dice():
    thrust, parry = Thrust(pool("red"), hits=2, damage=3), Parry(pool("blue"), shields=1)
    result = clash(scripted(None, rolls(1), rolls(1)), thrust, parry)
    assert (result.hits, result.shields, result.damage) == (3, 2, 4)


@pytest.mark.parametrize(
    ("row", "in_1296"), [(0, (743, 285, 216, 52)), (1, (857, 219, 175, 45)), (2, (766, 266, 212, 52))]
)
def test_the_odds_of_the_guard_against_each_defence_row(row, in_1296):
    found = damage_odds(thrust_of(STANDARD_DICE, GUARD.weapon, 0), parry_of(STANDARD_DICE, BUCKLER, row, Reach.MELEE))
    assert found == pytest.approx({damage: ways / 1296 for damage, ways in enumerate(in_1296)})


@pytest.mark.parametrize("guarding", [(SHIELD, CANCEL_SPECIAL), (CANCEL_ATTACK,)])
def test_the_odds_are_those_of_every_throw_played_out(guarding):
    thrust, parry = Thrust(pool("red yellow"), (REMOVE_DIE, HIT)), Parry(pool("blue black"), guarding)
    state, throws = drawn("."), list(product(range(6), repeat=2))
    ways = Counter(
        clash(TapeTable(state, tape, 0, lambda request: request.default), thrust, parry).damage
        for tape in product(throws, throws)
    )
    assert damage_odds(thrust, parry) == pytest.approx({damage: count / 1296 for damage, count in ways.items()})
