"""The walk through what `--watch` shows."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.skirmish import edit, write
from tests.ui.watching import Bench


def watched_files(usher):
    with TemporaryDirectory() as folder:
        path = write(Path(folder))
        bench = Bench(usher, path)
        for name, old, new in (
            ("reloaded", "life: 3", "life: 4"),
            ("reload-refused", "east:", "north: ["),
            ("reload-needs-a-new-game", "north: [", "north:"),
        ):
            edit(path, old, new)
            bench.wait()
            yield name
