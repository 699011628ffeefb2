"""Top centre: the round, and the order of play."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.ui.hud.marks import counter, dimmed
from game.ui.hud.regions import TRACK_HEIGHT
from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.theme import BRONZE, GOLD, GROUNDS, IVORY, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Frame, Hotspot, Picture, Sheet, State, Style, Tip, Widget
from game.ui.widgets.shapes import disc, glow, rgb, rounded, svg
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.panels import Purse, Track, Turn

TURN_KEY = "turn:"
_MOST_TURNS = 16
_ROUND_WIDTH = 88
_PURSE_WIDTH = 52
_END_WIDTH = 18
_OVERFLOW_WIDTH = 32
_USUAL, _ACTIVE, _GAP = 42, 56, 8
_SETTLING = 11
"""Each second, the distance that a sliding entry has left shrinks by e to this power."""
_ENTRANCE_SECONDS = 0.7


@dataclass(eq=False)
class TurnButton(Widget):
    turn: Turn
    diameter: float
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, turn, diameter = self.style, self.turn, self.diameter
        sheet = Sheet(style, (diameter, diameter), margin=20)
        if turn.active:
            sheet.back(glow(style.px(diameter * 1.6), TONES[Tone.ACCENT], 0.9))
            sheet.put(_pointer(style), (diameter / 2, diameter / 2 + TRACK_HEIGHT / 2 + 8))
        if state.lit:
            sheet.back(disc(style.px(diameter) + 2 * style.px(2), IVORY, IVORY))
        picture = token(turn.portrait, style.px(diameter))
        sheet.back(dimmed(picture) if turn.spent else picture)
        if turn.number is not None:
            number = counter(style, str(turn.number))
            sheet.put(dimmed(number) if turn.spent else number, (diameter + 4, diameter - 6), RIGHT)
        return sheet.surface


class TrackPanel:
    """Its widgets move: `update` carries each from where it was shown to where it belongs."""

    def __init__(self, on_press: Callable[[str], object]) -> None:
        self._on_press = on_press
        self._homes: dict[Widget, Box] = {}
        self._entrance = 1.0

    def build(self, style: Style, room: Box, track: Track | None) -> list[Widget]:
        shown_at = {widget.key: widget.box.centerx for widget in self._homes if widget.key and widget.style == style}
        widgets = self._place(style, room, track) if track else []
        self._homes = {widget: widget.box.copy() for widget in widgets}
        for widget in widgets:
            widget.box.centerx = shown_at.get(widget.key, widget.box.centerx)
        self.update(0)
        return widgets

    def slide_in(self) -> None:
        self._entrance = 0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._entrance = min(1, self._entrance + seconds / _ENTRANCE_SECONDS)
        lift = 2 * TRACK_HEIGHT * (1 - self._entrance) ** 3
        for widget, home in self._homes.items():
            lag = (widget.box.x - home.x) * math.exp(-_SETTLING * seconds)
            widget.box.topleft = home.x + (lag if abs(lag) > 0.5 else 0), home.y - lift

    def _place(self, style: Style, room: Box, track: Track) -> list[Widget]:
        turns = _window(track.turns)
        hidden = len(track.turns) - len(turns)
        start = _ROUND_WIDTH + _PURSE_WIDTH * math.ceil(len(track.purses) / 2)
        ends = start + (_END_WIDTH if turns else 0) + (_OVERFLOW_WIDTH if hidden else 0)
        pitches = [(_ACTIVE if turn.active else _USUAL) + _GAP for turn in turns]
        shrink = min(1, (room.width - ends) / max(1, sum(pitches)))
        box = Box(0, 0, ends + shrink * sum(pitches), TRACK_HEIGHT).move_to(midtop=room.midtop)
        legend = Picture(style, box.copy(), _legend(style, box, track, start, hidden))
        widgets: list[Widget] = [
            Frame(style, box),
            legend,
            *_counters(style, box, track, hidden),
            *_purses(style, box, track.purses),
        ]
        x = box.left + start
        for turn, pitch in zip(turns, pitches, strict=True):
            key, place = TURN_KEY + turn.figure, Box(x, box.top, pitch * shrink, box.height)
            diameter, press = round((pitch - _GAP) * shrink), partial(self._on_press, key)
            widgets.append(TurnButton(style, place, turn, diameter, press, key=key, tip=_tip(turn, track)))
            x = place.right
        return widgets


def _tip(turn: Turn, track: Track) -> Tip:
    lines: list[Text] = [] if turn.number is None else [Joined((track.counts, str(turn.number)), " ")]
    if turn.active or turn.spent:
        lines.append(msg("It is acting now.") if turn.active else msg("It has had its turn."))
    return Tip(turn.name, tuple(lines))


def _counters(style: Style, box: Box, track: Track, hidden: int) -> list[Widget]:
    """The tooltips of the round, and of the count of those left out."""
    tip = Tip(msg("Round {number}", number=track.round), (msg("Beside it are the figures that act in this round."),))
    widgets: list[Widget] = [Hotspot(style, box.move_to(width=_ROUND_WIDTH - 16), key="track:round", tip=tip)]
    if hidden:
        tip = Tip(lines=(nmsg("{n} more figure is not shown.", "{n} more figures are not shown.", hidden),))
        place = box.move_to(width=_END_WIDTH + _OVERFLOW_WIDTH, right=box.right)
        widgets.append(Hotspot(style, place, key="track:more", tip=tip))
    return widgets


def _window(turns: Sequence[Turn]) -> Sequence[Turn]:
    """As many turns as fit, among them the first active one."""
    active = next((index for index, turn in enumerate(turns) if turn.active), 0)
    start = max(0, min(active - _MOST_TURNS // 2, len(turns) - _MOST_TURNS))
    return turns[start : start + _MOST_TURNS]


def _legend(style: Style, box: Box, track: Track, start: float, hidden: int) -> pygame.Surface:
    """The round, the thread that the portraits hang on, and how many are left out."""
    sheet, middle = Sheet(style, box.size), box.height / 2
    word = style.label(pmsg("above its number", "Round"), Typeface.TITLE, 13, GOLD, _ROUND_WIDTH - 24)
    sheet.put(word, (_ROUND_WIDTH / 2, 19))
    sheet.put(style.label(str(track.round), Typeface.NUMBER, 26), (_ROUND_WIDTH / 2, 39))
    if track.turns:
        line, length = max(1, style.px(1)), box.width - start - _END_WIDTH - 20
        sheet.put(rounded((line, style.px(38)), 0, BRONZE), (start - 5, middle))
        sheet.put(rounded((style.px(length), line), 0, BRONZE), (start + 10, middle), LEFT)
    if hidden:
        sheet.put(counter(style, f"+{hidden}"), (box.width - _END_WIDTH, middle), RIGHT)
    return sheet.surface


def _purses(style: Style, track: Box, purses: Sequence[Purse]) -> list[Widget]:
    """Two to a column, between the round and the portraits."""
    widgets: list[Widget] = []
    for index, purse in enumerate(purses):
        column, row = divmod(index, 2)
        box = Box(
            track.left + _ROUND_WIDTH - 16 + column * _PURSE_WIDTH, track.top + 10 + row * 22, _PURSE_WIDTH + 4, 20
        )
        sheet = Sheet(style, box.size)
        sheet.back(
            rounded(sheet.size_px, 4 * style.scale, GROUNDS[purse.tone], GOLD if purse.crowned else BRONZE, style.scale)
        )
        sheet.put(gilded(purse.icon, style.px(15)), (4, 10), LEFT)
        sheet.put(style.label(str(purse.points), Typeface.NUMBER, 16), (28, 10))
        if purse.crowned:
            sheet.put(gilded("crown", style.px(15), TONES[Tone.ACCENT]), (box.width - 3, 10), RIGHT)
        hotspot = Hotspot(style, box.copy(), key=f"purse:{index}", tip=Tip(purse.title, purse.detail))
        widgets += [Picture(style, box, sheet.surface), hotspot]
    return widgets


def _pointer(style: Style) -> pygame.Surface:
    width, height = style.px(14), style.px(8)
    return svg((width, height), f'<path d="M0 0H{width}L{width / 2} {height}Z" fill="{rgb(TONES[Tone.ACCENT])}"/>')
