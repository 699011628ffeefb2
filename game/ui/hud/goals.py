"""Top left: the scenario's title, its goals, and what is coming."""

from collections.abc import Sequence

import pygame

from game.ui.hud.regions import PADDING
from game.ui.icons import icon
from game.ui.theme import GOLD, IVORY, TONES, Typeface
from game.ui.widgets import Box, Frame, Hotspot, Picture, Sheet, Style, Tip, Widget
from game.ui.widgets.materials import rule
from game.ui.widgets.shapes import diamond
from game.ui.widgets.style import RIGHT, TOP, TOP_LEFT
from game.view.message import Text, Tone, msg
from game.view.panels import Countdown, Goal

_TALLEST = 290
"""The card needs the rest of the column."""
_INDENT = 21
_SIZE = 14
_FIRST_LINE = 9.5
_MOST_GOALS = 6
_MOST_COUNTDOWNS = 3


def goals_panel(
    style: Style, room: Box, title: Text, goals: Sequence[Goal], countdowns: Sequence[Countdown]
) -> list[Widget]:
    """The first widget is the frame. Each entry takes up to three lines, or fewer when that makes them all fit."""
    width = room.width - 2 * PADDING
    heading = _heading(style, title, width)
    if len(goals) > _MOST_GOALS:
        goals = sorted(goals, key=lambda goal: goal.done)[:_MOST_GOALS]
    for lines in (3, 2, 1):
        rows = [(_goal(style, goal, width, lines), _goal_tip(goal)) for goal in goals]
        rows += [
            (_countdown(style, c, width, lines), Tip(lines=(c.text, c.detail))) for c in countdowns[:_MOST_COUNTDOWNS]
        ]
        height = sum(style.measure(row).y for row, _ in rows) + style.measure(heading).y + 1.6 * PADDING
        if height <= _TALLEST:
            break
    place = Box((room.left + PADDING, room.top + 10), style.measure(heading))
    widgets: list[Widget] = [Frame(style, room.move_to(height=height)), Picture(style, place, heading)]
    for index, (row, tip) in enumerate(rows):
        place = Box(place.bottomleft, style.measure(row))
        widgets += [Picture(style, place, row), Hotspot(style, place, key=f"goal:{index}", tip=tip)]
    return widgets


def _heading(style: Style, title: Text, width: float) -> pygame.Surface:
    size = 18 if len(style.lines(title, Typeface.TITLE, 18, width - 12)) == 1 else 15
    words = style.paragraph(title, Typeface.TITLE, size, width - 12, IVORY, 2, centred=True, leading=1.05)
    sheet = Sheet(style, (width, style.measure(words).y + 13))
    bottom = sheet.put(words, sheet.box.midtop, TOP).bottom
    sheet.put(rule(style.px(width), style.scale), (width / 2, bottom + 5))
    return sheet.surface


def _goal(style: Style, goal: Goal, width: float, lines: int) -> pygame.Surface:
    muted, good = TONES[Tone.MUTED], TONES[Tone.GOOD]
    done, needed = goal.progress
    tally = style.label(f"{done}/{needed}", Typeface.NUMBER, 14, good if goal.done else muted, 50)
    typeface = Typeface.ITALIC if goal.optional else Typeface.TEXT
    room = width - _INDENT - style.measure(tally).x - 4
    words = style.paragraph(goal.text, typeface, _SIZE, room, muted if goal.done else IVORY, lines, leading=1)
    jewel = diamond(style.px(15), good if goal.done else muted if goal.optional else GOLD, filled=goal.done)
    sheet = _row(style, jewel, words, width)
    sheet.put(tally, (width, _FIRST_LINE), RIGHT)
    return sheet.surface


def _goal_tip(goal: Goal) -> Tip:
    done, needed = goal.progress
    progress = msg("Met.") if goal.done else msg("So far: {done} of {needed}.", done=done, needed=needed)
    return Tip(msg("Optional objective") if goal.optional else msg("Objective"), (goal.text, progress))


def _countdown(style: Style, countdown: Countdown, width: float, lines: int) -> pygame.Surface:
    colour = TONES[countdown.tone]
    words = style.paragraph(countdown.text, Typeface.TEXT, _SIZE, width - _INDENT, colour, lines, leading=1)
    return _row(style, icon(countdown.icon, style.px(16), colour), words, width).surface


def _row(style: Style, bullet: pygame.Surface, words: pygame.Surface, width: float) -> Sheet:
    sheet = Sheet(style, (width, max(2 * _FIRST_LINE, style.measure(words).y) + 1))
    sheet.put(bullet, (8, _FIRST_LINE))
    sheet.put(words, (_INDENT, 0), TOP_LEFT)
    return sheet
