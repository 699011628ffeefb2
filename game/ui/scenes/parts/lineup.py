"""Figures with their names: side by side when there is room, else as a list in columns."""

import math
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.core.figures import Figure
from game.core.state import State
from game.ui.hud.marks import dimmed
from game.ui.lettering import spelt
from game.ui.scenes.parts.page import band, columns, placed, rows
from game.ui.theme import ASH, IVORY, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Paragraph, Style, Widget
from game.ui.widgets.style import LEFT, SMALLEST_TEXT, TOP
from game.view.cast import group_name, portrait
from game.view.message import Joined, Text, Tone

_NARROWEST, _WIDEST, _SHORTEST = 86, 150, 120
_A_RANK = 4
_NAME_GAP, _SMALLEST_NAME = 8, 15
_WORDS = 44
"""The height under a token, for its name and its remark."""
_ENTRY_WIDTH, _ENTRY_HEIGHT = 140, 38
"""The least that a figure takes in a list."""


def lineup(
    style: Style, box: Box, state: State, figures: Sequence[Figure], remark: Callable[[Figure], Text]
) -> Iterator[Widget]:
    """The fallen are greyed, and a group takes one place. With too many, the last place counts those left out."""
    figures = _one_for_each_group(figures)
    roomy = _portrait_places(style, box, [_name(state, figure) for figure in figures])
    places = roomy or _list_places(box, len(figures))
    shown = figures if len(figures) <= len(places) else figures[: len(places) - 1]
    for figure, place in zip(shown, places, strict=False):
        yield from (_portrayed if roomy else _listed)(style, place, state, figure, remark(figure))
    if left_out := len(figures) - len(shown):
        yield placed(style, style.label(f"+{left_out}", Typeface.NUMBER, 24, ASH), places[-1].midleft, LEFT)


def _one_for_each_group(figures: Sequence[Figure]) -> list[Figure]:
    """One that has not fallen, if there is any."""
    shown: dict[str, Figure] = {}
    for figure in figures:
        if shown.setdefault(figure.group or figure.id, figure).fallen:
            shown[figure.group or figure.id] = figure
    return list(shown.values())


def _name(state: State, figure: Figure) -> Text:
    """A group's comes with its numbers, as "×5" or, after losses, "(3/5)": the name may end in a digit."""
    if figure.group is None:
        return group_name(state, figure.id)
    members = [other for other in state.figures.values() if other.group == figure.group]
    left = sum(not member.fallen for member in members)
    count = f"×{left}" if left == len(members) else f"({left}/{len(members)})"
    return Joined((group_name(state, figure.id), count), " ")


def _fits(style: Style, text: Text, width: float, typeface: Typeface = Typeface.TEXT, lines: int = 1) -> bool:
    return len(style.lines(text, typeface, SMALLEST_TEXT, width)) <= lines


def _fits_as_a_name(style: Style, name: Text, width: float, lines: int = 1) -> bool:
    """With every word whole."""
    wrapped = style.lines(name, Typeface.BOLD, _SMALLEST_NAME, width - _NAME_GAP)
    unwrapped = style.lines(name, Typeface.BOLD, _SMALLEST_NAME, lines * width)
    return len(wrapped) <= lines and spelt(wrapped) == spelt(unwrapped)


def _portrait_places(style: Style, box: Box, names: Sequence[Text]) -> list[Box]:
    """In even ranks, if the box is tall enough. Empty if it is too small to give every name its room."""
    ranks = max(1, min(int(box.height // _SHORTEST), math.ceil(len(names) / _A_RANK)))
    across = max(1, math.ceil(len(names) / ranks))
    width = min(_WIDEST, box.width / across)
    if width < _NARROWEST or not all(_fits_as_a_name(style, name, width, lines=2) for name in names):
        return []
    counts = (len(names[rank * across :][:across]) for rank in range(ranks))
    ranked = zip(rows(box, ranks, gap=12), counts, strict=True)
    return [place for row, count in ranked for place in columns(row, count, widest=width)]


def _list_places(box: Box, count: int) -> list[Box]:
    across = max(1, int(box.width // _ENTRY_WIDTH))
    down = max(1, min(math.ceil(count / across), int(box.height // _ENTRY_HEIGHT)))
    across = min(across, math.ceil(count / down))
    return [cell for row in rows(box, down, tallest=60) for cell in columns(row, across, widest=200)]


def _portrayed(style: Style, box: Box, state: State, figure: Figure, remark: Text) -> Iterator[Widget]:
    diameter, name, room = min(box.width - 10, box.height - _WORDS), _name(state, figure), box.width - _NAME_GAP
    top = box.centery - (diameter + _WORDS) / 2
    under, lines = Box(box.x + 2, top + diameter + 23, box.width - 4, 32), 2
    yield placed(style, _face(style, state, figure, diameter), (box.centerx, top + diameter / 2))
    if _fits_as_a_name(style, name, box.width):
        words = style.label(name, Typeface.BOLD, 17, IVORY, room)
    else:
        words = style.paragraph(name, Typeface.BOLD, _SMALLEST_NAME, room, centred=True, leading=1)
        under, lines = band(under, 14, 18), 1
    yield placed(style, words, (box.centerx, top + diameter + 1), TOP)
    if _fits(style, remark, under.width, lines=lines):
        yield Paragraph(style, under, remark, 15, colour=TONES[Tone.MUTED], centred=True)


def _listed(style: Style, box: Box, state: State, figure: Figure, remark: Text) -> Iterator[Widget]:
    """A remark that would be cut short is left out, and a long name then has both lines."""
    diameter = min(46, box.height - 3)
    words = Box(box.x + diameter + 6, box.centery - 2, box.width - diameter - 8, 18)
    name = _name(state, figure)
    yield placed(style, _face(style, state, figure, diameter), box.midleft, LEFT)
    if _fits(style, name, words.width, Typeface.BOLD) and _fits(style, remark, words.width):
        yield placed(style, style.label(name, Typeface.BOLD, 15, IVORY, words.width), (words.x, box.centery - 8), LEFT)
        yield Paragraph(style, words, remark, 14, colour=TONES[Tone.MUTED])
    else:
        wrapped = style.paragraph(name, Typeface.BOLD, 14, words.width, IVORY, 2, leading=1)
        yield placed(style, wrapped, (words.x, box.centery), LEFT)


def _face(style: Style, state: State, figure: Figure, diameter: float) -> pygame.Surface:
    face = token(portrait(state, figure.id), style.px(diameter))
    return dimmed(face) if figure.fallen else face
