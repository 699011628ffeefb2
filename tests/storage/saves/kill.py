"""Kills a game while it autosaves, again and again: `python -m tests.storage.saves.kill [KILLS]`. Not for Windows."""

import os
import random
import signal
import sys
import time
from collections import Counter
from tempfile import TemporaryDirectory

from game.core.codec import digest
from game.storage.saves.autosave import Autosave, flush
from game.storage.saves.folder import autosaves, files_in, latest_autosave, saves_folder, slot_at
from game.storage.saves.reading import read_save
from game.storage.shelf import find_scenario
from tests.storage.saves.games import people, play, started

_LONGEST_LIFE = 0.06


def _autosave_until_killed(scenario, whole, report):
    """It spends nearly all its time saving, since its actions are played already. It reports each before saving it."""
    match = started(scenario)
    autosave = Autosave(scenario, people(scenario), match)
    for actions in range(len(whole.history) + 1):
        match.history, match.states = whole.history[:actions], whole.states[: actions + 1]
        os.write(report, b"%d\n" % actions)
        autosave.keep()
        flush()
    signal.pause()


def _kill_once(scenario, whole, dice):
    """How many actions were played, once at least two have been reported."""
    listen, report = os.pipe()
    if not (child := os.fork()):
        try:
            _autosave_until_killed(scenario, whole, report)
        finally:
            os._exit(1)
    os.close(report)
    with os.fdopen(listen, "rb") as lines:
        heard = [lines.readline(), lines.readline()]
        time.sleep(dice.uniform(0, _LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return int([*heard, *lines][-1])


def main(kills=200):
    scenario, dice, lost, mid_write = find_scenario("crossroads"), random.Random(0), Counter(), 0
    whole = play(started(scenario))
    for _ in range(kills):
        with TemporaryDirectory() as home:
            os.environ["TOCSIN_HOME"] = home
            played, folder = _kill_once(scenario, whole, dice), saves_folder()
            assert not any(slot_at(path).problem for path in autosaves(folder))
            saved = read_save(latest_autosave(folder).path)
            assert digest(saved.snapshot.checkpoint) == digest(whole.states[len(saved.steps)])
            lost[played - len(saved.steps)] += 1
            mid_write += any(path.name.startswith(".") for path in files_in(folder))
    print(f"{kills} kills, {mid_write} of them in mid-write. Actions lost: {dict(sorted(lost.items()))}")
    return not lost.keys() <= {0, 1}


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
