"""What is written down about an unexpected error."""

import platform
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from game import __version__
from game.paths import user_folder
from game.storage.files import write_bytes

MOST_REPORTS = 20


def write_report(error: BaseException, save: Callable[[Path], object] | None = None) -> Path:
    """`save` writes the game beside the report. Only the latest reports are kept. Raises `FileError`."""
    path = _free_path(user_folder() / "logs")
    lines = [f"Tocsin {__version__}", f"Python {platform.python_version()}", platform.platform(), ""]
    text = "\n".join((*lines, "".join(traceback.format_exception(error))))
    if save:
        try:
            save(path.with_suffix(".json"))
        except Exception as failure:  # The first error may have left the game unfit to be saved.
            text += f"\nThe game could not be saved: {failure!r}\n"
    write_bytes(path, text.encode(errors="backslashreplace"))
    _forget_the_oldest(path.parent)
    return path


def _free_path(folder: Path) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    paths = (folder / f"error-{stamp}-{number:02}.txt" for number in count(1))
    taken = set(folder.glob(f"error-{stamp}-*.txt"))
    return next(path for path in paths if not taken or path > max(taken))


def _forget_the_oldest(folder: Path) -> None:
    with suppress(OSError):
        for report in sorted(folder.glob("error-*.txt"))[:-MOST_REPORTS]:
            report.with_suffix(".json").unlink(missing_ok=True)
            report.unlink()
