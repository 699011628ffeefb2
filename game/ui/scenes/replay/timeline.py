"""The groove along which a replay runs, with its rounds and its alarm."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.hud.marks import medallion
from game.ui.input import Dragged, Pixel
from game.ui.scenes.replay.reel import Reel
from game.ui.theme import GOLD, GROUNDS, IVORY, TONES, WHITE, Typeface
from game.ui.widgets import Box, Sheet, State, Widget
from game.ui.widgets.shapes import disc, halo, rounded
from game.ui.widgets.slider import paint_groove
from game.view.message import Tone

_INSET, _KNOB, _BELL = 14, 20, 22
_MAGNET = 7
"""A click this near a mark goes to the mark."""
_NUMBER_ROOM = 22


@dataclass(eq=False)
class Timeline(Widget):
    """It is clicked, dragged, or nudged a step at a time."""

    reel: Reel
    place: int
    on_jump: Callable[[int], object]

    pressable = True

    def pixel_of(self, place: int) -> Pixel:
        return self.style.px(self.box.x + self._x(place)), self.rect.centery

    def press(self, pixel: Pixel | None) -> None:
        if pixel:
            marks = [*self.reel.rounds, *([] if self.reel.alarm is None else [self.reel.alarm])]
            near = [mark for mark in marks if abs(self.pixel_of(mark)[0] - pixel[0]) <= self.style.px(_MAGNET)]
            self.on_jump(self._nearest(near or self.reel.stops, pixel))

    def drag(self, drag: Dragged) -> None:
        if (place := self._nearest(self.reel.stops, drag.pixel)) != self.place:
            self.place = place
            self.on_jump(place)

    def nudge(self, step: int) -> bool:
        self.on_jump(self.reel.step(self.place, step))
        return True

    def paint(self, state: State) -> pygame.Surface:
        style, sheet, groove = self.style, Sheet(self.style, self.box.size, margin=8), self._groove
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        paint_groove(sheet, groove, style.px(self._x(self.place) - groove.x))
        self._paint_marks(sheet, groove)
        knob = disc(style.px(_KNOB), WHITE if state.lit else IVORY, GOLD, 1.5 * style.scale)
        sheet.put(knob, (self._x(self.place), groove.centery))
        return sheet.surface

    def _paint_marks(self, sheet: Sheet, groove: Box) -> None:
        """A round's number is left out where it would touch the one before, or the bell."""
        style, alarm = self.style, self.reel.alarm
        taken = [] if alarm is None else [self._x(alarm)]
        for x in taken:
            sheet.put(rounded((style.px(3), style.px(20)), 1, TONES[Tone.DANGER]), (x, groove.centery - 3))
            sheet.put(medallion(style, "ringing-bell", _BELL, GROUNDS[Tone.DANGER]), (x, groove.y - 17))
        for place, number in self.reel.rounds.items():
            x = self._x(place)
            sheet.put(rounded((style.px(2), style.px(14)), 1, GOLD), (x, groove.centery))
            if all(abs(x - other) >= _NUMBER_ROOM for other in taken):
                taken.append(x)
                sheet.put(style.label(str(number), Typeface.NUMBER, 16, IVORY), (x, groove.y - 17))

    @property
    def _groove(self) -> Box:
        return Box(_INSET, self.box.height - 16, self.box.width - 2 * _INSET, 8)

    def _x(self, place: int) -> float:
        reel, groove = self.reel, self._groove
        return groove.x + groove.width * (place - reel.first) / max(1, reel.last - reel.first)

    def _nearest(self, places: list[int], pixel: Pixel) -> int:
        return min(places, key=lambda place: abs(self.pixel_of(place)[0] - pixel[0]))
