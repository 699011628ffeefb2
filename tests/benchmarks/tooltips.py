"""The cost of a preview that no cache has seen: `python -m tests.benchmarks.tooltips [SCENARIO…]`.

The bot plays a game. At some of its decisions every tool is aimed at every enemy, and at a far square, with all the
caches of the odds, the sight and the paths emptied first. Only the map's own steps are kept, which the
screen surveys in slices as it opens. Times are CPU times; the exit status is 1 past the budget.
"""

import sys
import time
from collections import defaultdict, deque
from functools import partial

import numpy as np

from game.bots.players import Player, decide
from game.core.paths import survey
from game.core.setup import Phase
from game.core.templates import centre_of, nearest_bearing
from game.match import presenting
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.ui.collector import young_passes_only
from game.view.overlays import Ranges, Template
from game.view.stage import Route

BUDGET_MS = 50
DECISIONS_BETWEEN_SAMPLES = 2
CACHED_PACKAGES = ("game.core", "game.odds", "game.systems")


def caches():
    modules = [module for name, module in sys.modules.items() if name.startswith(CACHED_PACKAGES)]
    found = {value for module in modules for value in vars(module).values() if hasattr(value, "cache_clear")}
    return {cache for cache in found if cache.__name__ != "_StepTable"}


def timed(work, to_empty):
    for cache in to_empty:
        cache.cache_clear()
    start = time.process_time()
    return work(), 1000 * (time.process_time() - start)


def kind_of(deed):
    marks = {type(mark): mark for mark in deed.marks}
    if not deed.answers:
        return "refusal"
    if deed.forecast is None:
        return "move or chore"
    if Template in marks:
        return marks[Template].shape.name.lower()
    return "shot" if Ranges in marks else "move and attack" if Route in marks else "attack"


def opened(request, peek):
    menu = presenting.menu(request, peek)
    menu.tools[0].marks()
    return menu


def previews(menu, state):
    enemies = state.enemies_of(state.figures[menu.figure]) if menu.figure else []
    for tool in (tool for tool in menu.tools if tool.slot.refusal is None):
        if tool.deed:
            yield tool.deed
        elif tool.dial:
            base = state.figures[menu.figure].footprint
            yield from (partial(tool.dial.aim, nearest_bearing(base, centre_of(it.footprint))) for it in enemies)
        else:
            squares = [min(state.setup.board.passable), *(enemy.square for enemy in enemies)]
            yield from (partial(tool.aim, square) for square in squares)


def measure(name):
    match, costs, to_empty, asked = Match(Snapshot(find_scenario(name).start, 1)), defaultdict(list), caches(), 0
    deque(survey(match.checkpoint.setup.board, (1, 2)))
    while not match.over:
        request = match.request
        if request and request.state.phase is Phase.COMBAT and (asked := asked + 1) % DECISIONS_BETWEEN_SAMPLES:
            menu, cost = timed(partial(opened, request, match.peek), to_empty)
            costs["opening a question" if menu.question else "opening the bar"].append(cost)
            for preview in previews(menu, request.state):
                deed, cost = timed(preview, to_empty)
                if deed:
                    costs[kind_of(deed)].append(cost)
        match.advance(*(decide(Player.BOT, match, request) if request else ()))
    return costs


def main():
    worst = 0.0
    print(f"{'':36}{'count':>7}{'median':>8}{'most':>8}")
    for name in sys.argv[1:] or ["ash-gate", "crossroads"]:
        for kind, times in sorted(measure(name).items()):
            print(f"{name + ': ' + kind:36}{len(times):7}{np.median(times):8.1f}{max(times):8.1f}")
            worst = max(worst, *times)
    return int(worst > BUDGET_MS)


if __name__ == "__main__":
    with young_passes_only():
        sys.exit(main())
