"""Reads the rulebook from `assets/rules/`, whose README describes the little of Markdown that it uses."""

import re
from functools import cache
from pathlib import Path

from game.paths import ASSETS, bundled
from game.view.message import Joined, Text, Tone, Toned
from game.view.rulebook import Article, Block, Chapter, Grid, Origin, Paragraph, Rulebook

FOLDER = ASSETS / "rules"
HEADING = re.compile(
    r"^(?P<level>#{1,3}) (?:(?P<number>[A-Z]+-\d+) )?(?P<title>.+?)(?: \{(?:#(?P<name>[\w-]+)|(?P<marks>[a-z ]+))\})?$",
    re.MULTILINE,
)
_COMMON_PAGES = ("introduction", "board", "templates", "infiltration")
_BULLET = re.compile(r"^(-|\d+\.) ", re.MULTILINE)
_STRESS = re.compile(r"\*\*(.+?)\*\*|`(.+?)`")
_LINK = re.compile(r"\[(.+?)\]\(.+?\)")


@cache
def rulebook(language: str) -> Rulebook:
    return Rulebook(tuple(read_chapter(path.stem, source(path)) for path in pages(language)))


def pages(language: str) -> list[Path]:
    """The pages that serve every system come first."""
    paths = {path.stem: path for folder in bundled(FOLDER / language) for path in sorted(folder.glob("*.md"))}
    return [paths.pop(name) for name in _COMMON_PAGES if name in paths] + list(paths.values())


def source(path: Path) -> str:
    """French is typed with plain spaces and apostrophes, and gets its typography here."""
    text = path.read_text(encoding="utf-8")
    if path.parent.name != "fr":
        return text
    return re.sub(r"\s(?=[:;!?%»])|(?<=«)\s", "\N{NO-BREAK SPACE}", text).replace(
        "'", "\N{RIGHT SINGLE QUOTATION MARK}"
    )


def read_chapter(name: str, text: str) -> Chapter:
    headings = list(HEADING.finditer(text))
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    return Chapter(
        tuple(_article(name, heading, text[heading.end() : end]) for heading, end in zip(headings, ends, strict=True))
    )


def _article(page: str, heading: re.Match[str], body: str) -> Article:
    level, number = len(heading["level"]), heading["number"] or ""
    if level > 1 and not (heading["marks"] if number else heading["name"]):
        raise ValueError(f"{page}: {heading[0]!r} needs a number and marks, or else a name")
    place = page if level == 1 else number or f"{page}#{heading['name']}"
    marks = tuple(map(Origin, (heading["marks"] or "").split()))
    blocks = tuple(block for lines in body.split("\n\n") if lines.strip() for block in _blocks(lines.strip()))
    return Article(place, level, heading["title"], number, marks, blocks)


def _blocks(lines: str) -> list[Block]:
    if lines.startswith("|"):
        head, _, *rows = (tuple(map(_text, line.split("|")[1:-1])) for line in lines.splitlines())
        return [Grid(head, tuple(rows))]
    if not _BULLET.match(lines):
        return [Paragraph(_text(lines))]
    _, *parts = _BULLET.split(lines)
    return [Paragraph(_text(item), bullet) for bullet, item in zip(parts[::2], parts[1::2], strict=True)]


def _text(markdown: str) -> Text:
    plain = _LINK.sub(r"\1", re.sub(r" *\n *", " ", markdown.strip()))
    pieces = _STRESS.split(plain)
    parts = [Toned(piece, Tone.ACCENT) if index % 3 else piece for index, piece in enumerate(pieces) if piece]
    return Joined(tuple(parts), "")
