"""Who wins the bundled scenarios: `python -m tests.benchmarks.balance [SCENARIO…] [--games N] [--seed N] [--jobs N]`.

The bot plays itself, and then each weaker player in each seat. A line counts the same games as `tocsin simulate`
with the same seats and seed. With `--pace`, it prints the CPU time of the bot's decisions instead.
"""

import argparse
import os
import time
from collections import defaultdict

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np

from game.bots.players import Player, decide
from game.match.match import Match, Snapshot
from game.sim.batch import play_games
from game.sim.tally import tally_of
from game.storage.shelf import find_scenario, load_shelf


def seatings(start):
    bots = {side.id: Player.BOT for side in start.setup.sides.values() if not side.scripted}
    yield bots
    for weaker in (Player.SIMPLE, Player.RANDOM):
        for side in bots:
            yield bots | {side: weaker}


def print_wins(start, seeds, jobs):
    for seats in seatings(start):
        tally = tally_of(list(play_games(start, seats, seeds, jobs)), start.setup.sides)
        players = " ".join(f"{side}={player.value}" for side, player in seats.items())
        counts = tally.wins | {"draws": tally.draws, "alarms": tally.alarms}
        shares = "".join(f"{name} {count / tally.games:6.1%}  " for name, count in counts.items())
        print(f"  {players:30}{shares}rounds {tally.mean_rounds:.1f}", flush=True)


def print_pace(start, seeds):
    """The first game fills the caches, as a player's first game does, so it is counted like any other."""
    costs, began = defaultdict(list), time.process_time()
    for seed in seeds:
        match = Match(Snapshot(start, seed))
        while not match.over:
            answers, asked = (), time.process_time()
            if request := match.request:
                answers = decide(Player.BOT, match, request)
                costs[request.why.topic.value].append(1000 * (time.process_time() - asked))
            match.advance(*answers)
    print(f"  {(time.process_time() - began) / len(seeds):.2f} s a game")
    print(f"  {'milliseconds':24}{'count':>7}{'median':>8}{'95th':>8}{'most':>8}")
    for topic, times in [*sorted(costs.items()), ("all", np.concatenate(list(costs.values())))]:
        median, high, most = np.percentile(times, [50, 95, 100])
        print(f"  {topic:24}{len(times):7}{median:8.1f}{high:8.1f}{most:8.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=[it.id for it in load_shelf()[0] if it.system.has_rules])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--pace", action="store_true")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for name in arguments.scenarios:
        print(f"{name}, seeds {seeds[0]} to {seeds[-1]}")
        start = find_scenario(name).start
        if arguments.pace:
            print_pace(start, seeds)
        else:
            print_wins(start, seeds, arguments.jobs)


if __name__ == "__main__":
    main()
