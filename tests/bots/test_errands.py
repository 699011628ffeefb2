from game.core.errands import Aim, errand_of
from game.core.geometry import Square
from game.core.handling import Leave, Use
from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal, Survive
from game.core.setup import Item, Weight
from game.core.words import Words
from tests.support.boards import HEROES, drawn

ITEMS = {"relic": Item(Words.of("Relic"), treasure=True)}
CARRIES = {"carrying": ("relic",)}
ON_ITS_PEDESTAL = {"pedestal 1": {"contents": ("relic",)}}


def asked(picture, *objectives, **details):
    state = drawn(picture, objectives={HEROES: objectives}, items=ITEMS, **details)
    return state, state.figures["A"], errand_of(state, state.figures["A"])


def test_a_thief_goes_to_the_prize_through_closed_doors():
    state, thief, errand = asked("A.+..*", Steal("relic"), changes=ON_ITS_PEDESTAL)
    assert errand.way_from(thief.square) == tuple(Square(x, 0) for x in range(5))
    assert errand.next_door(state, thief).id == "door 1"
    assert errand.deed(state, thief) is None


def test_beside_the_prize_the_deed_is_to_take_it():
    state, thief, errand = asked("A*", Steal("relic"), changes=ON_ITS_PEDESTAL)
    assert errand.deed(state, thief) == Use("pedestal 1")


def test_a_prize_is_fought_for_when_an_enemy_carries_it_and_else_sought_in_the_chests():
    assert asked("A.$.ab", Steal("relic"), changes={"b": CARRIES})[2].targets == ("b",)
    assert asked("A.$.ab", Steal("relic"))[2].targets == ("chest 1",)


def test_an_escort_leaves_only_once_the_carrier_is_near():
    for picture, deed in (("A..B......", Leave()), ("A........B", None)):
        state, escort, errand = asked(picture, Steal("relic"), under={"A": ">"}, changes={"B": CARRIES})
        assert errand.deed(state, escort) == deed


def test_leaving_comes_after_every_other_required_objective():
    _, _, errand = asked(">A.ab", Steal("relic"), Defeat("b"), changes={"A": CARRIES})
    assert (errand.aim, errand.targets) == (Aim.FIGHT, ("b",))


def test_a_required_objective_comes_before_a_decisive_one():
    _, _, errand = asked("aA..*", DefeatAll(weight=Weight.DECISIVE), Plunder(), changes=ON_ITS_PEDESTAL)
    assert errand.aim is Aim.USE


def test_a_large_figure_holds_a_zone_with_any_of_its_squares():
    _, giant, errand = asked("AA...\nAA...", Hold("hill", 2), zones={"hill": frozenset({Square(4, 1)})})
    assert errand.distance(giant.square) == 3


def test_a_survivor_stays_where_it_is():
    _, hero, errand = asked("A...a", Survive(3))
    assert errand.distance(hero.square) == 0


def test_a_figure_with_no_way_to_its_objective_fights_if_it_can():
    assert asked("a.A#.*", Steal("relic"), changes=ON_ITS_PEDESTAL)[2].aim is Aim.FIGHT
    assert asked("a#A#.*", Steal("relic"), changes=ON_ITS_PEDESTAL)[2] is None
