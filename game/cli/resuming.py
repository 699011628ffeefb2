"""A save in place of a scenario, for the commands that take either."""

from argparse import Namespace

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.seats import Seat, players_of
from game.storage.saves import SavedGame, is_save, read_save
from game.storage.saves.seating import reseated
from game.storage.shelf import path_of
from game.view.message import msg

SCENARIO_OR_SAVE = Argument(
    "scenario", msg("Name a scenario, by its id or its path, or a saved game."), "SCENARIO|SAVE", required=True
)


def saved_game(name: str, options: Namespace, console: Console) -> SavedGame | None:
    """`None` if the name is not that of a save. `--seat` changes the seats that it names, and leaves the others."""
    if not is_save(path := path_of(name)):
        return None
    saved = read_save(path)
    if options.seed not in (None, saved.snapshot.seed):
        console.note(msg("A save keeps its own seed, so “--seed” is ignored."))
    seats = [*(Seat(side, player) for side, player in saved.seats.players.items()), *options.seat]
    return reseated(saved, players_of(saved.scenario, seats, console))
