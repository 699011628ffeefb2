"""Text as pictures, on one line or wrapped. Any string is safe. The surfaces are shared: copy one to draw on it."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

import pygame

from game.ui.theme import Colour, Typeface, font

ELLIPSIS = "…"
LEADING = 1.15
_LONGEST_LINE = 300
_LONGEST_PASSAGE = 4000
_REFERENCE_SIZE = 100
"""Widths are measured once, at this size, so that a layout is the same at every scale."""
_WORDS = re.compile(r"\n| |[^ \n]+")
_FRENCH_GAP = re.compile(r" (?=[:;!?»](?!\w))|(?<=«) ")
"""Designers type a plain space there, where no line should break."""
_NARROWER = (0.6, 0.7, 0.8, 0.9)


class Run(NamedTuple):
    """A stretch of text in one colour."""

    text: str
    colour: Colour


Line: TypeAlias = tuple[Run, ...]


@lru_cache(maxsize=2048)
def lettering(text: str, typeface: Typeface, size_px: int, colour: Colour) -> pygame.Surface:
    """One line of text, as wide as `text_width` says (at least 1) and as high as `line_height`."""
    text = _printable(text[:_LONGEST_LINE], typeface)
    width, height = text_width(text, typeface, size_px), line_height(size_px)
    if width <= 0:
        return pygame.Surface((1, height), pygame.SRCALPHA)
    # Hinting spaces small letters unevenly, so they are drawn large and reduced.
    enlargement = 3 if size_px < 18 else 2 if size_px < 48 else 1
    face = font(typeface, size_px * enlargement)
    letters = face.render(text, True, colour)
    # SDL lowers the baseline under a letter that tops the font's ascent, such as É.
    baseline = max([face.get_ascent(), *(glyph[3] for glyph in face.metrics(text) if glyph)])
    large = pygame.Surface((letters.width, height * enlargement), pygame.SRCALPHA)
    large.fill((*colour, 0))
    large.blit(letters, (0, size_px * enlargement - baseline))
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=512)
def shadowed(text: str, typeface: Typeface, size_px: int, colour: Colour) -> pygame.Surface:
    """Lettering over its own shadow, for a busy or a bright ground."""
    face = lettering(text, typeface, size_px, colour)
    drop = max(1, size_px // 16)
    picture = pygame.Surface((face.width + drop, face.height + drop), pygame.SRCALPHA)
    picture.blit(face, (drop, drop))
    picture.fill((0, 0, 0, 210), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(face, (0, 0))
    return picture


def text_width(text: str, typeface: Typeface, size_px: int) -> int:
    return round(_reference_width(text[:_LONGEST_LINE], typeface) * size_px / _REFERENCE_SIZE)


def line_height(size_px: int) -> int:
    """In every typeface the baseline is `size_px` from the top, which centres the capitals."""
    return max(1, round(size_px * 4 / 3))


def fit(text: str, typeface: Typeface, size_px: int, width: int, smallest: int | None = None) -> tuple[str, int]:
    """The text and size that fit `width`: shrunk as far as `smallest` (a fifth less by default), then cut short."""
    smallest = min(size_px, round(size_px * 0.8) if smallest is None else smallest)
    for size in range(size_px, smallest - 1, -1):
        if text_width(text, typeface, size) <= width:
            return text, size
    kept = _longest_start(text, typeface, smallest, width - text_width(ELLIPSIS, typeface, smallest))
    return kept.rstrip() + ELLIPSIS, smallest


def fitted(
    text: str, typeface: Typeface, size_px: int, colour: Colour, width: int, smallest: int | None = None
) -> pygame.Surface:
    """Lettering made to `fit` a width."""
    text, size_px = fit(text, typeface, size_px, width, smallest)
    return lettering(text, typeface, size_px, colour)


@lru_cache(maxsize=1024)
def wrap(runs: Line, typeface: Typeface, size_px: int, width: int, most_lines: int | None = None) -> tuple[Line, ...]:
    """Break at spaces and newlines, and inside a word only if it fills a line. An ellipsis marks lines left out."""
    lines: list[list[Run]] = [[]]
    for word in _words(runs, typeface, size_px, width):
        if word[0].text == "\n":
            lines.append([])
        elif word[0].text == " " or _width([*lines[-1], *word], typeface, size_px) <= width or not lines[-1]:
            lines[-1] += word
        else:
            lines.append(word)
    wrapped = [_merged(line) for line in lines] if any(lines) else []
    if most_lines is not None and len(wrapped) > max(1, most_lines):
        wrapped = wrapped[: max(1, most_lines)]
        wrapped[-1] = _cut_short(wrapped[-1], typeface, size_px, width)
    return tuple(wrapped)


@lru_cache(maxsize=256)
def wrap_evenly(
    runs: Line, typeface: Typeface, size_px: int, width: int, most_lines: int | None = None
) -> tuple[Line, ...]:
    """As many lines as `wrap` makes, but of like lengths, so that centred text leaves no word on its own."""
    lines = wrap(runs, typeface, size_px, width, most_lines)
    for share in _NARROWER if len(lines) > 1 else ():
        narrower = wrap(runs, typeface, size_px, round(share * width))
        if len(narrower) == len(lines) and spelt(narrower) == spelt(lines):
            return narrower
    return lines


def passage(
    lines: Sequence[Line], typeface: Typeface, size_px: int, *, centred: bool = False, leading: float = LEADING
) -> pygame.Surface:
    """Wrapped lines as one picture, just large enough. `leading` is the step between lines, in font sizes."""
    rows = [[lettering(run.text, typeface, size_px, run.colour) for run in line] for line in lines]
    widths = [sum(piece.width for piece in row) for row in rows]
    step = round(size_px * leading)
    height = (len(rows) - 1) * step + line_height(size_px) if rows else 0
    picture = pygame.Surface((max(widths, default=0), height), pygame.SRCALPHA)
    for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
        x = (picture.width - width) // 2 if centred else 0
        for piece in row:
            picture.blit(piece, (x, index * step))
            x += piece.width
    return picture


def spelt(lines: Iterable[Line]) -> list[str]:
    """The words as they read: one that is broken over two lines counts as two."""
    return [word for line in lines for word in "".join(run.text for run in line).split()]


def _printable(text: str, typeface: Typeface) -> str:
    if typeface is Typeface.TITLE:
        text = text.replace("×", "x")  # Its own sign is so small that it reads as a minus.
    if text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in text
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )


@lru_cache(maxsize=8192)
def _reference_width(text: str, typeface: Typeface) -> int:
    return font(typeface, _REFERENCE_SIZE).size(_printable(text, typeface))[0]


def _width(runs: Iterable[Run], typeface: Typeface, size_px: int) -> int:
    # Summing words spares measuring every start of the line; the margin covers each run's rounding.
    return round(sum(_reference_width(run.text, typeface) for run in runs) * size_px / _REFERENCE_SIZE) + 1


def _longest_start(text: str, typeface: Typeface, size_px: int, width: int) -> str:
    text = text[:_LONGEST_LINE]
    too_wide = bisect(range(1, len(text) + 1), width, key=lambda end: text_width(text[:end], typeface, size_px))
    return text[:too_wide]


def _words(runs: Line, typeface: Typeface, size_px: int, width: int) -> Iterator[list[Run]]:
    """Single spaces, newlines, and words that fit a line. A word may change colour on the way."""
    bound = (Run(_FRENCH_GAP.sub("\u00a0", run.text[:_LONGEST_PASSAGE]), run.colour) for run in runs)
    pieces = (Run(text, run.colour) for run in bound for text in _WORDS.findall(run.text))
    for is_gap, group in groupby(pieces, key=lambda piece: piece.text in (" ", "\n")):
        word = list(group)
        if is_gap:
            yield from ([gap] for gap in word)
        elif all(len(run.text) <= _LONGEST_LINE for run in word) and _width(word, typeface, size_px) <= width:
            yield word
        else:
            yield from ([part] for run in word for part in _broken(run, typeface, size_px, width))


def _broken(run: Run, typeface: Typeface, size_px: int, width: int) -> Iterator[Run]:
    rest = run.text
    while rest:
        part = _longest_start(rest, typeface, size_px, width) or rest[0]
        yield Run(part, run.colour)
        rest = rest[len(part) :]


def _merged(line: list[Run]) -> Line:
    while line and line[-1].text == " ":
        line.pop()
    by_colour = groupby(line, key=lambda run: run.colour)
    return tuple(Run("".join(run.text for run in same), colour) for colour, same in by_colour)


def _cut_short(line: Line, typeface: Typeface, size_px: int, width: int) -> Line:
    room = width - text_width(ELLIPSIS, typeface, size_px) - 1
    for index, run in enumerate(line):
        kept = _longest_start(run.text, typeface, size_px, room)
        if kept != run.text or index == len(line) - 1:
            return (*line[:index], Run(kept.rstrip() + ELLIPSIS, run.colour))
        room -= text_width(kept, typeface, size_px)
    return line
