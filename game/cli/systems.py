"""Reads `--system`. It is not among the flags, so that only the commands that take it load the rules."""

from game.cli.arguments import one_of
from game.systems.registry import SYSTEMS


def read_system(word: str) -> str:
    return one_of(SYSTEMS)(word.replace("-", "_").replace(" ", "_"))
