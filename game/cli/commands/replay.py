"""`tocsin replay`: a saved game played back, on the screen or against its digests."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.errors import CommandError, UsageError
from game.cli.flags import FULLSCREEN, JSON, SIZE
from game.core.codec import digest
from game.storage.problems import FileError
from game.storage.saves import SavedGame, read_save
from game.view.message import msg, nmsg

ARGUMENTS = (
    Argument("save", msg("Name a saved game."), "SAVE", Path, required=True),
    Argument("--verify", msg("Open no window: check that every action gives the digest that was recorded.")),
    SIZE,
    FULLSCREEN,
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    if options.json and not options.verify:
        raise UsageError(msg("A replay on the screen has no result to print."), msg("Add “--verify”."))
    saved = read_save(options.save)
    if options.verify:
        _verify(saved, console, as_json=options.json)
    else:
        _watch(saved, options, console)


def _verify(saved: SavedGame, console: Console, *, as_json: bool) -> None:
    past = list(saved.retraced())
    problem = saved.disagreement(past)
    if as_json:
        console.json(
            {
                "verified": problem is None,
                "finished": saved.snapshot.checkpoint.outcome is not None,
                "actions": len(saved.steps),
                "actions_verified": len(past),
                "state_digest": digest(saved.snapshot.checkpoint),
            }
        )
    if problem:
        raise FileError(problem)
    if not as_json:
        console.say(
            nmsg("{n} action plays back as it was recorded.", "{n} actions play back as they were recorded.", len(past))
        )


def _watch(saved: SavedGame, options: Namespace, console: Console) -> None:
    # Imported late: `--verify` needs none of the scenes.
    from game.ui.launch import Display, open_replay
    from game.ui.window import NoDisplayError

    try:
        open_replay(Display(console.language, options.size, options.fullscreen), saved)
    except NoDisplayError:
        cause = msg("There is no display to open a window on.")
        raise CommandError(cause, msg("Run this from a desktop, or add “--verify”.")) from None
