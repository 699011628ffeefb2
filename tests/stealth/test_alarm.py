"""From the infiltration into Malhya's combat, through a real match (I-8, I-12)."""

from collections import Counter

import pytest

from game.core.events import Arrived, RoundBegan
from game.core.figures import Status
from game.core.handling import EndTurn, Leave, Swing, Use
from game.core.objectives import Steal
from game.core.setup import Item, Phase
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.stealth.events import GuardActed
from game.stealth.heist import Cause, Threshold
from game.stealth.options import Ambush, Decline, Pick, TakeDown
from game.systems.malhya.battle import Battle, prepare
from game.systems.malhya.dice import STANDARD_DICE
from game.systems.malhya.events import ActivationBegan
from game.systems.malhya.sheet import AttackRow, Rules, Sheet, Weapon
from tests.stealth.heists import BODY, OFF_BOARD, SNEAK, E, S, W, alarm, heist, to, torch_on
from tests.support.boards import HEROES

# Each guard has a corridor of its own, so that any of them can be the one that raises the alarm.
HOUSE = """
    A , , * $ / . . z
    # # # # # # # # #
    B . + a . . . . .
    # # # # # # # # #
    C . . . . b . . .
    # # # # # # # # #
    D . . . . . c . .
    # # # # # # # # #
    E d . . # . y . x
"""
WEAPON = Weapon((next(iter(STANDARD_DICE)),), rows=(AttackRow(),))
HERO, GUARD = Sheet(99, WEAPON, initiative=2, action_points=7), Sheet(99, WEAPON, initiative=5, move=3)
ITEMS = {"relic": Item(Words.of("relic"))}

ACTIONS = [
    (Pick("A"), SNEAK, to(2, 0)),
    (Pick("B"), SNEAK, to(1, 2)),
    (Pick("A"), Use("pedestal 1")),
    (Pick("E"), TakeDown("E", "d")),
    (Pick("A"), SNEAK, to(4, 0)),
]
END = (Pick("A"), EndTurn())


def house(*, warded=False, **more):
    sheets = {name: HERO if name.isupper() else GUARD for name in HOUSE if name.isalpha()}
    changes = {
        "pedestal 1": {"contents": ("relic",), "warded": warded},
        "z": BODY,
        "x": OFF_BOARD | {"arrival": 1},
        "y": OFF_BOARD | {"arrival": 3},
    }
    return heist(HOUSE, system="malhya", parts=(prepare(sheets, Rules()),), items=ITEMS, changes=changes, **more)


class Game:
    def __init__(self, state, seed=0):
        self.match = Match(Snapshot(state, seed))
        self.events = []

    @property
    def state(self):
        return self.match.checkpoint

    def play(self, *actions):
        """Answer with each action in turn, and play on until the next question or the end of the infiltration."""
        for answers in ((), *actions):
            self.events += self.match.advance(*answers) if answers or not self.match.request else []
            while not self.match.request and self.state.phase is Phase.INFILTRATION:
                self.events += self.match.advance()
        return self

    def fight(self, rounds):
        """Take every default. Returns the events of each round, each with the state that it met."""
        fought, state, last = [], self.state.copy(), self.state.round + rounds
        while self.state.rounds_ended < last:
            request = self.match.request
            for event in self.match.advance(*([request.default] if request else [])):
                if isinstance(event, RoundBegan):
                    fought.append([])
                if fought:
                    fought[-1].append((event, state.copy()))
                event.apply(state)
        return fought


def check_the_combat(game, cause):
    at_the_alarm = game.state
    assert (at_the_alarm.phase, alarm(at_the_alarm).cause) == (Phase.ALARM, cause)
    rounds = game.fight(3)

    _, opening = rounds[0][0]
    assert (opening.figures, opening.fixtures) == (at_the_alarm.figures, at_the_alarm.fixtures)
    assert [[it.figure for it, _ in events if isinstance(it, Arrived)] for events in rounds] == [["x"], [], ["y"]]

    activations = [(it.figure, state) for it, state in rounds[0] if isinstance(it, ActivationBegan)]
    order = [name for name, _ in activations]
    assert Counter(order) == Counter(["x", *(figure.id for figure in at_the_alarm.standing())])
    assert {state.part(Battle).fighters[name].points for name, state in activations if name.isupper()} == {7}
    # The guards have the better initiative, so only an ambush puts the heroes first, and only for one round.
    assert order == sorted(order, key=str.islower if cause is Cause.AMBUSH else str.isupper)
    assert next(it.figure for it, _ in rounds[1] if isinstance(it, ActivationBegan)).islower()


@pytest.mark.parametrize("rounds_before", [0, 2])
@pytest.mark.parametrize("done", range(len(ACTIONS) + 1))
def test_an_ambush_before_or_after_any_action(done, rounds_before):
    game = Game(house()).play(*[END] * rounds_before, *ACTIONS[:done], (Pick("C"), Ambush()))
    check_the_combat(game, Cause.AMBUSH)


@pytest.mark.parametrize("done", range(len(ACTIONS) + 1))
def test_a_failed_takedown_before_or_after_any_action(done):
    def attempt(seed):
        state = house(facing={"b": S}, traits={"C": {"action_points": 7}})
        return Game(state, seed).play(
            *ACTIONS[:done], (Pick("C"), SNEAK, to(3, 4)), (Pick("C"), SNEAK, to(4, 4)), (Pick("C"), TakeDown("C", "b"))
        )

    check_the_combat(next(game for game in map(attempt, range(20)) if alarm(game.state)), Cause.FAILED_TAKEDOWN)


@pytest.mark.parametrize("done", range(2, len(ACTIONS) + 1))
def test_a_guard_alerted_between_any_two_actions(done):
    game = Game(house(facing={"a": W})).play(*ACTIONS[:done], (Pick("B"), Swing("door 2")), *ACTIONS[done:], END)
    check_the_combat(game, Cause.SAW_INTRUDER)


@pytest.mark.parametrize(("crier", "acted"), [("a", "a"), ("b", "ab"), ("c", "abc"), ("d", "abcd")])
def test_an_alarm_at_each_guards_activation(crier, acted):
    lanes = {"a": [(8, 2)], "b": [(8, 4)], "c": [(8, 6)], "d": [(3, 8)]}
    del lanes[crier]
    turning = {"patrols": lanes | {"a": [(1, 2)]}} if crier == "a" else {"patrols": lanes, "turns": {crier: (E, W)}}
    game = Game(house(**turning, traits={"c": {"sight": 6}})).play(END)
    if game.match.request:
        game.play((Decline(),))
    assert "".join(event.figure for event in game.events if isinstance(event, GuardActed)) == acted
    check_the_combat(game, Cause.SAW_INTRUDER)


def test_a_failed_reaction():
    def attempt(seed):
        return Game(house(turns={"d": (E, W)}), seed).play(END, (TakeDown("E", "d"),))

    check_the_combat(next(game for game in map(attempt, range(20)) if alarm(game.state)), Cause.FAILED_TAKEDOWN)


def test_the_clock_at_the_end_of_a_round():
    check_the_combat(Game(house(clock=[Threshold(2, alarm=True)])).play(*ACTIONS, END), Cause.CLOCK)


def test_the_clock_on_a_takedown():
    check_the_combat(Game(house(clock=[Threshold(1, alarm=True)])).play(*ACTIONS[:4]), Cause.CLOCK)


def test_a_torch_lit_by_the_clock():
    game = Game(house(facing={"b": W}, under={"C": ","}, clock=[torch_on((0, 4))])).play(END)
    check_the_combat(game, Cause.SAW_INTRUDER)


def test_the_ward():
    game = Game(house(warded=True)).play(*ACTIONS, END, END, END)
    check_the_combat(game, Cause.WARD)
    assert (game.state.figures["A"].carrying, game.state.figures["d"].status) == (("relic",), Status.FALLEN)


def theft(picture, **more):
    goals = {HEROES: [Steal("relic")]}
    changes = {"pedestal 1": {"contents": ("relic",), "warded": True}}
    state = heist(picture, under={"A": ">"}, objectives=goals, items=ITEMS, changes=changes, **more)
    return Game(state).play((Pick("A"), Use("pedestal 1")))


def test_a_theft_can_be_won_with_no_alarm_even_while_the_ward_counts():
    state = theft("*A+a").play((Pick("A"), Leave())).state
    assert (state.phase, state.outcome.winner, alarm(state)) == (Phase.RESULT, HEROES, None)


def test_nobody_wins_unseen_while_a_guard_is_alerted():
    game = theft("*A+a", facing={"a": W}).play((Pick("A"), Swing("door 1")), (Pick("A"), Leave()))
    game.match.advance()
    assert (game.state.outcome.winner, alarm(game.state).cause) == (HEROES, Cause.SAW_INTRUDER)
