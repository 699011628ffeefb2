"""The small JSON files that the game keeps for itself in the user's folder."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from game.paths import user_folder
from game.storage.files import read_bytes, write_bytes
from game.storage.problems import FileError, Problem
from game.view.message import msg

FORMAT = 1


class Entry(BaseModel):
    """Keys that this version does not know are written back as they were read."""

    model_config = ConfigDict(extra="allow")


class Document(Entry):
    format: int = FORMAT


D = TypeVar("D", bound=Document)


class KeptFile(Generic[D]):
    """Never raises, and never loses what it cannot understand."""

    def __init__(self, name: str, kind: type[D]) -> None:
        self._name, self._kind = name, kind

    @property
    def path(self) -> Path:
        return user_folder() / self._name

    def read(self) -> D:
        """The defaults stand in for a file that is missing, unreadable, damaged or of a newer format."""
        try:
            return self._parse()
        except (FileError, ValueError):
            return self._kind()

    def amend(self, change: Callable[[D], object]) -> Problem | None:
        """Change the file as it now is on the disk. Returns what the user should be told, if anything."""
        notice = None
        try:
            try:
                document = self._parse()
            except ValueError:
                document, notice = self._kind(), self._set_aside()
            change(document)
            text = json.dumps(document.model_dump(), indent=2, sort_keys=True)
            write_bytes(self.path, f"{text}\n".encode())
        except FileError as error:
            return error.problems[0]
        return notice

    def _parse(self) -> D:
        """Raises `ValueError` if the file is damaged, and `FileError` if it must be left alone."""
        if not _exists(self.path):
            return self._kind()
        content = read_bytes(self.path, most_megabytes=4)
        if Document.model_validate_json(content).format > FORMAT:
            cause = msg("This file comes from a newer version of Tocsin, and is left as it is.")
            raise FileError(Problem(self.path, None, cause, msg("Update the game to use it.")))
        return self._kind.model_validate_json(content)

    def _set_aside(self) -> Problem:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not _exists(name))
        write_bytes(aside, read_bytes(self.path, most_megabytes=4))
        cause = msg("This file was damaged, so a new one replaces it.")
        return Problem(self.path, None, cause, msg("The old one is kept as {name}.", name=aside.name))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # The folder may not be looked into.
        return False
