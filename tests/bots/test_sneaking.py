import pytest

from game.bots.players import Player, decide, play_out
from game.core.events import LeverPulled
from game.core.handling import EndTurn
from game.core.objectives import Defeat, Hold, Plunder, Steal, Survive
from game.core.setup import Item
from game.core.state import amend
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.stealth.events import AlarmRang, PebbleThrown
from game.stealth.heist import Alert, Cause, Heist, Mood
from game.stealth.options import Ambush, Pick, TakeDown
from game.stealth.tactics import careful, simple
from game.storage.shelf import find_scenario
from tests.stealth.heists import SNEAK, W, alarm, heist, question, to
from tests.support.boards import HEROES, squares_marked

ITEMS = {"relic": Item(Words.of("Relic"), treasure=True)}
THEFT = Steal("relic")


def theft(picture, *, goal=THEFT, pedestal=None, **details):
    changes = {"pedestal 1": {"contents": ("relic",)} | (pedestal or {})} if "*" in picture else {}
    return heist(picture, objectives={HEROES: [goal]}, items=ITEMS, changes=changes, **details)


def sneak(state):
    """The last state of the infiltration, and the kinds of its events."""
    match, kinds = Match(Snapshot(state, seed=0)), set()
    for event in play_out(match, {}):
        kinds.add(type(event))
        if isinstance(event, AlarmRang):
            break
    return match.checkpoint, kinds


def wins_unseen(end):
    return end.outcome is not None and end.outcome.winner == HEROES and alarm(end) is None


@pytest.mark.parametrize("fog", [False, True])
def test_the_party_opens_the_doors_takes_the_prize_and_leaves(fog):
    assert wins_unseen(sneak(theft(">AB..+....+...*", fog=fog))[0])


@pytest.mark.parametrize("goal", [Plunder(), Hold("far end", 2), Survive(3), Defeat("a")], ids=lambda it: str(type(it)))
def test_it_plays_every_kind_of_objective(goal):
    picture = "*.A.......a\n^.........."
    assert wins_unseen(sneak(theft(picture, goal=goal, zones={"far end": frozenset(squares_marked(picture, "^"))}))[0])


def test_it_takes_a_guard_down_from_behind():
    state = theft("A.a......*")
    assert careful(question(state)) == (Pick("A"), SNEAK, to(1, 0))
    assert careful(question(theft(".Aa......*"))) == (Pick("A"), TakeDown("A", "a"))


def test_it_stops_in_a_shadow_short_of_where_a_patrol_will_look():
    state = theft("A...,..........a.*", facing={"a": W}, patrols={"a": [(9, 0)]})
    assert careful(question(state)) == (Pick("A"), SNEAK, to(4, 0))


def test_it_draws_a_sentry_away_with_a_pebble():
    picture = """
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        A . . . a . . *
    """
    assert PebbleThrown in sneak(theft(picture, under={"A": ",>"}, facing={"a": W}, traits={"a": {"elite": True}}))[1]


def test_it_goes_for_an_alerted_guard():
    state = theft("*A..a", facing={"a": W})
    amend(state.part(Heist).guards, "a", mood=Mood.ALERTED, alert=Alert(Cause.SAW_INTRUDER, "a", "A"))
    assert careful(question(state)) == (Pick("A"), SNEAK, to(3, 0))


def test_it_springs_the_ambush_when_it_is_about_to_be_found_and_not_before():
    def last_word(patrol_end):
        state = theft("A..a.....*", under={"A": ","}, facing={"a": W}, patrols={"a": [patrol_end]})
        amend(state.part(Heist).intruders, "A", points=0)
        return careful(question(state))[-1]

    assert last_word((1, 0)) == Ambush()
    assert last_word((8, 0)) == EndTurn()


@pytest.mark.parametrize(("picture", "pulls"), [("!.A>.....*", True), ("!...............A>.*", False)])
def test_it_pulls_the_lever_only_when_that_is_cheap(picture, pulls):
    _, kinds = sneak(theft(picture, pedestal={"warded": True, "lever": "lever 1"}))
    assert (LeverPulled in kinds) is pulls


def test_it_answers_at_any_stage_of_an_action():
    state = theft("BA..........*")
    assert careful(question(state, Pick("A"))) == (SNEAK, to(7, 0))
    assert careful(question(state, Pick("A"), SNEAK)) == (to(7, 0),)
    assert simple(question(state, Pick("B"))) == (Ambush(),)


def test_it_does_not_know_of_a_guard_behind_a_door():
    def first_action(picture):
        state = theft(picture, fog=True, facing={"a": W})
        return decide(Player.BOT, Match(Snapshot(state, 0)), question(state))

    assert first_action("A..+....a....*") == first_action("A..+........a*")


def test_simple_ambushes_at_once():
    match = Match(Snapshot(find_scenario("reliquary").start, seed=0))
    rung = next(event for event in play_out(match, {HEROES: Player.SIMPLE}) if isinstance(event, AlarmRang))
    assert (rung.alert.cause, match.checkpoint.round) == (Cause.AMBUSH, 1)
