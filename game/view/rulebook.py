"""The rulebook in one language, as plain data.

A place in it is a ruling's number, such as `MA-2`, a heading's name after its page's, such as `malhya#attack`, or the
name of a page. Places are the same in every language.
"""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.view.message import Text


class Origin(Enum):
    """The mark that says whose rule a ruling is."""

    READING = "reading"
    PUBLIC = "public"
    OURS = "ours"


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text
    bullet: str = ""
    """What stands in the margin, if this is an item of a list."""


@dataclass(frozen=True, slots=True)
class Grid:
    head: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


Block: TypeAlias = Paragraph | Grid


@dataclass(frozen=True, slots=True)
class Article:
    """A heading, and the text up to the next one."""

    place: str
    level: int
    """1 opens a page, 2 a section, and 3 is a single rule."""
    title: str
    number: str = ""
    marks: tuple[Origin, ...] = ()
    blocks: tuple[Block, ...] = ()


@dataclass(frozen=True, slots=True)
class Chapter:
    """One page of the book. Its first article bears its name and its title."""

    articles: tuple[Article, ...]

    @property
    def name(self) -> str:
        return self.articles[0].place

    @property
    def title(self) -> str:
        return self.articles[0].title


@dataclass(frozen=True, slots=True)
class Rulebook:
    chapters: tuple[Chapter, ...]

    def find(self, place: str) -> tuple[Chapter, Article] | None:
        found = ((chapter, article) for chapter in self.chapters for article in chapter.articles)
        return next((pair for pair in found if pair[1].place == place), None)
