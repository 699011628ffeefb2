"""Reading and writing whole files, with the system's refusals turned into problems."""

import os
import re
from pathlib import Path

from game.storage.problems import FileError, Problem
from game.storage.watching import note_read
from game.view.message import Text, msg

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, *, most_megabytes: int) -> bytes:
    note_read(path)
    limit = most_megabytes * MEGABYTE
    cause: Text
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        cause, remedy = msg("There is no such file."), msg("Check its name and its folder.")
    except OSError as error:
        if path.is_dir():
            cause, remedy = msg("This is a folder."), msg("Name a file inside it.")
        else:
            cause = msg("The file cannot be read ({reason}).", reason=error.strerror or str(error))
            remedy = msg("Check that you may open it.")
    else:
        if len(content) <= limit:
            return content
        cause, remedy = msg("The file is over the limit of {size} MB.", size=most_megabytes), msg("Make it smaller.")
    raise FileError(Problem(path, None, cause, remedy))


def write_bytes(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old content or the new."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(unwritable(path, error)) from error


def stem_for(title: str, longest: int) -> str:
    """Its letters and digits, as the name of a file that a user can type. It is empty if the title has none."""
    return re.sub(r"[\W_]+", "-", title.lower())[:longest].strip("-")


def unwritable(path: Path, error: OSError) -> Problem:
    cause = msg("The file cannot be written ({reason}).", reason=error.strerror or str(error))
    return Problem(path, None, cause, msg("Choose a folder that you may write to, on a disk with free space."))
