"""Stops, saves and resumes games: `python -m tests.storage.saves.resume [SEEDS] [EVERY]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.players import Player
from game.storage.scenario import load_scenario
from tests.contract.games import BUNDLED
from tests.storage.saves.games import act, reloaded, started


def stops_and_resumes(path, scenario, *, seed=1, every=1, most=10**9, player=Player.SIMPLE):
    """Plays a game straight through, and a twin that goes through a file at every so many calls to the rules.

    Returns how many of those saves fell in mid-action.
    """
    straight, twin, calls, unfinished = started(scenario, seed=seed), started(scenario, seed=seed), 0, 0
    while not straight.over and calls < most:
        calls += 1
        act(straight, player)
        act(twin, player)
        if calls % every == 0 or (twin.snapshot.tape and not unfinished):
            saved, past = reloaded(path, scenario, twin), twin
            unfinished += bool(saved.snapshot.tape)
            # Playing the whole history again at each stop would take hours. It is checked once, at the end.
            twin = saved.match(())
            twin.history, twin.states[:0] = past.history, past.states[:-1]
            if past.request:
                twin.advance()
        assert twin.digest == straight.digest, f"{scenario.id}, seed {seed}: the games part at call {calls}"
    saved = reloaded(path, scenario, twin)
    past = list(saved.retraced())
    assert saved.disagreement(past) is None
    assert saved.match(past).history == straight.history
    return unfinished


def main(seeds=1, every=1):
    with TemporaryDirectory() as folder:
        for name, file in BUNDLED.items():
            for seed in range(seeds):
                player = (Player.SIMPLE, Player.RANDOM, Player.BOT)[seed % 3]
                unfinished = stops_and_resumes(
                    Path(folder, "save.json"), load_scenario(file), seed=seed, every=every, player=player
                )
                print(f"{name}, seed {seed}: the same game, with {unfinished} saves in mid-action", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
