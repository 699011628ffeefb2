"""B-10, and B-12 to B-15."""

import pytest

from game.core.events import Fell, Unlocked
from game.core.figures import Status
from game.core.fixtures import Bundle
from game.core.handling import Force, Leave, Obstacle, Swing, Use, handle, handling_options
from game.core.objectives import Steal
from game.core.setup import Weight
from game.core.table import Refusal
from tests.support.boards import HEROES, drawn
from tests.support.tables import scripted

COSTS = {Swing: 1, Force: 2, Use: 2}
LOCKED = {"locked": True, "key": "iron key"}


def offered(state, points=9):
    return handling_options(state, state.figures["A"], COSTS, points)


def do(state, option):
    assert offered(state)[option] is None
    table = scripted(state)
    handle(table, state.figures["A"], option)
    return table


def test_a_figure_reaches_the_objects_in_contact_with_it():
    state = drawn(
        """
        ! # . .
        # A + $
        . . * .
        """
    )
    assert set(offered(state)) == {Swing("door 1"), Use("pedestal 1")}


def test_an_object_that_is_too_dear_says_its_price():
    assert offered(drawn("+A$"), points=1) == {Swing("door 1"): None, Use("chest 1"): Refusal(Obstacle.TOO_DEAR, 2)}


def test_a_door_opens_and_closes():
    state = drawn("A+")
    do(state, Swing("door 1"))
    assert not state.ground.closed
    do(state, Swing("door 1"))
    assert state.ground.closed


@pytest.mark.parametrize("status", [Status.STANDING, Status.FALLEN])
def test_a_figure_in_the_doorway_keeps_it_open_even_when_fallen(status):
    state = drawn("Ab", under={"b": "/"}, changes={"b": {"status": status}})
    assert offered(state) == {Swing("door 1"): Refusal(Obstacle.DOORWAY_OCCUPIED)}


def test_without_its_key_a_lock_is_forced_which_also_opens_it_for_good():
    state = drawn("A+", changes={"door 1": LOCKED})
    assert list(offered(state)) == [Force("door 1")]
    assert do(state, Force("door 1")).only(Unlocked).forced
    do(state, Swing("door 1"))
    assert list(offered(state)) == [Swing("door 1")]


def test_a_key_opens_its_lock_as_if_there_were_none_and_is_kept():
    state = drawn("A$", changes={"chest 1": LOCKED | {"contents": ("gold",)}, "A": {"carrying": ("iron key",)}})
    assert not do(state, Use("chest 1")).only(Unlocked).forced
    assert state.figures["A"].carrying == ("iron key", "gold")


def test_a_chest_gives_all_that_it_holds_once():
    state = drawn("A$", changes={"chest 1": {"contents": ("gold", "potion"), "locked": True}})
    do(state, Force("chest 1"))
    assert (state.figures["A"].carrying, offered(state)) == (("gold", "potion"), {})


def test_a_lever_is_pulled_once_and_lifts_its_own_ward():
    wards = {"pedestal 1": {"warded": True, "lever": "lever 1"}, "pedestal 2": {"warded": True}}
    state = drawn("A!**", changes=wards)
    do(state, Use("lever 1"))
    assert [state.fixtures[name].warded for name in wards] == [False, True]
    assert offered(state) == {}


def test_a_figure_that_falls_drops_everything_for_anyone_to_pick_up():
    state = drawn("Ab", changes={"b": {"carrying": ("relic", "potion")}})
    scripted(state).emit(Fell("b"))
    (bundle,) = state.fixtures_of(Bundle)
    do(state, Use(bundle.id))
    assert (state.figures["A"].carrying, state.figures["b"].carrying) == (("relic", "potion"), ())


def test_an_exit_removes_the_figure_that_stands_on_it():
    assert offered(drawn("A>")) == {}
    state = drawn("A", under={"A": ">"})
    do(state, Leave())
    assert state.figures["A"].status is Status.OUT


@pytest.mark.parametrize(
    ("prizes", "carried", "missing"),
    [
        ({"relic": Weight.REQUIRED}, (), "relic"),
        ({"relic": Weight.REQUIRED}, ("relic",), None),
        ({"relic": Weight.OPTIONAL}, (), None),
        ({"relic": Weight.DECISIVE}, (), "relic"),
        ({"relic": Weight.REQUIRED, "crown": Weight.REQUIRED}, ("relic",), "crown"),
        ({"relic": Weight.DECISIVE, "crown": Weight.DECISIVE}, ("crown",), None),
        ({"relic": Weight.REQUIRED, "crown": Weight.DECISIVE}, ("crown",), None),
        ({"relic": Weight.REQUIRED, "crown": Weight.DECISIVE}, ("relic",), None),
    ],
)
def test_nobody_leaves_until_the_side_carries_what_would_win(prizes, carried, missing):
    goals = {HEROES: [Steal(item, weight=weight) for item, weight in prizes.items()]}
    state = drawn("AB", under={"A": ">"}, objectives=goals, changes={"B": {"carrying": carried}})
    assert offered(state)[Leave()] == (missing and Refusal(Obstacle.PRIZE_MISSING, subject=missing))
