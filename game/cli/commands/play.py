"""`tocsin play`: straight to the board."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.errors import CommandError
from game.cli.flags import DIFFICULTY, FULLSCREEN, SCENARIO, SEED, SIZE, seed_of
from game.cli.real_dice import DICE, hand_out_dice
from game.cli.seats import SEAT, players_of
from game.storage.shelf import find_scenario
from game.ui.launch import Display, open_game
from game.ui.session import Seating, Session
from game.ui.window import NoDisplayError
from game.view.message import msg

ARGUMENTS = (SCENARIO, SEED, SEAT, DICE, DIFFICULTY, SIZE, FULLSCREEN)


def run(options: Namespace, console: Console) -> None:
    scenario = find_scenario(options.scenario, difficulty=options.difficulty)
    session = Session(scenario, Seating(players_of(scenario, options.seat, console)), seed_of(options, console))
    hand_out_dice(session.match, options.dice)
    try:
        open_game(Display(console.language, options.size, options.fullscreen), session)
    except NoDisplayError:
        cause = msg("There is no display to open a window on.")
        raise CommandError(cause, msg("Run this from a desktop, or let bots play here with “tocsin demo”.")) from None
