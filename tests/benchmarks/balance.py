"""Whether the bundled scenarios are balanced: `python -m tests.benchmarks.balance [SCENARIO…] [OPTIONS]`.

It prints each row as it is measured, and fails if any misses its target. On normal:

- in a solo scenario, the bot wins 45 to 80% of 200 games, and the random player under 15%;
- with an infiltration, the bot wins at least 10 points more of 1,000 games by sneaking than with `start=combat`.

A row counts the same games as `tocsin simulate` with the same seats and seed. Four options print other figures, which
have no target: `--levels` for easy, normal and hard, `--seatings` for each weaker player in each seat, `--pace` for the
CPU time of the bot's decisions, and `--endings` for 500 random and 200 bot games, all of which must end with no error.
"""

import argparse
import os
import sys
import time
from collections import defaultdict

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np

from game.bots.players import Player, decide
from game.core.difficulty import Difficulty
from game.core.setup import Phase
from game.match.match import Match, Snapshot
from game.sim.batch import play_games
from game.sim.tally import tally_of
from game.stealth.heist import Heist
from game.storage.scenario.overrides import Override
from game.storage.shelf import find_scenario
from tests.contract.games import BUNDLED

GAMES, RANDOM_GAMES, SNEAKING_GAMES = 200, 500, 1000
BOT_WINS, RANDOM_WINS, SNEAKING_LEAD = (45, 80), 15, 10
"""In percent."""


def seats_of(start):
    return [side.id for side in start.setup.sides.values() if not side.scripted]


def seeds_of(arguments, games=GAMES):
    return range(arguments.seed, arguments.seed + (arguments.games or games))


def wins(start, side, player, seeds, jobs):
    """Whether the side wins each game. The bot has any other seat."""
    return [game.winner == side for game in play_games(start, {side: player}, seeds, jobs)]


def percent(games):
    return 100 * sum(games) / len(games)


def criteria(name, arguments):
    """Each row, and whether it meets its target."""
    scenario, jobs = find_scenario(name), arguments.jobs
    start, seeds, bot = scenario.start, seeds_of(arguments), []
    if scenario.is_solo:
        (side,) = seats_of(start)
        bot = wins(start, side, Player.BOT, seeds, jobs)
        least, most = BOT_WINS
        yield f"bot {percent(bot):.1f}% of {len(bot)} (target {least} to {most})", least <= percent(bot) <= most
        rate = percent(wins(start, side, Player.RANDOM, seeds, jobs))
        yield f"random {rate:.1f}% of {len(seeds)} (target under {RANDOM_WINS})", rate < RANDOM_WINS
    if start.setup.starts_in is Phase.INFILTRATION:
        side, seeds = start.part(Heist).side, seeds_of(arguments, SNEAKING_GAMES)
        sneaking = percent(bot + wins(start, side, Player.BOT, seeds[len(bot) :], jobs))
        in_combat = find_scenario(name, [Override("start", "combat")]).start
        fighting = percent(wins(in_combat, side, Player.BOT, seeds, jobs))
        lead = round(sneaking - fighting, 6)
        rates = f"sneaking {sneaking:.1f}%, start=combat {fighting:.1f}% of {len(seeds)}"
        yield f"{rates}: {lead:+.1f} points (target {SNEAKING_LEAD} or more)", lead >= SNEAKING_LEAD


def print_levels(name, arguments):
    for level in Difficulty if find_scenario(name).is_solo else ():
        start, seeds = find_scenario(name, difficulty=level).start, seeds_of(arguments)
        (side,) = seats_of(start)
        bot, simple = (percent(wins(start, side, it, seeds, arguments.jobs)) for it in (Player.BOT, Player.SIMPLE))
        print(f"{name:12}{level.value:8}bot {bot:5.1f}%  simple {simple:5.1f}%  of {len(seeds)}", flush=True)


def print_batch(name, start, seats, seeds, jobs):
    games = list(play_games(start, seats, seeds, jobs))
    tally, players = tally_of(games, start.setup.sides), " ".join(f"{side}={it.value}" for side, it in seats.items())
    counts = tally.wins | {"draws": tally.draws, "alarms": tally.alarms}
    shares = "".join(f"{what} {count / tally.games:6.1%}  " for what, count in counts.items())
    rounds = f"rounds {tally.mean_rounds:.1f}, at most {max(game.rounds for game in games)}"
    print(f"{name:12}{tally.games:<5}{players:36}{shares}{rounds}", flush=True)


def print_seatings(name, arguments):
    start = find_scenario(name).start
    bots = dict.fromkeys(seats_of(start), Player.BOT)
    for seats in [bots, *(bots | {side: weaker} for weaker in (Player.SIMPLE, Player.RANDOM) for side in bots)]:
        print_batch(name, start, seats, seeds_of(arguments), arguments.jobs)


def print_endings(name, arguments):
    start = find_scenario(name).start
    for player, games in (Player.RANDOM, RANDOM_GAMES), (Player.BOT, GAMES):
        print_batch(name, start, dict.fromkeys(seats_of(start), player), seeds_of(arguments, games), arguments.jobs)


def decision_costs(start, seeds):
    """In milliseconds, by topic. The first game fills the caches, as a player's does, so it counts like any other."""
    costs = defaultdict(list)
    for seed in seeds:
        match = Match(Snapshot(start, seed))
        while not match.over:
            answers, asked = (), time.process_time()
            if request := match.request:
                answers = decide(Player.BOT, match, request)
                costs[request.why.topic.value].append(1000 * (time.process_time() - asked))
            match.advance(*answers)
    return costs


def print_pace(name, arguments):
    start, seeds, began = find_scenario(name).start, seeds_of(arguments), time.process_time()
    costs = decision_costs(start, seeds)
    print(f"{name}: {(time.process_time() - began) / len(seeds):.2f} s a game")
    print(f"  {'milliseconds':24}{'count':>7}{'median':>8}{'95th':>8}{'most':>8}")
    for topic, times in [*sorted(costs.items()), ("all", np.concatenate(list(costs.values())))]:
        median, high, most = np.percentile(times, [50, 95, 100])
        print(f"  {topic:24}{len(times):7}{median:8.1f}{high:8.1f}{most:8.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", default=list(BUNDLED))
    parser.add_argument("--games", type=int, help="for every row, in place of 200 and 1,000")
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=1)
    others = parser.add_mutually_exclusive_group()
    for printer in print_levels, print_seatings, print_pace, print_endings:
        others.add_argument(
            printer.__name__.replace("print_", "--"), dest="printer", action="store_const", const=printer
        )
    arguments, missed = parser.parse_args(), 0
    for name in arguments.scenarios:
        if arguments.printer:
            arguments.printer(name, arguments)
            continue
        for row, is_met in criteria(name, arguments):
            print(f"{name:12}{'ok' if is_met else 'MISSED':8}{row}", flush=True)
            missed += not is_met
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
