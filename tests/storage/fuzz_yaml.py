"""Damages scenarios, libraries and duels, each of which must be refused in words or else played.

`python -m tests.storage.fuzz_yaml [TRIALS [FIRST_SEED]]` runs many more trials than the tests do.
"""

import re
import sys
from functools import partial
from itertools import islice

from game.bots.players import Player, play_out
from game.core.difficulty import Difficulty
from game.match.match import Match, Snapshot
from game.match.presenting import card, narrate, stage
from game.paths import SCENARIOS
from game.storage.duel import load_duel
from game.storage.inspection.goals import hopeless_goals
from game.storage.kinds import kind_of
from game.storage.problems import FileError
from game.storage.scenario import load_scenario
from game.text.translator import translator
from tests.support.mutation import mutated, report_faults

_EVENTS_PLAYED = 60
_LIBRARY = re.compile(r"library/[\w-]+\.yaml")


def scenario_trial(folder, dice):
    _play(_damaged(dice.choice(_bundled(".")), folder / "scenario.yaml", dice), dice)


def library_trial(folder, dice):
    texts = (path.read_text(encoding="utf-8") for path in _bundled("."))
    use = dice.choice([use for text in texts for use in _LIBRARY.finditer(text)])
    (folder / "user.yaml").write_text(use.string.replace(use[0], "library.yaml"), encoding="utf-8")
    path = _damaged(SCENARIOS / use[0], folder / "library.yaml", dice)
    if dice.random() < 0.2:
        _read(kind_of(path).read, path)
    else:
        _play(folder / "user.yaml", dice)


def duel_trial(folder, dice):
    if bout := _read(load_duel, _damaged(dice.choice(_bundled("duels")), folder / "duel.yaml", dice)):
        assert all(abs(sum(chances.values()) - 1) < 1e-9 for chances in bout.odds().values())
        for step in bout.resolve(dice.randrange(1000)).steps:
            translator("fr")(step)


TRIALS = {"scenario": scenario_trial, "library": library_trial, "duel": duel_trial}


def _bundled(folder):
    return sorted((SCENARIOS / folder).glob("*.yaml"))


def _damaged(original, path, dice):
    path.write_bytes(mutated(original.read_bytes(), dice))
    return path


def _read(reader, path):
    try:
        return reader(path)
    except FileError as error:
        worded = [translator("fr")(problem.text) for problem in error.problems]
    assert worded
    return None


def _play(path, dice):
    if not (scenario := _read(partial(load_scenario, difficulty=dice.choice(list(Difficulty))), path)):
        return
    list(hopeless_goals(scenario))
    match, state = Match(Snapshot(scenario.start, dice.randrange(1000))), scenario.start.copy()
    players = dict.fromkeys(scenario.seats, dice.choice((Player.BOT, Player.SIMPLE, Player.RANDOM)))
    for event in islice(play_out(match, players), _EVENTS_PLAYED):
        narrate(event, state)
        event.apply(state)
    stage(match.checkpoint)
    for figure in match.checkpoint.figures.values():
        card(match.checkpoint, figure)


if __name__ == "__main__":
    sys.exit(report_faults(TRIALS, *map(int, sys.argv[1:])))
