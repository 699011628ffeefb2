from dataclasses import replace

import pytest

from game.systems.muthos.activation import perform
from game.systems.muthos.engagement import Load, engagement
from game.systems.muthos.fight_events import Attacking, Broke, Decided, Held, Saving, Steeling
from game.systems.muthos.melee import shares
from game.systems.muthos.options import Pick, Strike, Topic
from game.systems.muthos.planning import melee_of
from game.systems.muthos.sheet import Armour, Contact, Options, PushBack, Sheet, Support, Trait
from game.systems.muthos.verdict import Remnant, commonest, nerves
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.muthos.field import DRAGON, HERO, LEVY, WARRIOR, field, lives, ranks, wound

PENNED = "####\n#Ab#\n####"
UNARMED = replace(LEVY, attack=0)


def struck(state, *answers, group="A"):
    table = scripted(state, *answers)
    perform(table, group, (Strike(),))
    return table


def test_one_opponent_is_always_allowed():
    state = field("Ab", A=Sheet(1), b=DRAGON)
    assert engagement(state).loads["A"] == Load(4, 2)


def test_wounds_do_not_change_capacity():
    state = field("abc\ndAe", "abcde", A=HERO)
    for name in "Aabcde":
        wound(state, name)
    assert ranks(state, "a") == (3, 2)


def test_by_headcount_a_figure_faces_twice_its_resistance():
    state = field("abc\ndAe\nfg.", "abcdefg", A=HERO, options=Options(contact=Contact.HEADCOUNT))
    assert ranks(state, "a") == (6, 1)


@pytest.mark.parametrize(
    ("support", "row", "dice"),
    [(Support.ONE_DIE, "bcde", 1), (Support.PER_PAIR, "bcde", 2), (Support.PER_PAIR, "b", 0), (Support.ONE_DIE, "", 0)],
)
def test_supporters_add_dice(support, row, dice):
    melee = melee_of(field("Aa" + row, "a" + row, options=Options(support=support)), "A")
    assert sum(share.dice for share in shares(melee, melee.band("a")) if share.support) == dice


def test_a_straggler_is_no_part_of_the_melee():
    assert ranks(field("Aab..c", "abc"), "a") == (1, 1)


def test_line_against_line_everyone_fights_within_capacity():
    state = field("ABC\nabc", "ABC", "abc")
    assert ranks(state, "A") == ranks(state, "a") == (3, 0)
    assert all(load.used <= load.capacity for load in engagement(state).loads.values())


@pytest.mark.parametrize(("armour", "dice"), [(Armour.LIGHT, 2), (Armour.MEDIUM, 3), (Armour.HEAVY, 4)])
def test_armour_rolls_a_die_a_hit_and_its_own(armour, dice):
    state = field(PENNED, A=HERO, b=replace(UNARMED, armour=armour))
    struck(state, rolls(4, 4), rolls(*[4] * dice))
    assert lives(state, "b") == [2]


def test_invulnerability_saves_what_armour_lets_through():
    state = field(PENNED, A=HERO, b=replace(UNARMED, armour=Armour.LIGHT, traits=(Trait.INVULNERABLE,)))
    table = struck(state, rolls(4, 4), rolls(4, 3), rolls(4))
    assert [save.dice for save in table.all(Saving)] == [2, 1]


def test_the_dying_strike_back_and_nobody_tests():
    state = field(PENNED, A=HERO)
    struck(state, rolls(4, 4), rolls(4))
    assert (state.figures["b"].fallen, lives(state, "A")) == (True, [2])


def test_nobody_tests_after_a_tie():
    assert struck(field(PENNED), rolls(4), rolls(4)).only(Decided).winner is None


def test_the_attacker_can_lose_and_hold():
    assert struck(field(PENNED), rolls(1), rolls(4), rolls(4)).only(Held).group == "A"


def test_a_loser_that_is_always_pushed_back_rolls_no_test():
    state = field(PENNED, options=Options(push_back=PushBack.ALWAYS), b=replace(WARRIOR, resistance=3))
    table = struck(state, rolls(4), rolls(1, 1), rolls(1), rolls(4, 3))
    assert (table.all(Steeling), lives(state, "b")) == ([], [1])


def test_wounds_finish_the_wounded_then_the_owner_picks():
    state = field("#a#\n#Ab\n#c#", "abc", A=replace(HERO, attack=3), abc=replace(UNARMED, bravery=0))
    wound(state, "c")
    table = struck(state, rolls(4, 4, 1), Pick("a"), rolls(1))
    assert lives(state, "abc") == [1, 2, 0]
    assert [(it.seat, it.why.topic, it.default) for it in table.requests] == [("foes", Topic.CASUALTY, Pick("b"))]


def test_a_mixed_group_saves_and_suffers_by_profile():
    state = field("aAb", "ab", A=HERO, a=UNARMED, b=replace(WARRIOR, attack=0))
    struck(state, rolls(4), rolls(1, 1), rolls(4), rolls(6))
    assert lives(state, "ab") == [1, 1]


def test_the_defender_gives_its_spare_die_before_any_roll():
    table = struck(field("AbC"), Pick("C"), rolls(1), rolls(1), rolls(1))
    assert table.requests[0].seat == "foes"
    assert table.all(Attacking)[-1].why.target == "C"


def test_a_scripted_side_gives_its_spare_die_to_the_easiest_prey():
    state = field("AbC", A=WARRIOR, scripted=("foes",))
    assert struck(state, rolls(1), rolls(1), rolls(1)).all(Attacking)[-1].why.target == "C"


def test_each_beaten_group_takes_its_own_test():
    state = field("#####\n#AbC#\n#####", AC=UNARMED, b=HERO)
    table = struck(state, rolls(4), rolls(1), rolls(3), rolls(2), rolls(1, 1))
    assert [test.needs for test in table.all(Steeling)] == [3, 3]
    assert (table.only(Held).group, table.only(Broke).group) == ("A", "C")


def test_a_melee_takes_in_every_group_linked_to_it():
    melee = melee_of(field("AbCd..Ef"), "A")
    assert [[band.group for band in camp] for camp in (melee.attackers, melee.defenders)] == [["A", "C"], ["b", "d"]]


def test_a_supporter_steps_into_the_gap():
    state = field("#####\n#Aab#\n#####", "ab", A=HERO, ab=UNARMED)
    struck(state, rolls(4, 4), rolls(1), DEFAULT, rolls(6))
    assert ranks(state, "a") == (1, 0)


@pytest.mark.parametrize(
    ("ours", "theirs", "our_might", "their_might", "needs"),
    [
        (4, 2, False, False, 3),
        (3, 2, False, False, 4),
        (2, 4, False, False, 5),
        (4, 2, False, True, 4),
        (2, 4, True, False, 4),
        (4, 2, True, False, 3),
        (2, 4, False, True, 5),
    ],
)
def test_outnumbering_and_might(ours, theirs, our_might, their_might, needs):
    (nerve,) = nerves(Remnant(1, ours, our_might, (4,)), Remnant(0, theirs, their_might, (4,)))
    assert nerve.needs == needs


def test_a_mixed_group_uses_its_commonest_bravery():
    assert (commonest([3, 5, 5]), commonest([5, 3])) == (5, 3)
