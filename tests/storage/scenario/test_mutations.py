"""Whatever a designer mistypes, the scenario is either refused in words or played to its end."""

import random
import re
from itertools import islice

import pytest

from game.bots.players import Player, play_out
from game.match.match import Match, Snapshot
from game.match.presenting import card, narrate, stage
from game.storage.problems import FileError
from game.storage.scenario import load_scenario
from game.text.translator import translator
from tests.storage.scenario.workshop import write_scenario

ODD_VALUES = ("", "0", "1", "2", "3", "-1", "99", "1.5", "[]", "{}", "[1, 1]", "no", "null", "''", "é{x}", "bot")
MOST_EVENTS = 20_000


def mutated(text, dice):
    if dice.random() < 0.25:
        lines = text.split("\n")
        index = dice.randrange(len(lines))
        lines[index : index + 1] = dice.choice(([], [lines[index]] * 2, ["  " + lines[index]]))
        return "\n".join(lines)
    values = list(re.finditer(r'(?:(?<=: )|(?<==")|(?<=\[))[\w.]+', text))
    spot = dice.choice(values)
    new = dice.choice(ODD_VALUES) if dice.random() < 0.7 else dice.choice(values)[0]
    return text[: spot.start()] + new + text[spot.end() :]


def play(scenario, player, seed):
    match, state = Match(Snapshot(scenario.start, seed)), scenario.start.copy()
    for event in islice(play_out(match, dict.fromkeys(scenario.seats, player)), MOST_EVENTS):
        narrate(event, state)
        event.apply(state)
    assert match.over
    stage(state)
    for figure in state.figures.values():
        card(state, figure)


@pytest.mark.parametrize("seed", range(90))
def test_a_mutated_scenario_is_refused_or_played(tmp_path, seed):
    dice = random.Random(seed)
    path = write_scenario(tmp_path)
    victim = tmp_path / ("vault.yaml", "folk.yaml", "map.tmx")[seed % 3]
    victim.write_text(mutated(victim.read_text(encoding="utf-8"), dice), encoding="utf-8")
    try:
        scenario = load_scenario(path)
    except FileError as error:
        lines = [translator("en")(problem.text) for problem in error.problems if problem.line]
    else:
        play(scenario, dice.choice((Player.BOT, Player.SIMPLE, Player.RANDOM)), seed)
        return
    assert lines
