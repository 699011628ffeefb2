"""One module a command, imported only when it is asked for. To add one, write its module and list it here."""

from argparse import Namespace
from importlib import import_module
from typing import Protocol, cast

from game.cli.arguments import Argument
from game.cli.console import Console
from game.view.message import Text, msg

COMMANDS: dict[str, Text] = {
    "play": msg("Go straight to the board."),
    "table": msg("Open the free table: move anything, measure, lay templates, roll."),
    "calculator": msg("Open the calculator: two sheets, their odds, a round step by step."),
    "fair": msg("Run a booth: an attract loop, short games, and a menu for the host."),
    "list": msg("List the bundled scenarios and your own."),
    "demo": msg("Let bots play a game in the terminal."),
    "replay": msg("Play a saved game back, or verify it."),
    "check": msg("Check maps, scenarios, libraries, duels and saves, and list every problem."),
    "render": msg("Save the game screen of a scenario, or the picture of a map."),
    "odds": msg("Give the exact odds of the attack in a duel file."),
    "resolve": msg("Resolve the attack in a duel file, step by step."),
    "simulate": msg("Let bots play many games, and count who wins."),
    "new": msg("Write a small map and scenario to start from."),
}
BARE = "title"
"""The module that runs when no command is named."""


class Command(Protocol):
    ARGUMENTS: tuple[Argument, ...]

    def run(self, options: Namespace, console: Console) -> None:
        """Fails by raising `FileError`, `CommandError` or `UsageError`."""


def load(name: str) -> Command:
    return cast(Command, import_module(f"{__name__}.{name}"))
