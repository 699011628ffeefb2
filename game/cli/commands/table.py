"""`tocsin table`: the free table."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.errors import CommandError, UsageError
from game.cli.flags import FULLSCREEN, SEED, SIZE, WATCH, seed_of
from game.cli.real_dice import DICE, hand_out_dice
from game.cli.resuming import saved_game
from game.cli.seats import SEAT, players_of
from game.cli.systems import read_system
from game.storage import kinds
from game.storage.free_table.bare import bare_scenario
from game.storage.shelf import find_scenario, path_of
from game.storage.tiled import read_map
from game.systems.registry import SYSTEMS
from game.ui.launch import Display, open_table
from game.ui.saving import resumed
from game.ui.session import Seating, Session
from game.ui.window import NoDisplayError
from game.view.message import Joined, msg

ARGUMENTS = (
    Argument("file", msg("Name a Tiled map, a scenario or a saved game."), "MAP|SCENARIO|SAVE"),
    Argument(
        "--system", msg("Choose the rules for a map: {systems}.", systems=Joined(tuple(SYSTEMS))), "NAME", read_system
    ),
    SEED,
    SEAT,
    DICE,
    SIZE,
    FULLSCREEN,
    WATCH,
)


def run(options: Namespace, console: Console) -> None:
    subject = _subject(options, console) if options.file else None
    if isinstance(subject, Session):
        hand_out_dice(subject.match, options.dice)
    try:
        open_table(Display(console.language, options.size, options.fullscreen, options.watch), subject, options.seed)
    except NoDisplayError:
        cause = msg("There is no display to open a window on.")
        raise CommandError(cause, msg("Run this from a desktop, or save a picture with “tocsin render”.")) from None


def _subject(options: Namespace, console: Console) -> Session | Path:
    """A map whose system is not named is left for the screen to ask about."""
    path = path_of(options.file)
    if kinds.kind_of(path) is kinds.MAP:
        if not options.system:
            return read_map(path).path
        scenario = bare_scenario(path, SYSTEMS[options.system])
    elif options.system:
        raise UsageError(msg("Only a bare map takes a system."), msg("Remove “--system”."))
    elif saved := saved_game(options.file, options, console):
        return resumed(saved, saved.match())
    else:
        scenario = find_scenario(options.file)
    return Session(scenario, Seating(players_of(scenario, options.seat, console)), seed_of(options, console))
