"""An element of a Tiled file, which knows where it was written and so can say what is wrong with it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from game.storage.problems import FileError, Problem
from game.view.message import Text, msg

LARGEST_NUMBER = 2**32
_LONGEST_QUOTE = 40
_LONGEST_PATH = 260
_DEEPEST_GUESS = 8
_COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


def damaged(path: Path, line: int | None, cause: Text) -> FileError:
    """For what Tiled never writes."""
    return FileError(Problem(path, line, cause, msg("Correct it, or save the file again from Tiled.")))


@dataclass(slots=True)
class Node:
    """In the words of the TMX format, whether the file is XML or JSON."""

    path: Path
    line: int | None
    tag: str
    attributes: dict[str, str]
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        return next(self.all(tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def flag(self, name: str, *, default: bool = False) -> bool:
        return self.get(name, str(default)).strip().lower() not in ("0", "false")

    def number(self, name: str, default: float | None = None) -> float:
        if name in self.attributes:
            return self.parse_number(name, self.attributes[name])
        if default is None:
            raise self.damaged(msg("The element “{element}” has no “{name}”.", element=self.tag, name=name))
        return default

    def parse_number(self, name: str, text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            raise self.wrong_value(name, text) from None
        if not abs(number) < LARGEST_NUMBER:
            raise self.wrong_value(name, text)
        return number

    def whole(self, name: str, default: int | None = None, *, least: int = -LARGEST_NUMBER) -> int:
        number = self.number(name, default)
        if number < least or number != int(number):
            raise self.wrong_value(name, self.get(name))
        return int(number)

    @property
    def opacity(self) -> float:
        return min(1, max(0, self.number("opacity", 1)))

    def colour(self, name: str) -> tuple[int, int, int, int] | None:
        """Red, green, blue and alpha. Tiled writes the alpha first, if at all."""
        if not (text := self.get(name).strip()):
            return None
        if not (match := _COLOUR.fullmatch(text)):
            raise self.wrong_value(name, text)
        red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff"))
        return red, green, blue, alpha

    def file(self, name: str) -> Path:
        """The file that an attribute names, found as on Windows: either slash, and any letter case."""
        written = self.get(name)
        for path in _places(self.path.parent, written):
            with suppress(OSError, ValueError):
                if (found := _in_any_case(path)).is_file():
                    return found
        raise self.error(
            msg("The file “{name}” that it needs is missing.", name=written[-_LONGEST_PATH:]),
            msg("Put that file back, or open the map in Tiled and locate it."),
        )

    def error(self, cause: Text, remedy: Text) -> FileError:
        return FileError(Problem(self.path, self.line, cause, remedy))

    def damaged(self, cause: Text) -> FileError:
        return damaged(self.path, self.line, cause)

    def wrong_value(self, name: str, text: str) -> FileError:
        return self.damaged(msg("“{value}” is not a possible “{name}”.", value=text[:_LONGEST_QUOTE], name=name))


def _places(folder: Path, written: str) -> Iterator[Path]:
    """Where a file may be. Tiled writes a whole path for one on another drive, so its end is also sought nearby."""
    written = written.replace("\\", "/").removeprefix("file:///")
    yield Path(os.path.normpath(folder / written))
    if (whole := PureWindowsPath(written)).drive:
        parts = whole.parts[1:][-_DEEPEST_GUESS:]
        yield from (folder.joinpath(*parts[start:]) for start in range(len(parts)))


def _folded(name: str) -> str:
    """macOS spells an accented letter as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def _in_any_case(path: Path) -> Path:
    if path.exists():
        return path
    found = Path(path.anchor)
    for part in path.relative_to(path.anchor).parts:
        if not (found / part).exists():
            part = min(entry.name for entry in found.iterdir() if _folded(entry.name) == _folded(part))
        found /= part
    return found
