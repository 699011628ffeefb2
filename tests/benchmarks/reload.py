"""How long `--watch` takes to show a saved file, by the clock: `python -m tests.benchmarks.reload [SCENARIO]`."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.bots.players import Player
from game.paths import MAPS, SCENARIOS
from game.storage.scenario import load_scenario
from game.ui.reloader import Reloader
from game.ui.session import Seating, Session
from tests.screens.usher import Usher

TRIES = 4


def run_until(app, done):
    """Returns the seconds that it took, a further frame included."""
    began = time.perf_counter()
    while not done(time.perf_counter() - began):
        app.frame(1 / 60)
    app.frame(1 / 60)
    return time.perf_counter() - began


def delay(app, session, path):
    run_until(app, lambda seconds: seconds > 1)
    before = session.scenario
    path.write_bytes(path.read_bytes() + b"\n")
    return run_until(app, lambda seconds: session.scenario is not before or seconds > 10)


def main(name="reliquary"):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TOCSIN_HOME"] = folder
        for data in MAPS, SCENARIOS:
            shutil.copytree(data, Path(folder, data.name))
        scenario, usher = load_scenario(Path(folder, "scenarios", f"{name}.yaml")), Usher((1920, 1080), "en")
        session = Session(scenario, Seating(dict.fromkeys(scenario.player_sides, Player.HUMAN)), 1)
        usher.flow.follow_files(Reloader(usher.app, usher.flow))
        usher.begin(session)
        for path in scenario.path, scenario.tiled_map.path:
            print(path.name, *(f"{delay(usher.app, session, path):.2f} s" for _ in range(TRIES)))
        usher.app.window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
