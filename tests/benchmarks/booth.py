"""Whether a scenario is brisk enough for a booth: `python -m tests.benchmarks.booth [SCENARIO] [--games N]`.

Over 200 games of the bot, the first roll must always come by round 2, and the medians must be at most 8 rounds and
30 actions of the players. An action is whatever they are asked about, so ending a turn and defending both count.
`tests.benchmarks.balance` measures who wins.
"""

import argparse
import os
import sys
from statistics import median
from typing import NamedTuple

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.players import play_out
from game.core.events import Rolled
from game.match.match import Match, Snapshot
from game.stealth.heist import Heist
from game.storage.shelf import find_scenario

FIRST_ROLL, ROUNDS, ACTIONS = 2, 8, 30


class Pace(NamedTuple):
    first_roll: int
    """Its round."""
    rounds: int
    actions: int
    takedowns: int
    alarm: bool
    most_dice: int


def pace_of(start, seed):
    match = Match(Snapshot(start, seed))
    rolls = [(match.present.round, len(event.dice)) for event in play_out(match, {}) if isinstance(event, Rolled)]
    end, heist = match.checkpoint, match.checkpoint.find_part(Heist)
    return Pace(
        first_roll=rolls[0][0] if rolls else end.round + 1,
        rounds=end.round,
        actions=sum(bool(entry.deciders) for entry in match.history),
        takedowns=heist.takedowns if heist else 0,
        alarm=bool(heist and heist.alarm),
        most_dice=max((dice for _, dice in rolls), default=0),
    )


def criteria(games):
    """Each row's name, its figure, and the most that it may be."""
    yield "latest round of the first roll", max(game.first_roll for game in games), FIRST_ROLL
    yield "median rounds", median(game.rounds for game in games), ROUNDS
    yield "median actions of the players", median(game.actions for game in games), ACTIONS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenario", nargs="?", default="heist")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    arguments = parser.parse_args()
    start = find_scenario(arguments.scenario).start
    games = [pace_of(start, arguments.seed + number) for number in range(arguments.games)]
    for name, figure, most in criteria(games):
        print(f"{'ok' if figure <= most else 'MISSED':8}{name}: {figure:g} (target {most} or less)")
    takedowns, alarms = sum(game.takedowns > 0 for game in games), sum(game.alarm for game in games)
    print(f"{'':8}a takedown in {takedowns} of {len(games)} games, and the alarm in {alarms}")
    print(f"{'':8}median of the largest roll: {median(game.most_dice for game in games):g} dice")
    sys.exit(any(figure > most for _, figure, most in criteria(games)))


if __name__ == "__main__":
    main()
