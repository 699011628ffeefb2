"""Comparing, correcting and quoting the words that a designer typed."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from game.view.message import Joined, Text, msg

LONGEST_QUOTE = 60
MOST_CHOICES = 30
_MOST_COMPARED = 1000
_SEPARATOR = re.compile(r"(?<=[^\W_])[\s_-]+")  # Only after a letter or digit: a leading minus is a sign.


def folded(word: str) -> str:
    """The form in which words are compared: letter case aside, and spaces, hyphens and underscores alike."""
    return _SEPARATOR.sub("_", word.strip().casefold())


def shown(text: str) -> str:
    """A file's text made fit for a message: short, on one line, and with nothing that a terminal would obey."""
    start = re.sub(r"\s", " ", text[:LONGEST_QUOTE])
    printable = "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in start)
    return printable + "…" if len(text) > LONGEST_QUOTE else printable


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which `word` looks like a misspelling."""
    spellings = {folded(choice[:LONGEST_QUOTE]): choice for choice in islice(known, _MOST_COMPARED)}
    matches = get_close_matches(folded(word[:LONGEST_QUOTE]), spellings, n=1, cutoff=0.7)
    return spellings[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> Text:
    """The remedy for an unknown word: the nearest known one, or else the choices."""
    choices = list(dict.fromkeys(known))
    if not choices:
        return msg("Remove it, or define it first.")
    if (match := nearest(word, choices)) is not None:
        return msg("Did you mean “{word}”?", word=shown(match))
    listed = [shown(choice) for choice in choices[:MOST_CHOICES]]
    if len(choices) > MOST_CHOICES:
        listed.append("…")
    return msg("Choose from: {choices}.", choices=Joined(tuple(listed)))
