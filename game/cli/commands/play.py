"""`tocsin play`: straight to the board."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.errors import CommandError
from game.cli.flags import DIFFICULTY, FULLSCREEN, SEED, SIZE, WATCH, seed_of
from game.cli.real_dice import DICE, hand_out_dice
from game.cli.resuming import SCENARIO_OR_SAVE, saved_game
from game.cli.seats import SEAT, players_of
from game.storage.shelf import find_scenario
from game.ui.launch import Display, open_game
from game.ui.saving import resumed
from game.ui.session import Seating, Session
from game.ui.window import NoDisplayError
from game.view.message import msg

ARGUMENTS = (SCENARIO_OR_SAVE, SEED, SEAT, DICE, DIFFICULTY, SIZE, FULLSCREEN, WATCH)


def run(options: Namespace, console: Console) -> None:
    session = session_of(options.scenario, options, console)
    hand_out_dice(session.match, options.dice)
    try:
        open_game(Display(console.language, options.size, options.fullscreen, options.watch), session)
    except NoDisplayError:
        cause = msg("There is no display to open a window on.")
        raise CommandError(cause, msg("Run this from a desktop, or let bots play here with “tocsin demo”.")) from None


def session_of(name: str, options: Namespace, console: Console) -> Session:
    """The game that a save holds, or else a new one of that scenario."""
    if saved := saved_game(name, options, console):
        return resumed(saved, saved.match())
    scenario = find_scenario(name, difficulty=options.difficulty)
    return Session(scenario, Seating(players_of(scenario, options.seat, console)), seed_of(options, console))
