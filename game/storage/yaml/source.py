"""From bytes to text that a YAML parser accepts, and from the parser's complaints to our own."""

import codecs
import re
from pathlib import Path

import yaml

from game.storage.files import read_bytes
from game.storage.problems import FileError, Problem
from game.view.message import Text, msg

MOST_MEGABYTES = 5
MOST_LEVELS = 50
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_LINE_BREAK = re.compile(r"\r\n?|[\x85\u2028\u2029]")
_BLANK_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)
# A no-break space is layout when it touches another space or YAML's punctuation. Between words it is prose.
_LAYOUT_SPACE = re.compile(r"[\xa0\u2007\u202f](?:(?<![^\s:,\[{-].)|(?![^\s,\[\]{}#]))")


def read_text(path: Path) -> str:
    """The file's text, whichever editor saved it, with its line numbers unchanged."""
    text = _LINE_BREAK.sub("\n", decoded(read_bytes(path, most_megabytes=MOST_MEGABYTES)))
    if found := UNPRINTABLE.search(text):
        code = f"U+{ord(found[0]):04X}"
        cause = msg("This line holds a control character ({code}).", code=code)
        remedy = msg("Remove it, and save the file as plain text in UTF-8.")
        raise FileError(Problem(path, text.count("\n", 0, found.start()) + 1, cause, remedy))
    return _BLANK_LINE.sub("", _LAYOUT_SPACE.sub(" ", text))


def decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in content[:2]:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def comment_for_value() -> tuple[Text, Text]:
    return (
        msg("The value is empty, because # starts a comment."),
        msg('Put the value in quotes, as in "#ff0000".'),
    )


def stray_backslash() -> tuple[Text, Text]:
    return (
        msg("A backslash between double quotes starts a special character."),
        msg("Use single quotes, or write / in a path."),
    )


def too_deep() -> tuple[Text, Text]:
    return msg("The file is nested beyond the limit of {limit} levels.", limit=MOST_LEVELS), msg("Make it smaller.")


def syntax_problem(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> Problem:
    """A parser often stops well after the mistake, so look also at where the unfinished part began."""
    last = len(lines) - 1
    stop = min(error.problem_mark.line, last) if error.problem_mark else last
    start = min(error.context_mark.line, last) if error.context_mark else stop
    complaint = f"{error.context} {error.problem}"
    if re.match(r" *\t", lines[stop]):
        return Problem(path, stop + 1, msg("This line is indented with a tab."), msg("Indent with spaces."))
    line = start if re.search("flow|quoted|simple key", complaint) else stop
    return Problem(path, line + 1, *_diagnose(complaint, lines[line]))


def _diagnose(complaint: str, line: str) -> tuple[Text, Text]:
    if line.startswith("```"):
        return msg("This line is a Markdown fence, not YAML."), msg("Remove it, and the one that closes it.")
    if "alias" in complaint:
        return (
            msg("A bare * has a meaning of its own in YAML."),
            msg("Write “special” or “unlimited” instead, or put the text in quotes."),
        )
    if re.search("escape|hexa?decimal", complaint):
        return stray_backslash()
    if "depth" in complaint:
        return too_deep()
    if "quoted" in complaint:
        return msg("A quote opened here is never closed."), msg("Close it.")
    if "flow" in complaint:
        if re.search(r"[:,\[] *#\w", line):
            return comment_for_value()
        return (
            msg("What follows the bracket on this line cannot be read."),
            msg("Separate the items with commas, and close the bracket."),
        )
    if "simple key" in complaint:
        return msg("This line is not a key and its value."), msg("Write a colon and a space after the key.")
    if "mapping values" in complaint:
        return (
            msg("A colon is out of place on this line."),
            msg("Put any text that holds a colon in quotes, and check the colon and indentation of the line above."),
        )
    return (
        msg("This line cannot be read as YAML."),
        msg("Line it up with its neighbours, and put any text that holds punctuation in quotes."),
    )
