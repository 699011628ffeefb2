from dataclasses import replace

import pytest

from game.core.geometry import Square
from game.core.handling import GoTo
from game.systems.muthos.activation import perform
from game.systems.muthos.engagement import engagement
from game.systems.muthos.fight_events import Eliminated
from game.systems.muthos.layout import layout_of
from game.systems.muthos.options import Adjust, Charge, Hindrance, March, Strike, Target, Withdraw
from game.systems.muthos.planning import melee_of
from game.systems.muthos.previews import after_move
from game.systems.muthos.rout import rout_of
from tests.support.tables import rolls, scripted
from tests.systems.muthos.field import DRAGON, HERO, HYDRA, LEVY, WARRIOR, field, lives, ranks, reasons, squares

RUINS = """
    AB..#.....
    CD.:#..~..
    E..::.....
    ...#..##..
    .......:..
"""


def test_every_march_keeps_the_group_together_and_within_its_move():
    state = field(RUINS, "ABCDE")
    for square in squares(state, March()):
        later = after_move(state, "A", March(), GoTo(square))
        assert layout_of(later).is_together("A")
        assert len({figure.square for figure in later.standing()}) == 5
        assert all(max(it.footprint.gap(state.figures[it.id].footprint)) <= 6 for it in later.standing())


def test_a_group_goes_at_the_pace_of_its_slowest():
    state = field("AB........", "AB", A=replace(LEVY, move=2))
    assert max(squares(state, March())) == Square(3, 0)


def test_a_march_neither_ends_in_contact_nor_slips_past():
    assert squares(field("A.....\n###b##"), March()) == {Square(1, 0)}


def test_a_door_costs_a_square_and_is_opened_once():
    state = field("AB+.......", "AB")
    assert max(squares(state, March())) == Square(6, 0)
    later = after_move(state, "A", March(), GoTo(Square(6, 0)))
    assert (later.fixtures["door 1"].open, state.fixtures["door 1"].open) == (True, False)


def test_a_large_figure_needs_a_wide_way():
    assert squares(field("AAA#...\nAAA....\nAAA...."), March()) == set()


def test_a_charge_fills_the_front_and_puts_the_rest_behind():
    state = field("AB.....\nCD...b.\nE......", "ABCDE", b=HERO)
    later = after_move(state, "A", Charge(), Target("b"))
    assert ranks(later, "A") == (3, 2)
    assert sum(max(it.footprint.gap(later.figures["b"].footprint)) == 1 for it in later.standing("heroes")) == 3


def test_the_best_fighter_of_a_mixed_group_goes_in_front():
    later = after_move(field("AB...\nCD..b", "ABCD", C=HERO), "A", Charge(), Target("b"))
    assert engagement(later).opponents["b"] == ("C",)


def test_a_newcomer_takes_a_place_from_a_group_that_fills_the_capacity():
    state = field("BddD...\nCddE..A\n.......", "BCDE", A=HERO, d=DRAGON)
    later = after_move(state, "A", Charge(), Target("d"))
    assert (ranks(later, "A"), ranks(later, "B")) == ((1, 0), (2, 2))


@pytest.mark.parametrize(
    ("picture", "reason"), [("A.......b", Hindrance.OUT_OF_REACH), ("A...\n.BbC", Hindrance.CAPACITY_FULL)]
)
def test_a_charge_says_why_it_cannot_be_made(picture, reason):
    assert reasons(field(picture))[Charge()] is reason


def test_a_charge_may_not_leave_part_of_the_group_behind():
    state = field("A:B.....b", "AB", under={"B": ":"})
    assert reasons(state)[Charge()] is Hindrance.WOULD_SCATTER


def test_a_figure_is_adjusted_once_within_its_own_move_and_the_group():
    state = after_move(field("AB.........", "AB"), "A", March(), GoTo(Square(5, 0)))
    assert squares(state, Adjust("A")) == {Square(3, 0), Square(6, 0)}
    state = after_move(state, "A", Adjust("A"), GoTo(Square(3, 0)))
    assert Adjust("A") not in reasons(state)
    assert Adjust("B") in reasons(state)


def test_an_adjusted_charge_still_reaches_its_target():
    state = after_move(field("A....\n...b."), "A", Charge(), Target("b"))
    assert squares(state, Adjust("A")) == {Square(3, 0), Square(4, 0), Square(2, 1), Square(4, 1)}


def test_an_engaged_group_can_only_strike_or_withdraw():
    allowed = [type(option).__name__ for option, reason in reasons(field("..Ab.c")).items() if not reason]
    assert allowed == ["Withdraw", "Strike", "EndTurn"]


def test_a_withdrawal_takes_a_free_strike_with_no_save():
    state = field("...Ab", A=WARRIOR)
    perform(scripted(state, rolls(4, 3)), "A", (Withdraw(), GoTo(Square(0, 0))))
    assert (state.figures["A"].square, lives(state, "A")) == (Square(0, 0), [1])


@pytest.mark.parametrize(
    ("picture", "end", "leaves"),
    [
        ("Ab........", (7, 0), False),
        ("Ab......", (7, 0), False),
        ("Ab.....", (6, 0), True),
        ("#####\nAb..#\n#####", (3, 1), False),
        ("######\nAb..C.\n######", (2, 1), False),
        ("#########\n.........\nAb.#.....\n#########", (6, 2), False),
        ("Ab..\n####", (3, 0), True),
    ],
)
def test_a_rout_goes_straight_away_round_obstacles(picture, end, leaves):
    state = field(picture)
    rout = rout_of(state, melee_of(state, "A"), "b")
    assert (rout.routes[0].path[-1], rout.leaves_table) == (Square(*end), leaves)


def test_a_surrounded_monster_stays_where_it_is():
    state = field("#####\n#hhh#\nAhhhB\n#hhh#\n#####", h=HYDRA)
    rout = rout_of(state, melee_of(state, "A"), "h")
    assert (rout.routes, rout.leaves_table) == ((), False)


def test_a_group_pushed_off_the_table_is_eliminated():
    state = field("Aab..", "ab", scripted=("foes",))
    table = scripted(state, rolls(4), rolls(1, 1), rolls(1))
    perform(table, "A", (Strike(),))
    assert table.only(Eliminated).group == "a"
    assert state.standing("foes") == []
