"""The cost of whole frames at 1920×1080, by kind: `python -m tests.benchmarks.frames [SCENARIO…]`.

The first side is played through the mouse, as the bot would play it, and the bot has the others. A frame holds input,
rules, previews, animation, drawing and the autosave. No animation is skipped, but each frame lasts three, so that the
costly ones are three times as frequent as in play.
"""

import os
import sys
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import numpy as np
import pygame

from game.bots.players import Player, decide
from game.core.setup import Phase
from game.storage.shelf import find_scenario
from game.ui.flow import Flow
from game.ui.launch import Display, open_app
from game.ui.session import Seating, Session
from tests.benchmarks.figures import SIZE, Figure, cpu_seconds
from tests.end_to_end.mouse import Mouse

ONE_A_SYSTEM = ("reliquary", "ash-gate", "docks", "colchis", "crypt")
MOST_BLITS, MOST_MILLISECONDS = 30, 50
FRAMES = 2000
STEP = 3 / 60
SWEEP = [(dx, dy) for dx in (-150, -75, 0, 75, 150) for dy in (-80, 0)]


class EnoughError(Exception):
    pass


class Stopwatch:
    """Stands in for `App.frame`. After each frame it times one opaque blit, which a busy machine slows alike."""

    def __init__(self, hand, frames, blit_size):
        self.costs, self.blits = defaultdict(list), []
        self._hand, self._frame, self._frames = hand, hand.app.frame, frames
        self._source, self._target = pygame.Surface(blit_size), pygame.Surface(blit_size)
        self._source.fill("white")

    @property
    def all(self):
        return np.concatenate(list(self.costs.values()))

    @property
    def high_in_blits(self):
        return np.percentile(self.all, 95) / np.median(self.blits)

    def __call__(self, _seconds):
        _, cost = cpu_seconds(lambda: self._frame(STEP))
        if not self._hand.playing or len(self.blits) == self._frames:
            raise EnoughError
        self.costs[activity(self._hand.scene)].append(1000 * cost)
        self.blits.append(1000 * cpu_seconds(lambda: self._target.blit(self._source))[1])


def activity(scene):
    if scene.hud.announcing:
        return "banner"
    if scene.theatre.tray.busy:
        return "dice"
    doing = "aiming" if scene.controls else "moving"
    return f"{doing}, {'infiltration' if scene.playback.state.phase is Phase.INFILTRATION else 'combat'}"


@contextmanager
def running_app():
    app = open_app(Display("en", SIZE))
    with closing(app.window), app.in_real_time():
        yield app


def open_board(app, scenario):
    """Up to its first frame."""
    first, *others = scenario.player_sides
    seating = Seating({first: Player.HUMAN} | dict.fromkeys(others, Player.BOT))
    Flow(app).begin(Session(scenario, seating, seed=1))
    app.frame(STEP)
    return Mouse(app)


def measure(hand, frames=FRAMES, blit_size=SIZE):
    """Play until the game ends, or for so many frames."""
    hand.app.frame = stopwatch = Stopwatch(hand, frames, blit_size)
    try:
        while request := hand.await_question(skipping=False):
            x, y = hand.scene.hud.board_focus.center
            for dx, dy in SWEEP:
                hand.point((x + dx, y + dy))
            if not hand.perform(answer.key for answer in decide(Player.BOT, hand.scene.session.match, request)):
                hand.click(hand.scene.controls.menu.default or "end")
    except EnoughError:
        pass
    del hand.app.frame
    return stopwatch


def figures(_options):
    with running_app() as app:
        for scenario in map(find_scenario, ONE_A_SYSTEM):
            watch = measure(open_board(app, scenario))
            name = f"{scenario.id}, {len(watch.blits)} frames: 95th percentile, {np.percentile(watch.all, 95):.1f} ms"
            yield Figure(name, watch.high_in_blits, "blits", MOST_BLITS)
            yield Figure(f"{scenario.id}: longest", max(watch.all), "ms", MOST_MILLISECONDS)


def main():
    print(f"{'':38}{'frames':>7}{'median':>8}{'95th':>8}{'most':>8}{'95th/blit':>11}")
    with tempfile.TemporaryDirectory() as os.environ["TOCSIN_HOME"], running_app() as app:
        for name in sys.argv[1:] or ONE_A_SYSTEM:
            watch = measure(open_board(app, find_scenario(name)))
            for kind, times in [*sorted(watch.costs.items()), ("all", watch.all)]:
                median, high, most = np.percentile(times, [50, 95, 100])
                blits = high / np.median(watch.blits)
                print(f"{name + ': ' + kind:38}{len(times):7}{median:8.1f}{high:8.1f}{most:8.1f}{blits:11.1f}")


if __name__ == "__main__":
    main()
