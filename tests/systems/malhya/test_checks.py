from dataclasses import replace

import pytest

from game.systems.malhya.checks import check_rules, check_sheet
from game.systems.malhya.dice import DieKind, SymbolDie
from game.systems.malhya.sheet import AttackRow, DefenceRow, Rules
from game.text.translator import translator
from tests.systems.malhya.skirmish import BOW, BUCKLER, GUARD, HERO, SWORD


def routes(flaws):
    flaws = list(flaws)
    assert all(translator("en")(text) for flaw in flaws for text in (flaw.cause, flaw.remedy))
    return [flaw.route for flaw in flaws]


def test_the_prototype_s_sheets_are_sound():
    assert routes(check_sheet(HERO, Rules(), False)) == routes(check_sheet(GUARD, Rules(), True)) == []


@pytest.mark.parametrize(
    ("change", "route"),
    [
        ({"weapon": replace(SWORD, dice=("Red", "pink"))}, ("weapon", "dice", 1)),
        ({"weapon": replace(SWORD, rows=(AttackRow(cost=1, dice=("blue",)),))}, ("weapon", "rows", 0, "dice", 0)),
        ({"weapon": replace(SWORD, rows=(AttackRow(),))}, ("weapon", "rows", 0)),
        ({"weapon": replace(SWORD, rows=())}, ("weapon",)),
        ({"weapon": replace(BOW, range=1)}, ("weapon", "range")),
        ({"armour": replace(BUCKLER, melee=("red",))}, ("armour", "melee", 0)),
        ({"armour": replace(BUCKLER, rows=(DefenceRow(ranged=("pink",)),))}, ("armour", "rows", 0, "ranged", 0)),
        ({"action_points": 0}, ("action_points",)),
    ],
)
def test_a_mistake_in_a_hero_s_sheet_is_placed(change, route):
    assert routes(check_sheet(replace(HERO, **change), Rules(), False)) == [route]


def test_a_face_shows_at_most_four_symbols_of_its_die_s_kind():
    die = SymbolDie(DieKind.MELEE_ATTACK, ("HHDD", "HHHDD", "S", "special", "blank", "?"))
    assert routes(check_rules(Rules((("pink", die),)))) == [("dice", "pink", "faces", face) for face in (1, 2, 5)]
