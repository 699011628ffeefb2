import math
from dataclasses import replace

import pytest

from game.core.geometry import Square
from game.core.handling import GoTo
from game.systems.hell_dorado.attack_events import Blow, Landed, ParityCounted, Throwing
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.declaring import attack
from game.systems.hell_dorado.options import Hindrance, Reroll, Row, Target, Topic, Turn, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.reckoning import Band, band_limits, band_of
from game.systems.hell_dorado.sheet import Abilities
from game.systems.hell_dorado.targeting import blast_refusal
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.hell_dorado.field import BOMB, BOW, BREATH, dice, field, fighter, on, reasons, sheet, targets

ARCHER = sheet(BOW)
EAST = Intent("A", Wield(0), Turn(90))


def lobbed(x, y=0):
    return Intent("A", Wield(0), GoTo(Square(x, y)))


def test_each_band_includes_its_own_limit():
    assert [band_of(BOW, toises) for toises in (0, 3, 3.1, 6, 6.1, 9, 9.1, 99)] == [3, 3, 4, 4, 5, 5, 6, 6]
    assert band_limits(BOW)[Band.EXTREME] == math.inf
    assert band_limits(replace(BOW, range_limit=2)) == {Band.SHORT: 3, Band.MEDIUM: 6}


@pytest.mark.parametrize(("picture", "defence", "needs"), [("A..b", 2, 3), ("A..b", 5, 5), ("A......b", 4, 5)])
def test_a_shot_needs_the_higher_of_range_and_defence(picture, defence, needs):
    assert plan(field(picture, A=ARCHER, b=sheet(defence=defence)), on("b")).strike.difficulty.needs == needs


def test_a_range_limit_is_a_multiple_of_the_range():
    short = sheet(replace(BOW, range_limit=2))
    assert targets(field("A.....b", A=short)) == ["b"]
    assert reasons(field("A......b", A=short), action=Wield(0)) == {Target("b"): Hindrance.OUT_OF_RANGE}


@pytest.mark.parametrize(
    ("picture", "b", "legal", "refusal"),
    [
        pytest.param("b..A...c", sheet(), ["b"], Hindrance.NOT_THE_NEAREST, id="the nearest"),
        pytest.param("b..A..c", sheet(), ["b", "c"], None, id="a tie"),
        pytest.param("b#.A...c", sheet(), ["c"], Hindrance.OUT_OF_SIGHT, id="unseen"),
        pytest.param("bA...c", sheet(), ["c"], Hindrance.TARGET_IN_CONTACT, id="engaging the shooter"),
        pytest.param("b=.A...c", sheet(protection=2), ["b", "c"], None, id="cover equal to Protection"),
        pytest.param("b=.A...c", sheet(protection=3), ["b"], Hindrance.NOT_THE_NEAREST, id="cover below Protection"),
        pytest.param("Db..A...c", sheet(), ["b", "c"], None, id="engaging an ally"),
        pytest.param(
            "b..A...c", sheet(abilities=Abilities(untargetable_beyond=2)), ["c"], Hindrance.UNTARGETABLE, id="veiled"
        ),
    ],
)
def test_the_nearest_target_rule_and_its_exceptions(picture, b, legal, refusal):
    state = field(picture, A=ARCHER, b=b)
    assert targets(state) == legal
    assert next(filter(None, reasons(state, action=Wield(0)).values()), None) is refusal


def test_cover_adds_2_protection_and_a_shot_may_use_fewer_hits():
    state = field("A.=b", A=ARCHER, b=sheet(protection=1))
    attack(scripted(state, rolls(6, 6, 6, 6), Row(3)), on("b"))
    assert fighter(state, "b").life == 12 - (5 - 3)


def test_only_a_free_shooter_aims():
    assert dice(field("A..b", A=ARCHER), on("b")) == {"shooting": 3, "aim": 1}
    assert dice(field("cA..b", A=ARCHER), on("b")) == {"shooting": 3}


def test_as_many_even_dice_as_odd_keep_a_shot_on_its_target():
    table = scripted(field("A..bC", A=ARCHER), rolls(3, 4, 5, 6), Row(1))
    attack(table, on("b"))
    assert table.only(ParityCounted) == ParityCounted(2, 2, "b")


def test_odd_misses_are_rerolled_first_and_parity_counts_the_final_dice():
    table = scripted(field("A..bC", A=sheet(BOW, shooting=5)), rolls(2, 1, 5, 5, 6), DEFAULT, rolls(2), DEFAULT)
    attack(table, on("b"))
    assert table.requests[0].why.topic is Topic.RISKY_REROLL
    assert list(table.requests[0].options.values()) == [Reroll((1,)), Reroll((0,)), Reroll(())]
    assert not table.only(ParityCounted).strays


def test_a_cone_burns_allies_but_only_enemies_make_it_harder():
    state = field("A.bCd", A=sheet(BREATH))
    five = rolls(4, 4, 4, 4, 4)
    table = scripted(state, rolls(4, 4, 3, 1), five, five, rolls(4, 1, 1, 1, 1), DEFAULT, rolls(1, 6))
    attack(table, EAST)
    assert [(it.why.target, it.needs, it.rerolls) for it in table.all(Throwing)] == [
        (None, 4, 0),
        ("C", 4, 2),
        ("b", 4, 2),
        ("d", 4, 2),
    ]
    assert [blow.suffered for blow in table.all(Blow)] == [5, 5, 3]


def test_a_cone_is_never_harder_than_6_and_has_no_damage_past_ten_dice():
    assert plan(field("A.bcdef", A=sheet(BREATH)), EAST).strike.difficulty.needs == 6
    state = field("A.b", A=sheet(BREATH, shooting=14))
    misses = rolls(1, 1, 1, 1, 1)
    attack(scripted(state, misses, DEFAULT, misses, misses), EAST)
    assert fighter(state, "b").life == 12


def test_a_cone_must_hold_an_enemy_that_could_be_shot_but_not_the_nearest():
    refusals = reasons(field("b.A...c", A=sheet(BREATH)), action=Wield(0))
    assert (refusals[Turn(90)], refusals[Turn(0)]) == (None, Hindrance.NO_ENEMY_COVERED)
    assert reasons(field("Ab", A=sheet(BREATH)))[Wield(0)] is Hindrance.NO_TARGET


def test_a_blast_says_why_it_cannot_go_on_a_square():
    short = replace(BOMB, range_limit=2)
    state = field(".#A......b..", A=sheet(short))
    refusals = [blast_refusal(state, state.figures["A"], short, Square(x, 0)) for x in (0, 1, 5, 6, 10, 11)]
    assert [refusal and refusal.reason for refusal in refusals] == [
        Hindrance.OUT_OF_SIGHT,
        Hindrance.IN_A_WALL,
        Hindrance.NO_ENEMY_COVERED,
        None,
        None,
        Hindrance.OUT_OF_RANGE,
    ]
    assert list(reasons(state, action=Wield(0))) == [GoTo(Square(x, 0)) for x in range(6, 11)]


def test_a_blast_deviates_five_toises_less_its_hits_and_can_cover_its_thrower():
    state = field("A....b", A=sheet(BOMB))
    table = scripted(state, rolls(4, 3, 1, 1), rolls(9), rolls(3, 3, 1, 1, 1))
    attack(table, lobbed(5))
    landed = table.only(Landed)
    assert (landed.hour, landed.toises, landed.covered) == (9, 4, ("A",))
    assert (fighter(state, "A").life, fighter(state, "b").life) == (9, 12)


def test_five_hits_roll_no_direction_and_a_blast_ignores_cover_and_allows_no_reroll():
    state = field("A...=b", A=sheet(BOMB, shooting=5))
    attack(scripted(state, rolls(6, 6, 6, 6, 1), DEFAULT, rolls(6), rolls(3, 1, 1, 1, 1)), lobbed(5))
    assert fighter(state, "b").life == 10
