"""Recorded games of every bundled scenario. A new scenario or system joins the suite by being on the shelf."""

from dataclasses import dataclass
from functools import cache

import pytest

from game.bots.players import Player, decide
from game.core.dice import seeded_index
from game.core.setup import Phase
from game.core.state import State
from game.core.table import Event, Option
from game.core.tape import Request
from game.match.match import Match, Snapshot
from game.stealth.options import Ambush
from game.storage.scenario import load_scenario
from game.storage.scenario.loader import system_of
from game.storage.shelf import bundled_paths
from game.storage.yaml import read_yaml

SHELF = {path.stem: path for path in bundled_paths()}
BUNDLED = {name: path for name, path in SHELF.items() if system_of(read_yaml(path)).has_rules}
"""A game with no rules is played by hand, and has its own tests."""
MOST_STEPS = 20_000


@cache
def start_of(name):
    return load_scenario(BUNDLED[name]).start


def at_random(match, request):
    return decide(Player.RANDOM, match, request)


def patiently(match, request):
    """At random, but never by an ambush, so that an infiltration lasts."""
    return (pick(match, [option for option in request.options.values() if not isinstance(option, Ambush)]),)


def as_the_bot(match, request):
    return decide(Player.BOT, match, request)


def pick(match, choices):
    return choices[seeded_index(len(choices), "test", match.seed, len(match.history), len(match.snapshot.tape))]


@dataclass(frozen=True)
class Step:
    """One call of `Match.advance`, with what it left behind."""

    answers: tuple[Option, ...]
    events: list[Event]
    request: Request | None
    checkpoint: State


@dataclass(frozen=True)
class Game:
    start: Snapshot
    steps: list[Step]

    @property
    def end(self):
        return self.steps[-1].checkpoint


@cache
def played(name, player, seed):
    return recorded(Snapshot(start_of(name), seed), player)


def recorded(start, player):
    match, steps = Match(start), []
    while not match.over:
        assert len(steps) < MOST_STEPS, "the game does not end"
        answers = player(match, match.request) if match.request else ()
        steps.append(Step(answers, match.advance(*answers), match.request, match.checkpoint))
    return Game(start, steps)


def sneaks(name):
    return start_of(name).setup.starts_in is Phase.INFILTRATION


def random_game(name):
    """The one that the slower checks use: it goes through every phase that the scenario has."""
    return (name, patiently, 2) if sneaks(name) else (name, at_random, 0)


def _over(cases):
    """The test's `game` comes from the fixture of that name."""
    ids = [f"{name}-{player.__name__}-{seed}" for name, player, seed in cases]
    return pytest.mark.parametrize("game", cases, ids=ids, indirect=True)


def bot_game(name):
    return name, as_the_bot, 4


one_game_each = _over([random_game(name) for name in BUNDLED])
two_games_each = _over([case(name) for name in BUNDLED for case in (random_game, bot_game)])
every_game = _over(
    [(name, at_random, seed) for name in BUNDLED for seed in (0, 1)]
    + [(name, patiently, seed) for name in BUNDLED for seed in (2, 3) if sneaks(name)]
    + [bot_game(name) for name in BUNDLED]
)
