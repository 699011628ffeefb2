from fractions import Fraction

import icepool
import pytest

from game.core.geometry import Square
from game.core.state import amend
from game.odds.explorer import odds
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.chances import bomb_odds, dice_odds
from game.systems.monster_cards.combat import act
from game.systems.monster_cards.sheet import Bomb, Criterion, Sheet
from game.systems.monster_cards.threats import Threat, threats
from tests.systems.monster_cards.lair import ARCHER, change, fighter, lair, wants

DECK = wants(Criterion.LOWEST_LIFE, copies=2), wants(Criterion.HIGHEST_LIFE), wants(Criterion.LOWEST_DEFENCE)


def threats_at(state, x):
    return threats(state, state.figures["A"], Square(x, 0))


@pytest.mark.parametrize(("attack", "defence"), [(1, 0), (3, 2), (7, 4)])
def test_the_odds_of_an_attack_agree_with_a_second_opinion(attack, defence):
    expected = (attack @ (icepool.d6 >= 4) - defence @ (icepool.d6 >= 5)).map(lambda damage: max(0, damage))
    assert dice_odds(attack, defence) == pytest.approx({it: float(expected.probability(it)) for it in expected})


def test_the_odds_of_a_bomb_count_its_deviation():
    state = lair("A....a..b")
    exposures = bomb_odds(state, state.figures["A"], Bomb(1, radius=1), Square(5, 0))
    assert exposures["a"].damage == pytest.approx({0: 2 / 3, 1: 1 / 3})
    assert exposures["b"].covered == pytest.approx(1 / 3 * 1 / 12)


def test_a_threat_tells_sure_attacks_from_ties_and_chases():
    state = change(lair("B.a.A..........", *DECK), "A", life=1)
    assert threats_at(state, 4) == (Threat("a", Fraction(1, 2), Fraction(1, 4), Fraction(0)),)
    assert threats_at(state, 14) == (Threat("a", 0, 0, 0),)
    assert threats_at(lair("a.....A", *DECK), 6) == (Threat("a", 0, 0, 1),)


def test_a_threat_counts_second_targets():
    state = change(lair("A.a.#B", wants(Criterion.LOWEST_LIFE), a=ARCHER), "B", life=1)
    assert threats_at(state, 0)[0].sure == 1


def test_a_threat_leaves_the_state_alone_and_skips_those_that_have_acted():
    state = change(lair("A.ab", *DECK), "a", done=True)
    assert [threat.monster for threat in threats_at(state, 1)] == ["b"]
    assert state.figures["A"].square == Square(0, 0)


def test_threats_can_leave_out_the_monsters_that_are_far_from_the_square():
    state = lair("Aa...b.c", *DECK)
    assert threats(state, state.figures["A"], Square(3, 0), within=2) == threats_at(state, 3)[:2]


def test_threats_are_what_the_monsters_really_do_across_a_reshuffle():
    deck = wants(Criterion.NEAREST, copies=2), wants(Criterion.FARTHEST)
    state = lair(".A.B~abc", *deck, abc=Sheet(life=1, speed=0, attack=1, range=9))
    state.part(Battle).pile = (0, 1)
    foreseen = [threat.attacked for threat in threats_at(state, 0)]
    assert foreseen == [Fraction(1, 2), Fraction(1, 2), Fraction(1, 3)]

    def hurt_by(table):
        for _ in "abc":
            act(table)
        return fighter(table.state, "A").hurt_by

    amend(state.figures, "A", square=Square(0, 0))
    chances = odds(hurt_by, change(change(state, "A", done=True), "B", done=True))
    hit = [sum(chance for culprits, chance in chances.items() if monster in culprits) for monster in "abc"]
    assert hit == pytest.approx([float(chance / 2) for chance in foreseen])
