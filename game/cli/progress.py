"""How far a batch of games has got, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli.console import Console
from game.view.message import msg

_NOTES = 20


@contextmanager
def progress(total: int, console: Console) -> Iterator[Callable[[int], None]]:
    """Gives the function to call with the number done. A terminal shows a bar, and a log gets a few plain lines."""

    def note(done: int) -> None:
        if done * _NOTES // total > (done - 1) * _NOTES // total:
            console.note(msg("Games played: {done} of {total}.", done=done, total=total))

    if not (sys.stderr and sys.stderr.isatty()):
        yield note
        return
    # Imported late: only a terminal needs it.
    import rich.console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    terminal = rich.console.Console(stderr=True)
    with Progress(*columns, console=terminal, transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(console.translate(msg("Games played")), total=total)
        yield lambda done: bar.update(task, completed=done)
