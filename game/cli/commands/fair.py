"""`tocsin fair`: a booth that runs unattended."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.cli.arguments import Argument, whole_number
from game.cli.console import Console
from game.cli.errors import CommandError, UsageError
from game.cli.flags import FULLSCREEN, SEED, SIZE
from game.storage import kinds
from game.storage.booth.loading import Booth, booth_of, load_booth
from game.storage.booth.setup import LONGEST_IDLE, SETUP_NAME, SetupFile
from game.storage.problems import FileError
from game.ui.booth.launch import open_booth
from game.ui.launch import Display
from game.ui.window import NoDisplayError
from game.view.message import msg

ARGUMENTS = (
    Argument("scenarios", msg("Name scenarios, or one set-up file."), "SCENARIO…|SETUP", repeats=True),
    Argument("--idle", msg("Warn after this long with no input."), "SECONDS", whole_number(1, LONGEST_IDLE)),
    SEED,
    SIZE,
    FULLSCREEN,
)


def run(options: Namespace, console: Console) -> None:
    booth = _booth(options.scenarios)
    if options.idle:
        booth = replace(booth, setup=replace(booth.setup, idle=options.idle))
    _open(booth, options, console)


def run_beside(setup: Path, options: Namespace, console: Console) -> None:
    """For a double click, where no terminal would show what is wrong: the usual booth opens and says it."""
    try:
        booth = load_booth(setup)
    except FileError as error:
        booth = replace(booth_of(SetupFile()), problems=error.problems)
    _open(booth, options, console)


def _booth(names: list[str]) -> Booth:
    setups = [path for path in map(Path, names) if path.name == SETUP_NAME or kinds.kind_of(path) is kinds.BOOTH]
    if setups and len(names) > 1:
        raise UsageError(msg("A set-up file comes alone."), msg("List the scenarios in it, under “scenarios”."))
    if setups:
        return load_booth(setups[0])
    return booth_of(SetupFile(scenarios=tuple(names)) if names else SetupFile())


def _open(booth: Booth, options: Namespace, console: Console) -> None:
    for problem in booth.problems:
        console.note(problem.text)
    keys = "+".join(map(str.capitalize, (*booth.setup.combination.modifiers, booth.setup.combination.key)))
    console.note(msg("{keys} opens the host’s menu, which can close the booth.", keys=keys))
    try:
        open_booth(Display(console.language, options.size, options.fullscreen or not options.size), booth, options.seed)
    except NoDisplayError:
        raise CommandError(msg("There is no display to open a window on."), msg("Run this from a desktop.")) from None
