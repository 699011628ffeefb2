"""The worked examples of the rulebook, with their printed dice."""

import pytest

from game.match.duels import FacesError
from game.storage.duel import find_duel
from game.systems.muthos.activation import group_acts, perform
from game.systems.muthos.engagement import Load, engagement
from game.systems.muthos.fight_events import Attacking, Broke, Decided, DiceShared, Saving, Steeling
from game.systems.muthos.options import Charge, Pick, Strike, Target, Topic
from game.systems.muthos.previews import after_move
from game.systems.muthos.verdict import Camp
from game.systems.system import Toll
from game.text.translator import translator
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.muthos.field import DRAGON, HERACLES, HERO, HYDRA, HYLAS, WARRIOR, field, lives, ranks

ROUND_THE_HYDRA = """
    ..A..
    .hhh.
    BhhhC
    .hhhD
"""


def test_heracles_has_room_for_three_warriors():
    state = field(".abc.\n.dAe.", "abcde", A=HERACLES, abcde=WARRIOR)
    assert ranks(state, "a") == (3, 2)
    assert engagement(state).loads["A"] == Load(6, 6)


def test_the_dragon_has_room_for_four_warriors():
    state = field("......\nAB..dd\nCD..dd\nE.....", "ABCDE", d=DRAGON, ABCDE=WARRIOR)
    assert ranks(after_move(state, "A", Charge(), Target("d")), "A") == (4, 1)


def test_the_dragon_has_room_for_two_heroes_and_one_warrior():
    state = field("AddC\nBddD", "CD", d=DRAGON, AB=HERO, CD=WARRIOR)
    assert set(engagement(state).opponents["d"]) == {"A", "B", "C"}
    assert engagement(state).loads["d"] == Load(8, 8)


@pytest.mark.parametrize(("first", "second"), [("A", "B"), ("A", "C"), ("C", "B"), ("C", "D")])
def test_the_hydra_has_a_die_for_each_opponent_and_two_to_give(first, second):
    state = field(ROUND_THE_HYDRA, "CD", h=HYDRA, A=HERACLES, B=HYLAS, CD=WARRIOR)
    dice = {name: 1 + (name in (first, second)) for name in "ABCD"}
    misses = [rolls(*[1] * count) for count in (dice["A"], dice["B"], dice["C"] + dice["D"], 2, 2, 2)]
    table = scripted(state, Pick(first), Pick(second), *misses)
    perform(table, "h", (Strike(),))
    assert {share.target: share.dice for share in table.all(DiceShared)[0].shares} == dice
    assert Pick(first) not in table.requests[1].options.values()


def test_heracles_charges_five_warriors():
    state = field(
        """
        ..............
        ....ab........
        A...cd........
        ....e.........
        ..............
        """,
        "abcde",
        A=HERACLES,
        abcde=WARRIOR,
    )
    blows = rolls(4, 6), rolls(3, 2, 3), rolls(3, 6, 1, 2), rolls(6)
    table = scripted(state, Charge(), Target("a"), Strike(), *blows, DEFAULT, rolls(3), rolls(2, 6), DEFAULT)
    group_acts(table, "A")

    assert ranks(table.requests[2].state, "a") == (3, 2)
    assert [attack.dice for attack in table.all(Attacking)] == [2, 4]
    saves = [(save.why.topic, save.dice) for save in table.all(Saving)]
    assert saves == [(Topic.ARMOUR_ROLL, 3), (Topic.INVULNERABLE_ROLL, 1)]
    result = table.only(Decided)
    assert (result.winner, result.defenders.wounds, result.attackers.wounds) == (Camp.ATTACKERS, 2, 0)
    assert (result.defenders.figures, result.attackers.figures) == (4, 1)
    nerve = table.only(Steeling).nerve
    assert (nerve.outnumbering, nerve.cancelled, nerve.needs) == (1, True, 4)
    assert table.only(Broke).group == "a"
    assert all(figure.square.x >= 9 for figure in state.standing("foes"))
    assert (lives(state, "A"), sorted(lives(state, "abcde"))) == ([3], [0, 1, 2, 2, 2])


def test_the_same_dice_give_the_same_wounds_in_a_duel():
    faces = [4, 6, 3, 2, 3, 3, 6, 1, 2, 6, 3, 2, 6]
    resolution = find_duel("heracles").resolve(faces)
    assert resolution.toll == Toll(defender=3, attacker=0)
    assert translator("en")(resolution.steps[-1]) == "Greek warriors, no. 2 takes 1 wound."
    with pytest.raises(FacesError):
        find_duel("heracles").resolve(faces[:-1])
