"""The arguments that several commands share."""

import re
import secrets
from argparse import Namespace

from game.cli.arguments import Argument, BadValueError, one_of, whole_number
from game.cli.console import Console
from game.core.difficulty import Difficulty
from game.text.translator import LANGUAGES
from game.view.message import msg

_LARGEST_SEED = 2**64 - 1
_PICKED_SEEDS = 1_000_000
_SMALLEST_SCREEN, _LARGEST_SCREEN = (1280, 720), (7680, 4320)


def _read_size(word: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5}) ?[xX×] ?(\d{1,5})", word):
        size = int(found[1]), int(found[2])
        if all(
            least <= side <= most for least, side, most in zip(_SMALLEST_SCREEN, size, _LARGEST_SCREEN, strict=True)
        ):
            return size
    least, most = (f"{width}x{height}" for width, height in (_SMALLEST_SCREEN, _LARGEST_SCREEN))
    raise BadValueError(msg("Write a width and a height, from {least} to {most}.", least=least, most=most))


def _read_difficulty(word: str) -> Difficulty:
    return Difficulty(one_of([level.value for level in Difficulty])(word))


HELP = Argument("--help", msg("Show this help."), short="-h")
VERSION = Argument("--version", msg("Show the version."))
LANG = Argument("--lang", msg("Use this language."), "|".join(LANGUAGES), one_of(LANGUAGES))
JSON = Argument("--json", msg("Print the result as one JSON document."))
SEED = Argument("--seed", msg("Fix the dice: one seed always gives one game."), "N", whole_number(0, _LARGEST_SEED))
SIZE = Argument("--size", msg("Set the size of the screen, in pixels."), "WxH", _read_size)
FULLSCREEN = Argument("--fullscreen", msg("Fill the whole screen."))
WATCH = Argument("--watch", msg("Reload the scenario, its map and its pictures whenever they are saved."))
SCENARIO = Argument("scenario", msg("Name a scenario, by its id or its path."), "SCENARIO", required=True)
DIFFICULTY = Argument(
    "--difficulty", msg("Play on this difficulty."), "easy|normal|hard", _read_difficulty, Difficulty.NORMAL
)
DUEL = Argument("duel", msg("Name a duel file, or one of the bundled examples."), "DUEL", required=True)

EVERYWHERE = (LANG, VERSION, HELP)


def seed_of(options: Namespace, console: Console) -> int:
    """The seed asked for, or else a new one, reported so that the game can be had again."""
    seed: int | None = options.seed
    if seed is None:
        seed = secrets.randbelow(_PICKED_SEEDS)
        console.note(msg("To get the same dice again, add “--seed {seed}”.", seed=seed))
    return seed
