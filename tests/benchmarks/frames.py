"""The cost of whole frames at 1920×1080: `python -m tests.benchmarks.frames [SCENARIO…]`.

The bot's decisions are played through the mouse, so a frame holds input, rules, previews, animation and drawing.
No animation is skipped. Times are CPU times, and the exit status is 1 if any kind of frame misses 60 a second.
"""

import os
import sys
import time
from collections import defaultdict

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import numpy as np
import pygame

from game.bots.players import Player, decide
from game.core.setup import Phase
from game.storage.shelf import load_shelf
from game.ui.collector import young_passes_only
from game.ui.scenes.play import PlayScene
from tests.ui.hands import FRAME
from tests.ui.scenes.play.stagehand import Stagehand

SIZE = (1920, 1080)
BUDGET_MS = 16.7
MOST_FRAMES = 5_000
SWEEP = [(dx, dy) for dx in (-150, -75, 0, 75, 150) for dy in (-80, 0)]


def activity(scene):
    if scene.hud.announcing:
        return "banner"
    if scene.theatre.tray.busy:
        return "dice"
    doing = "aiming" if scene.controls else "moving"
    return f"{doing}, {'infiltration' if scene.playback.state.phase is Phase.INFILTRATION else 'combat'}"


def measure(name):
    hand, costs = Stagehand(name, size=SIZE), defaultdict(list)
    frame = hand.app.frame

    def timed(seconds):
        start = time.process_time()
        frame(FRAME)
        if isinstance(hand.scene, PlayScene):
            costs[activity(hand.scene)].append(1000 * (time.process_time() - start))
        else:
            hand.app.pop()  # The curtain between two people's secrets.

    frame(FRAME)
    hand.app.frame = timed
    while sum(map(len, costs.values())) < MOST_FRAMES and (request := hand.await_question(skipping=False)):
        x, y = hand.scene.hud.board_focus.center
        for dx, dy in SWEEP:
            hand.point((x + dx, y + dy))
            hand.post()
        if not hand.perform(answer.key for answer in decide(Player.BOT, hand.match, request)):
            hand.click(hand.scene.controls.menu.default or "end")
    hand.app.window.close()
    return costs


def blit_ms():
    source, target = pygame.Surface(SIZE), pygame.Surface(SIZE)
    start = time.process_time()
    for _ in range(200):
        target.blit(source)
    return 1000 * (time.process_time() - start) / 200


def main():
    worst = 0.0
    print(f"{'':38}{'frames':>7}{'median':>8}{'95th':>8}{'most':>8}{'95th/blit':>11}")
    for name in sys.argv[1:] or [it.id for it in load_shelf()[0] if it.system.has_rules]:
        with young_passes_only():
            costs, blit = measure(name), blit_ms()
        for kind, times in [*sorted(costs.items()), ("all", np.concatenate(list(costs.values())))]:
            median, high, most = np.percentile(times, [50, 95, 100])
            print(f"{name + ': ' + kind:38}{len(times):7}{median:8.1f}{high:8.1f}{most:8.1f}{high / blit:11.1f}")
            worst = max(worst, high)
    return int(worst > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
