"""`tocsin demo`: bots play one game, or go on with a saved one, and its log is printed."""

from argparse import Namespace
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from game.bots.players import Player, play_out
from game.cli.arguments import Argument, whole_number
from game.cli.console import Console
from game.cli.flags import DIFFICULTY, JSON, SEED, seed_of
from game.cli.resuming import SCENARIO_OR_SAVE, saved_game
from game.cli.seats import SEAT, Seat, bots_of
from game.core.state import State
from game.core.table import Event
from game.match.match import Match, Snapshot
from game.match.presenting import narrate
from game.stealth.heist import Heist
from game.storage.saves import SavedGame, Seats, write_save
from game.storage.saves.envelope import damaged
from game.storage.scenario import Scenario
from game.storage.shelf import FEATURED, find_scenario
from game.view.cues import Log
from game.view.message import msg

ARGUMENTS = (
    replace(SCENARIO_OR_SAVE, required=False, default=FEATURED),
    SEED,
    SEAT,
    DIFFICULTY,
    Argument("--stop-after", msg("Stop once this many more actions are played."), "ACTIONS", whole_number(0, 10**9)),
    Argument("--save", msg("Save the game where it stops."), "FILE", Path),
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    if saved := saved_game(options.scenario, options, console):
        scenario, seats, match = saved.scenario, saved.seats, saved.match()
        _go_on(saved, match, options, console)
    else:
        scenario = find_scenario(options.scenario, difficulty=options.difficulty)
        seats = Seats(bots_of(scenario, options.seat, console))
        match = Match(Snapshot(scenario.start, seed_of(options, console)))
        _play(scenario, match, seats.players, options, console)
    if options.save:
        write_save(options.save, scenario, seats, match)
        console.note(msg("The game is saved as {file}.", file=str(options.save)))
    if options.json:
        console.json(_summary(scenario, match))


def _go_on(saved: SavedGame, match: Match, options: Namespace, console: Console) -> None:
    """The careful bot stands in for the people, who keep their seats in a new save."""
    kept = (Seat(side, player) for side, player in saved.seats.players.items() if player is not Player.HUMAN)
    asked_for_people = (seat for seat in options.seat if seat.player is Player.HUMAN)
    bots = bots_of(saved.scenario, [*kept, *asked_for_people], console)
    try:
        _play(saved.scenario, match, bots, options, console)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
        raise damaged(
            saved.path, msg("The rules cannot go on from this save ({reason}).", reason=repr(error))
        ) from error


def _play(scenario: Scenario, match: Match, bots: Mapping[str, Player], options: Namespace, console: Console) -> None:
    state, events = match.checkpoint.copy(), play_out(match, bots, options.stop_after)
    if options.json:
        for _ in events:
            pass
    else:
        console.say(scenario.title)
        _print_log(events, state, console)


def _print_log(events: Iterable[Event], state: State, console: Console) -> None:
    for event in events:
        for cue in narrate(event, state):
            if isinstance(cue, Log):
                console.say(cue.text)
        event.apply(state)


def _summary(scenario: Scenario, match: Match) -> dict[str, object]:
    state = match.checkpoint
    heist = state.find_part(Heist)
    return {
        "scenario": scenario.id,
        "seed": match.seed,
        "finished": match.over,
        "winner": state.outcome.winner if state.outcome else None,
        "rounds": state.round,
        "actions": len(match.history),
        "alarm_round": heist.alarm_round if heist else None,
        "state_digest": match.digest,
    }
