from dataclasses import replace

import pytest

from game.core.events import DoorMoved
from game.core.figures import Status
from game.core.geometry import Square
from game.core.handling import Drink, EndTurn, GoTo, Leave, Obstacle, Swing, Use
from game.core.setup import Item
from game.core.words import Words
from game.systems.hell_dorado.attack_events import Reckoned
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.combat import act
from game.systems.hell_dorado.movement import destinations
from game.systems.hell_dorado.options import (
    Activate,
    Disengage,
    Gait,
    Give,
    Hindrance,
    Move,
    Punish,
    Reload,
    StandUp,
    Target,
    Wield,
)
from game.systems.hell_dorado.reach import after_move, approaches
from game.systems.hell_dorado.sheet import Abilities, DirectAttack, Order, WeaponAbilities
from tests.support.tables import DEFAULT, rolls, scripted
from tests.systems.hell_dorado.field import AXE, BOW, afflict, dice, field, fighter, on, reasons, sheet

A = Activate("A")
HELPLESS = sheet(combat=0)


def play(state, *script):
    table = scripted(state, *script)
    while table.script:
        act(table)
    return table


def to(x, y=0):
    return GoTo(Square(x, y))


def columns(state, gait):
    return sorted(square.x for square in destinations(state, state.figures["A"], gait))


def test_a_run_goes_twice_as_far_as_a_walk_and_diagonals_cost_one_and_a_half():
    state = field("A.........b")
    assert (columns(state, Gait.WALK), columns(state, Gait.RUN)) == ([1, 2, 3, 4], [5, 6, 7, 8])
    open_ground = field("A...\n....\n....\n....")
    squares = destinations(open_ground, open_ground.figures["A"], Gait.WALK)
    assert (Square(3, 2) in squares, Square(3, 3) in squares) == (True, False)


def test_a_move_ends_on_entering_contact():
    assert columns(field("A....\n###b#"), Gait.WALK) == [1, 2]


@pytest.mark.parametrize(("gait", "x", "count"), [(Gait.WALK, 4, 3), (Gait.RUN, 5, 2), (Gait.CHARGE, 5, 4)])
def test_closing_in_and_striking_are_one_action(gait, x, count):
    state = field("A" + "." * x + "b", b=HELPLESS)
    act(scripted(state, A, Move(gait), to(x), Wield(0), Target("b"), rolls(*[1] * count)))
    assert fighter(state, "A").acted


@pytest.mark.parametrize(
    ("picture", "ends"),
    [
        ("A...b", [3]),
        ("A..b", []),
        ("A........b", [8]),
        ("A.........b", []),
        ("A.C..b", []),
        ("A.:..b", []),
        ("A.+..b", []),
        ("A./..b", [4]),
        ("A.#..b\n##.###", []),
        ("AA....b\nAA....#", [4]),
    ],
)
def test_a_charge_is_straight_clear_and_at_least_3_long(picture, ends):
    assert columns(field(picture), Gait.CHARGE) == ends


def test_the_best_approach_comes_first_and_can_be_previewed():
    state = field("A...b\n.....")
    square, gait = next(iter(approaches(state, state.figures["A"], state.figures["b"]).items()))
    assert dice(after_move(state, state.figures["A"], gait, square), on("b")) == {"combat": 3, "charge": 1}
    assert state.figures["A"].square == (0, 0)


def test_some_fighters_charge_without_riposte():
    state = field("A...b", A=sheet(abilities=Abilities(charges_without_riposte=True)))
    table = play(state, A, Move(Gait.CHARGE), to(3), Wield(0), Target("b"), rolls(1, 1, 1, 1))
    assert table.only(Reckoned).why.figure == "A"


def test_a_walker_shoots_without_aiming_and_a_runner_not_at_all():
    state = field("A.......b", A=sheet(BOW))
    play(state, A, Move(Gait.WALK), to(1))
    assert dice(state, on("b")) == {"shooting": 3}
    assert reasons(state)[Move(Gait.WALK)] is Hindrance.ALREADY_MOVED
    state = field("A.......b", A=sheet(BOW))
    play(state, A, Move(Gait.RUN), to(5))
    assert fighter(state, "A").acted


def test_a_stunned_fighter_can_only_walk():
    state = field("A.....b")
    afflict(state, "A", stunned=1)
    assert [reasons(state)[Move(gait)] for gait in (Gait.WALK, Gait.RUN, Gait.CHARGE)] == [
        None,
        *[Hindrance.STUNNED] * 2,
    ]


def test_standing_up_takes_the_move_but_not_the_action():
    state = field(".Ab")
    afflict(state, "A", knocked_down=True)
    assert set(reasons(state)) == {StandUp(), Wield(0), EndTurn()}
    play(state, A, StandUp())
    assert not fighter(state, "A").knocked_down
    assert (reasons(state)[Disengage()], reasons(state)[Wield(0)]) == (Hindrance.ALREADY_MOVED, None)


def test_disengaging_takes_a_supported_blow_with_no_riposte_then_walks_clear():
    state = field("...Ab\n###c#", c=sheet(combat=4))
    table = play(state, A, Disengage(), Punish("b", 0), rolls(6, 1, 1, 1), DEFAULT)
    assert (table.requests[2].seat, table.requests[2].default) == ("foes", Punish("c", 0))
    assert (fighter(state, "A").life, columns(state, Gait.RETREAT)) == (10, [0, 1])
    assert reasons(state)[Wield(0)] is Hindrance.ACTION_SPENT
    play(state, Move(Gait.RETREAT), to(0))
    assert fighter(state, "A").acted


def test_the_parting_blow_may_end_the_activation():
    state = field("..Ab", A=sheet(life=1))
    play(state, A, Disengage(), rolls(6, 1, 1), DEFAULT)
    assert state.figures["A"].fallen
    assert state.part(Battle).activation is None


def test_a_door_on_the_way_costs_a_toise_unless_it_is_locked():
    state = field("A.+.......b")
    assert columns(state, Gait.WALK) == [1, 2, 3]
    assert play(state, A, Move(Gait.WALK), to(3)).only(DoorMoved).open
    assert columns(field("A.+...b", changes={"door 1": {"locked": True}}), Gait.WALK) == [1]


def test_closing_a_door_comes_out_of_the_move():
    state = field("/A.......b")
    play(state, A, Swing("door 1"))
    assert max(columns(state, Gait.WALK)) == 4
    state = field("A....\n####/")
    play(state, A, Move(Gait.WALK), to(3))
    play(state, Swing("door 1"))
    assert fighter(state, "A").acted
    assert reasons(field("/A.b", A=sheet(move=0)))[Swing("door 1")] is Obstacle.TOO_DEAR


def test_using_an_object_is_the_action_of_a_free_fighter():
    assert reasons(field("!Ab"))[Use("lever 1")] is Hindrance.ENGAGED
    state = field("!.A..b")
    play(state, A, Move(Gait.WALK), to(1), Use("lever 1"))
    assert state.fixtures["lever 1"].pulled
    assert fighter(state, "A").acted


def test_a_runner_may_still_take_an_exit():
    state = field("A.....>..b")
    play(state, A, Move(Gait.RUN), to(6), Leave())
    assert state.figures["A"].status is Status.OUT


def test_a_potion_heals_no_further_than_full_life():
    items = {"potion": Item(Words.of("potion"), heals=4)}
    state = field("A..b", changes={"A": {"carrying": ("potion",)}}, setup={"items": items})
    afflict(state, "A", life=10)
    play(state, A, Drink("potion"))
    assert (fighter(state, "A").life, state.figures["A"].carrying) == (12, ())


def test_a_weapon_that_needs_reloading_takes_an_action_between_shots():
    state = field("A..b", A=sheet(replace(BOW, abilities=WeaponAbilities(reload=True)), AXE))
    play(state, A, Wield(0), Target("b"), rolls(1, 1, 1, 1))
    assert reasons(state)[Wield(0)] is Hindrance.UNLOADED
    afflict(state, "A", acted=False)
    play(state, Activate("b"), EndTurn(), A, Reload())
    assert reasons(state)[Wield(0)] is None


def test_a_direct_attack_multiplies_its_hits_and_leaves_the_action():
    curse = Order(cost=1, range=4, direct=DirectAttack(2, 4))
    state = field("Ac..b", A=sheet(orders=(curse,)), b=sheet(protection=1), command=1)
    play(state, A, Give(0), Target("b"), rolls(4, 5, 6, 3, 1))
    assert (fighter(state, "b").life, state.part(Battle).command["heroes"]) == (7, 0)
    assert (reasons(state)[Give(0)], reasons(state)[Wield(0)]) == (Hindrance.ALREADY_ORDERED, None)


def test_an_order_may_heal_and_rally_a_friend_in_range():
    state = field("A.B.C..d", A=sheet(orders=(Order(cost=2, range=3, heals=3, rallies=True),)), command=2)
    afflict(state, "B", life=5, pain=2, knocked_down=True)
    assert list(reasons(state, action=Give(0)).values()) == [Hindrance.NOTHING_TO_MEND, None, Hindrance.OUT_OF_RANGE]
    play(state, A, Give(0), Target("B"))
    assert (fighter(state, "B").life, fighter(state, "B").conditions) == (8, {})
