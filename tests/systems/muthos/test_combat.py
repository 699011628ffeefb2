from dataclasses import replace
from itertools import product

import pytest

from game.bots.players import Player, play_out
from game.core.figures import Status
from game.core.geometry import Square
from game.core.handling import EndTurn, Force, GoTo, Leave, Swing, Use
from game.core.objectives import DefeatAll
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.systems.muthos.activation import group_acts, perform
from game.systems.muthos.battle import Battle, activation_of, move_left
from game.systems.muthos.checks import check_sheet
from game.systems.muthos.combat import act, bag, open_combat
from game.systems.muthos.events import ActivationEnded, TokenDrawn
from game.systems.muthos.fight_events import Attacking
from game.systems.muthos.instinct import instinct
from game.systems.muthos.options import Activate, Charge, Drink, Hindrance, March, Shoot, Strike, Target, Topic
from game.systems.muthos.sheet import Contact, Options, PushBack, Rules, Sheet, Support
from game.systems.system import Opening
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.muthos.field import ARCHER, DRAGON, HERACLES, HYDRA, WARRIOR, field, lives, reasons, wound


def test_the_bag_has_a_token_for_each_group_and_the_round_ends_with_it():
    state = field("AB.C.....d", "AB")
    assert bag(state) == ("heroes", "heroes", "foes")
    turns = (rolls(3), Activate("d"), EndTurn(), Activate("C"), EndTurn(), Activate("A"), EndTurn())
    table = scripted(state, *turns)
    while not state.between_rounds:
        act(table)
    assert [token.side for token in table.all(TokenDrawn)] == ["foes", "heroes", "heroes"]
    assert len(bag(state)) == 3


def test_ambushers_draw_first():
    table = scripted(field("A.C.....d"))
    open_combat(table, Opening("foes"))
    act(table)
    assert table.only(TokenDrawn).side == "foes"


def test_a_group_of_reinforcements_brings_its_token():
    late = {"status": Status.WAITING, "arrival": 2}
    state = field("A.....bc", "bc", changes={"b": late, "c": late})
    state.rounds_ended = 1
    act(scripted(state))
    assert (len(state.standing()), bag(state)) == (3, ("heroes", "foes"))


def test_two_actions_end_a_lone_figures_activation():
    table = scripted(field("A........"), March(), GoTo(Square(2, 0)), March(), GoTo(Square(8, 0)))
    group_acts(table, "A")
    assert not table.all(ActivationEnded)
    group_acts(table, "A")
    assert table.only(ActivationEnded)


def test_adjusting_after_the_last_action_has_its_own_topic():
    table = scripted(field("AB.......", "AB"), March(), GoTo(Square(3, 0)), March(), GoTo(Square(6, 0)), DEFAULT)
    for _ in range(3):
        group_acts(table, "A")
    last = table.requests[-1]
    assert (last.why.topic, last.refused[March()].reason) == (Topic.LAST_TOUCH, Hindrance.NO_ACTION_LEFT)
    assert table.only(ActivationEnded)


def test_only_those_in_range_shoot_and_the_target_saves():
    state = field("ABC.....d", "ABC", ABC=ARCHER, d=WARRIOR)
    perform(scripted(state, rolls(4), rolls(1, 2)), "A", (Shoot(), Target("d")))
    assert (lives(state, "d"), activation_of(state, "A").actions) == ([1], 1)


def test_a_shot_against_cover_needs_five():
    table = scripted(field("A..=b", A=ARCHER), rolls(4))
    perform(table, "A", (Shoot(), Target("b")))
    assert (table.only(Attacking).needs, lives(table.state, "b")) == (5, [2])


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("A......b", Hindrance.OUT_OF_RANGE),
        ("A.#.b", Hindrance.OUT_OF_SIGHT),
        ("A..bC", Hindrance.TARGET_IN_MELEE),
        ("cA..b", Hindrance.ENGAGED),
    ],
)
def test_a_shot_says_why_it_cannot_be_made(picture, reason):
    assert reasons(field(picture, A=ARCHER))[Shoot()] is reason


def test_an_object_takes_an_action_and_a_door_a_square():
    state = field("+AB$", "AB")
    perform(scripted(state), "A", (Swing("door 1"),))
    assert (activation_of(state, "A").actions, move_left(state, "A")) == (2, 5)
    perform(scripted(state), "A", (Use("chest 1"),))
    assert (activation_of(state, "A").actions, state.fixtures["chest 1"].emptied) == (1, True)


def test_a_group_leaves_together_without_its_stragglers():
    state = field("AB...C", "ABC", under={"A": ">"})
    perform(scripted(state), "A", (Leave(),))
    assert [figure.id for figure in state.standing()] == ["C"]


def test_a_potion_heals_its_carrier():
    items = {"nectar": Item(Words.of("Nectar"), heals=3)}
    state = field("A.", changes={"A": {"carrying": ("nectar",)}}, setup={"items": items})
    assert reasons(state)[Drink("A", "nectar")] is Hindrance.UNHURT
    wound(state, "A")
    perform(scripted(state), "A", (Drink("A", "nectar"),))
    assert (lives(state, "A"), state.figures["A"].carrying) == ([2], ())


@pytest.mark.parametrize(
    ("picture", "sheet", "answers"),
    [
        ("Ab", WARRIOR, (Strike(),)),
        ("c...A..b", WARRIOR, (Charge(), Target("b"))),
        ("A...b", ARCHER, (Shoot(), Target("b"))),
        ("A.........b", WARRIOR, (March(), GoTo(Square(6, 0)))),
        (".A+..b", WARRIOR, (Force("door 1"),)),
        (".A#b", WARRIOR, (EndTurn(),)),
    ],
)
def test_a_scripted_group_goes_for_the_nearest_enemy(picture, sheet, answers):
    changes = {"door 1": {"locked": True}} if "+" in picture else None
    assert instinct(field(picture, A=sheet, changes=changes), "A") == answers


@pytest.mark.parametrize("options", [Options(*values) for values in product(Contact, Support, PushBack)])
def test_a_game_ends_and_its_events_rebuild_it_with_any_options(options):
    start = field(
        """
        AB.......hhh
        CD..#....hhh
        E...#=...hhh
        ..F.........
        GH..:..dd.ab
        .......dd..c
        """,
        *("ABCDE", "GH", "abc"),
        options=options,
        setup={"round_limit": 4, "objectives": {"heroes": [DefeatAll()]}},
        scripted=("foes",) if options.support is Support.ONE_DIE else (),
        ABCDE=WARRIOR,
        F=HERACLES,
        GH=ARCHER,
        h=HYDRA,
        d=DRAGON,
    )
    match, picture = Match(Snapshot(start, seed=1)), start.copy()
    for event in play_out(match, {"heroes": Player.RANDOM, "foes": Player.SIMPLE}):
        event.apply(picture)
    assert picture == match.checkpoint
    assert picture.part(Battle).spares == ()


@pytest.mark.parametrize(
    ("keys", "route"),
    [({"move": 5}, "move"), ({"range": 3}, "range"), ({"range": 6, "attack": 0}, "range"), ({"count": 12}, "count")],
)
def test_a_sheet_is_checked(keys, route):
    assert [flaw.route for flaw in check_sheet(replace(Sheet(2, attack=4), **keys), Rules(), False)] == [(route,)]
