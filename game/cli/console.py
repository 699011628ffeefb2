"""The terminal. Everything that a command prints goes through here."""

import json
import os
import sys
import unicodedata
from collections.abc import Sequence
from typing import TextIO

from game.text.translator import translator
from game.view.message import Text

_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # Emoji and some scripts need these.
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("“”«»", '"') | dict.fromkeys("−–—·", "-") | {"’": "'", "×": "x", "→": "->", "œ": "oe", "Œ": "OE"}
)


class OutputError(Exception):
    """Standard output takes no more."""

    def __init__(self, reason: OSError) -> None:
        super().__init__(reason)
        self.reason = reason


class Console:
    """Results go to standard output, and everything else to standard error. No control character gets through."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.translate = translator(language)

    def say(self, text: Text = "") -> None:
        """Print one line of the result."""
        self._output(_harmless(self.translate(text)))

    def table(self, rows: Sequence[Sequence[Text]], *, numbers: Sequence[int] = ()) -> None:
        """Print aligned columns. Those whose index is in `numbers` are aligned to the right."""
        lines = [[_encodable(_harmless(self.translate(cell)), sys.stdout) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            cells = (cell.rjust(widths[n]) if n in numbers else cell.ljust(widths[n]) for n, cell in enumerate(line))
            self._output("  ".join(cells).rstrip())

    def json(self, document: object) -> None:
        self._output(json.dumps(document, indent=2))

    def note(self, text: Text) -> None:
        """Print a warning, an error or a remark that is no part of the result."""
        _write(sys.stderr, _harmless(self.translate(text)) + "\n")

    def _output(self, line: str) -> None:
        if error := _write(sys.stdout, line + "\n"):
            raise OutputError(error)


def _write(stream: TextIO | None, text: str) -> OSError | None:
    if stream is None:
        return None
    try:
        stream.write(_encodable(text, stream))
        stream.flush()
    except OSError as error:
        # Python flushes the stream again as it exits, and would print a traceback then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return error
    return None


def _harmless(text: str) -> str:
    return "".join(map(_defused, unicodedata.normalize("NFC", text)))


def _defused(letter: str) -> str:
    if unicodedata.category(letter) not in _CONTROLS or letter in _JOINERS:
        return letter
    return " " if letter.isspace() else "\N{REPLACEMENT CHARACTER}"


def _encodable(text: str, stream: TextIO | None) -> str:
    """Where the terminal lacks a character, the nearest ASCII stands in."""
    encoding = (stream and stream.encoding) or "utf-8"
    return "".join(letter if letter.encode(encoding, "ignore") else _as_ascii(letter) for letter in text)


def _as_ascii(letter: str) -> str:
    return unicodedata.normalize("NFKD", letter.translate(_PLAIN_FORMS)).encode("ascii", "ignore").decode() or "?"
