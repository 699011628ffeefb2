"""The two examples of the original text."""

from dataclasses import replace

from game.core.geometry import Square
from game.systems.monster_cards.attack_events import Struck
from game.systems.monster_cards.events import Considered, Targeted
from game.systems.monster_cards.reasons import Bar, Scope, Verdict
from game.systems.monster_cards.sheet import Criterion
from tests.systems.monster_cards.lair import ARCHER, HERO, MISS, change, lair, monster_does, reasons, wants


def test_the_skeleton_finishes_off_the_weakest_hero_that_it_can_reach():
    state = lair(
        """
        ###########
        #s...R....#
        #.........#
        #...G..E..#
        ###########
        """,
        wants(Criterion.LOWEST_LIFE),
    )
    change(state, "R", life=3)
    change(state, "E", life=2)
    table = monster_does(state, MISS)
    sifting = table.only(Considered).sifting
    assert sifting.scope is Scope.IN_REACH
    assert sifting.verdicts == (
        Verdict("E", Bar.OUT_OF_REACH),
        Verdict("G", Criterion.LOWEST_LIFE, 6),
        Verdict("R", None, 3),
    )
    assert table.only(Targeted).path == (Square(2, 1), Square(3, 1), Square(4, 1))
    assert table.only(Struck).victim == "R"


def test_the_archer_wants_the_engineer_and_makes_do_with_the_rogue():
    state = lair(
        """
        ###############
        #a.......#....#
        #......R.#..E.#
        #......G.#....#
        #.............#
        ###############
        """,
        wants(Criterion.LOWEST_DEFENCE),
        a=ARCHER,
        **{name: replace(HERO, defence=dice) for dice, name in enumerate("ERG", 1)},
    )
    table = monster_does(state, MISS)
    first, second = (event.sifting for event in table.all(Considered))
    assert first.scope is Scope.WHOLE_BOARD
    assert reasons(first) == {"E": None, "G": Criterion.LOWEST_DEFENCE, "R": Criterion.LOWEST_DEFENCE}
    assert second.scope is Scope.SHOOTABLE
    assert reasons(second) == {"E": Bar.OUT_OF_RANGE, "G": Criterion.LOWEST_DEFENCE, "R": None}
    wanted, shot = table.all(Targeted)
    assert (wanted.hero, len(wanted.path), wanted.attacks) == ("E", 3, False)
    assert (shot.hero, shot.path, shot.second) == ("R", (), True)
    assert state.figures["a"].square == Square(4, 1)
    assert table.only(Struck).victim == "R"
