"""Malhya's enemies and the guards show their reasons as the monsters do."""

from game.core.events import Placed
from game.core.geometry import Square
from game.stealth.events import Suspected
from game.stealth.presenter import PRESENTER as STEALTH
from game.systems.malhya.presenter import intents
from game.text.translator import translator
from game.view.cues import Aside, Lay
from game.view.stage import Route, Tag
from tests.stealth.heists import W, heist
from tests.systems.malhya.skirmish import skirmish

english = translator("en")


def laid(cues):
    return [mark for cue in cues if isinstance(cue, Lay | Aside) for mark in cue.marks]


def words(marks):
    return {mark.square.x: english(mark.text) for mark in marks if isinstance(mark, Tag)}


def test_an_enemy_about_to_attack_shows_whom_it_dropped_and_its_path():
    state = skirmish("B.A..a")
    marks = laid(intents.explained(state, state.figures["a"]))
    assert words(marks) == {2: "nearest", 0: "no way through"}
    assert [mark.squares[-1] for mark in marks if isinstance(mark, Route)] == [(3, 0)]


def test_an_enemy_that_only_walks_does_not_hold_up_the_others():
    state = skirmish("A............a")
    assert [type(cue) for cue in intents.explained(state, state.figures["a"])] == [Aside]


def test_a_square_shows_what_each_enemy_would_do_about_a_hero_there():
    state = skirmish("A............a")
    threats = [words(intents.threats(state, state.figures["A"], Square(x, 0))) for x in (1, 11)]
    assert threats == [{13: "Follows"}, {13: "Attacks"}]


def test_a_guard_shows_whom_it_glimpsed_and_where_it_will_walk():
    state = heist("B.A..........a", facing={"a": W})
    Placed("A", Square(6, 0)).apply(state)
    marks = laid(STEALTH.narrate(Suspected("a", Square(6, 0), "A"), state))
    assert words(marks) == {6: "glimpsed", 0: "out of sight"}
    assert any(isinstance(mark, Route) for mark in marks)


def test_a_guard_that_the_fog_hides_shows_nothing():
    assert STEALTH.narrate(Suspected("a", Square(0, 0), None), heist("A+.......a", fog=True)) == []
