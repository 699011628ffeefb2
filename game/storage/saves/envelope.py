"""The outside of a save: its format, its checksum and its limits."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from game import __version__
from game.core.codec import Json
from game.storage.files import read_bytes
from game.storage.problems import FileError, Problem
from game.view.message import Text, msg

Document: TypeAlias = dict[str, Json]

MIGRATIONS: tuple[Callable[[Document], Document], ...] = ()
"""The first turns format 1 into format 2, and so on. Adding one is what makes a new format."""
FORMAT = 1 + len(MIGRATIONS)
MOST_MEGABYTES = 100
MOST_VALUES = 6_000_000
"""Parsed, a value takes up to thirty times its room in the file."""

_HEAD = 1024 * 1024
_OF_A_SAVE = re.compile(rb'"checksum"\s*:\s*"[0-9a-f]{64}"')
_OF_A_MAP = re.compile(rb'"(?:layers|tilewidth|tilesets|tiledversion|orientation)"')


def sealed(pieces: Mapping[str, str]) -> bytes:
    """The file's content, from the canonical JSON of each of its keys."""
    pieces = {**pieces, "version": json.dumps(__version__)}
    body = ",".join(f'"{key}":{pieces[key]}' for key in sorted(pieces))
    return f'{{"format":{FORMAT},"checksum":"{_checksum(f"{{{body}}}")}",{body}}}\n'.encode()


def unsealed(path: Path) -> Document:
    """The keys that were `sealed`, brought up to the present format. Raises `FileError`."""
    document = _parsed(path)
    number, checksum = document.pop("format", None), document.pop("checksum", None)
    if type(number) is not int or number < 1 or (number <= FORMAT and checksum is None and "state" not in document):
        raise _foreign(path)
    if number > FORMAT:
        cause = msg(
            "This save is in format {found}, and this version of Tocsin reads up to format {known}.",
            found=str(number),
            known=FORMAT,
        )
        raise FileError(Problem(path, None, cause, msg("Update Tocsin to open it.")))
    if checksum != _checksum(json.dumps(document, sort_keys=True, separators=(",", ":"))):
        raise damaged(path, msg("This save has been edited or damaged: its checksum is wrong."))
    document.pop("version", None)
    for migrate in MIGRATIONS[number - 1 :]:
        document = migrate(document)
    return document


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, even a broken one. Saves and Tiled maps may both end in `.json`."""
    head = b""
    with suppress(OSError, ValueError):
        if path.is_file():  # A pipe can only be read once.
            with path.open("rb") as file:
                head = file.read(_HEAD)
    if head.lstrip().startswith(b"{") and _OF_A_SAVE.search(head):
        return True
    return path.suffix.lower() in (".json", ".save") and not _OF_A_MAP.search(head)


def damaged(path: Path, cause: Text) -> FileError:
    return FileError(Problem(path, None, cause, msg("Open another save, or restore this one from a copy.")))


def _parsed(path: Path) -> Document:
    content = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    if not content or content.isspace():
        raise damaged(path, msg("This save is empty."))
    if sum(map(content.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise damaged(path, msg("This save is over the limit of {most} values.", most=MOST_VALUES))
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        if b'"format"' in content[:_HEAD] or b'{"format"'.startswith(content):
            raise damaged(path, msg("This save is cut short or damaged.")) from None
        raise _foreign(path) from None
    if not isinstance(document, dict):
        raise _foreign(path)
    return document


def _foreign(path: Path) -> FileError:
    remedy = msg("Name a file written by “Save”, or by “tocsin demo --save”.")
    return FileError(Problem(path, None, msg("This file is not a Tocsin save."), remedy))


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
