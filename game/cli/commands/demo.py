"""`tocsin demo`: bots play one game, and its log is printed."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace

from game.bots.players import play_out
from game.cli.console import Console
from game.cli.flags import DIFFICULTY, JSON, SCENARIO, SEED, seed_of
from game.cli.seats import SEAT, bots_of
from game.core.state import State
from game.core.table import Event
from game.match.match import Match, Snapshot
from game.match.presenting import narrate
from game.sim.games import report_of
from game.storage.shelf import FEATURED, find_scenario
from game.view.cues import Log

ARGUMENTS = (replace(SCENARIO, required=False, default=FEATURED), SEED, SEAT, DIFFICULTY, JSON)


def run(options: Namespace, console: Console) -> None:
    scenario = find_scenario(options.scenario, difficulty=options.difficulty)
    bots = bots_of(scenario, options.seat, console)
    match = Match(Snapshot(scenario.start, seed_of(options, console)))
    if options.json:
        game = report_of(match, bots)
        console.json(
            {
                "scenario": scenario.id,
                "seed": match.seed,
                "finished": match.over,
                "winner": game.winner,
                "rounds": game.rounds,
                "actions": len(match.history),
                "alarm_round": game.alarm_round,
                "state_digest": match.digest,
            }
        )
    else:
        console.say(scenario.title)
        _print_log(play_out(match, bots), scenario.start.copy(), console)


def _print_log(events: Iterable[Event], state: State, console: Console) -> None:
    for event in events:
        for cue in narrate(event, state):
            if isinstance(cue, Log):
                console.say(cue.text)
        event.apply(state)
