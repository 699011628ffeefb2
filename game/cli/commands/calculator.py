"""`tocsin calculator`: the calculator's screen."""

from argparse import Namespace

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.errors import CommandError
from game.cli.flags import FULLSCREEN, SEED, SIZE
from game.storage.duel import duel_path, load_variant
from game.ui.launch import Display, open_calculator
from game.ui.window import NoDisplayError
from game.view.message import msg

ARGUMENTS = (Argument("duel", msg("Name a duel file, or one of the bundled examples."), "DUEL"), SEED, SIZE, FULLSCREEN)


def run(options: Namespace, console: Console) -> None:
    variant = load_variant(duel_path(options.duel)) if options.duel else None
    try:
        open_calculator(Display(console.language, options.size, options.fullscreen), variant, options.seed)
    except NoDisplayError:
        cause = msg("There is no display to open a window on.")
        raise CommandError(cause, msg("Run this from a desktop, or print the odds with “tocsin odds”.")) from None
