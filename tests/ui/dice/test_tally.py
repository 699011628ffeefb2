import pytest

from game.ui.dice.tally import Fate, Tally
from game.view.dice import Chips, Discard, Fire, Grant, PairOff, Send, Throw, Void
from tests.ui.dice.throws import ATTACK, BLUE, DAMAGE, DODGE, HIT, PIPS, SHIELD, SPECIAL, handful


def after(*steps):
    tally = Tally()
    for step in (ATTACK, *steps):
        tally = tally.after(step)
    return tally


def row(tally, index, fate=Fate.FRESH):
    return [chip.symbol for chip in tally.rows()[index] if chip.fate is fate]


def test_a_throw_gives_a_chip_for_each_symbol_grouped_by_kind():
    assert row(after(), 0) == [HIT, HIT, DAMAGE, DAMAGE, DAMAGE, SPECIAL]
    assert row(after(), 1) == [SHIELD, SHIELD, SPECIAL]


def test_symbol_dice_have_a_row_even_when_blank_and_pips_have_none():
    assert after(Throw((handful(PIPS, 3), handful(BLUE, 5)))).rows() == {1: []}


def test_granted_chips_join_their_kind():
    assert row(after(Grant(Chips(1, SHIELD), 2)), 1) == [SHIELD] * 4 + [SPECIAL]


def test_a_special_turns_into_what_it_gives():
    tally = after(Fire(Chips(0, SPECIAL), (HIT, DAMAGE), "Cleave"))
    assert row(tally, 0) == [HIT] * 3 + [DAMAGE] * 4
    assert tally.caption.text == "Cleave"


def test_a_special_that_gives_nothing_fires_only_once():
    fire = Fire(Chips(1, SPECIAL), (), "Parry")
    assert row(after(fire), 1, Fate.FIRED) == [SPECIAL]
    assert after(fire, fire) == after(fire)


@pytest.mark.parametrize(("asked", "struck"), [(1, 1), (2, 2), (9, 2)])
def test_pairing_off_strikes_as_many_of_each(asked, struck):
    tally = after(PairOff(Chips(1, SHIELD), Chips(0, HIT), asked))
    assert row(tally, 0, Fate.STRUCK) == [HIT] * struck
    assert row(tally, 1, Fate.STRUCK) == [SHIELD] * struck


def test_a_discarded_die_loses_only_its_own_chips():
    tally = after(Discard(0, 1))
    assert row(tally, 0, Fate.STRUCK) == [HIT, DAMAGE, DAMAGE]
    assert tally.discarded == {(0, 1)}


def test_void_chips_are_struck_out():
    assert row(after(Void((Chips(0, HIT), Chips(0, DAMAGE)))), 0) == [SPECIAL]


def test_struck_chips_are_not_sent():
    assert row(after(Discard(0, 1), Send(Chips(0, DAMAGE), "orc")), 0, Fate.SENT) == [DAMAGE]


@pytest.mark.parametrize(
    "step",
    [
        Grant(Chips(2, HIT), 1),
        Grant(Chips(0, HIT), 0),
        Fire(Chips(1, DODGE), (HIT,), "Dodge"),
        PairOff(Chips(1, DODGE), Chips(0, HIT), 1),
        PairOff(Chips(1, SHIELD), Chips(0, HIT), -1),
        Discard(1, 2),
        Discard(-1, 0),
        Send(Chips(1, DAMAGE), "orc"),
    ],
)
def test_a_step_that_names_what_is_not_there_changes_nothing(step):
    assert after(step) == after()
