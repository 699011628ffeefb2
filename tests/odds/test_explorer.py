from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.dice import Die, d6
from game.core.events import Fell
from game.core.handling import EndTurn, Leave
from game.core.setup import Phase
from game.core.table import Why
from game.odds.explorer import as_bars, at_least, mean, odds
from tests.support.boards import drawn

WHY = Why(Phase.COMBAT)
D6 = Die("d6", (1, 2, 3, 4, 5, 6))
dice = st.lists(st.integers(0, 3), min_size=1, max_size=4).map(lambda faces: Die("odd", tuple(faces)))


def chances_of(die):
    return pytest.approx({outcome: float(die.probability(outcome)) for outcome in die.outcomes()})


def summed(table, count):
    return sum(table.roll("", WHY, [D6] * count))


def test_the_best_two_of_five_dice_agree_with_icepool():
    found = odds(lambda table: sum(sorted(table.roll("", WHY, [D6] * 5))[-2:]))
    assert found == chances_of(icepool.d6.highest(5, 2))


def test_a_roll_that_depends_on_another_agrees_with_icepool():
    found = odds(lambda table: summed(table, sum(table.roll("", WHY, [d6(needs=5)] * 3))))
    assert found == chances_of((3 @ icepool.Die([0, 0, 0, 0, 1, 1])) @ icepool.d6)


@given(st.lists(dice, min_size=1, max_size=2), st.lists(st.integers(0, 1), max_size=4))
def test_a_mixed_pool_keeps_each_kind_of_die_in_its_place(kinds, order):
    pool = [kinds[index % len(kinds)] for index in order]

    def score(readings):
        return sum(reading * 100 ** kinds.index(die) for die, reading in zip(pool, readings, strict=True))

    ways = Counter(map(score, product(*(die.readings for die in pool))))
    expected = {result: count / ways.total() for result, count in ways.items()}
    assert odds(lambda table: score(table.roll("", WHY, pool))) == pytest.approx(expected)


def test_merging_changes_no_chance_and_saves_branches():
    runs = []

    def rule(table):
        runs.append(table.merged(summed, 3) - table.merged(summed, 2))
        return runs[-1]

    assert odds(rule) == chances_of(3 @ icepool.d6 - 2 @ icepool.d6)
    assert len(runs) == 16 * 11


def test_each_card_of_a_pile_is_as_likely():
    assert odds(lambda table: table.draw("", WHY, "aab")) == pytest.approx({"a": 2 / 3, "b": 1 / 3})


def test_every_question_takes_its_default():
    assert odds(lambda table: table.choose("", WHY, [Leave(), EndTurn()], default=EndTurn())) == {EndTurn(): 1}


def test_each_branch_has_its_own_copy_of_the_state():
    def rule(table):
        table.emit(Fell(table.draw("", WHY, "abc")))
        return len(table.state.standing())

    state = drawn("abc")
    assert odds(rule, state) == pytest.approx({2: 1})
    assert len(state.standing()) == 3


def test_a_rule_that_reads_the_state_must_be_given_one():
    with pytest.raises(LookupError, match="reads the state"):
        odds(lambda table: table.state.round)


def test_summaries():
    chances = {3: 0.25, 1: 0.75}
    assert (as_bars(chances), mean(chances), at_least(chances, 3)) == ((0, 0.75, 0, 0.25), 1.5, 0.25)
