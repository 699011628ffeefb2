"""The dice tray, as a scene drives it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.text.translator import Translator
from game.ui.dice.acts import Moment, duration
from game.ui.dice.easel import Easel
from game.ui.dice.scatter import Flights, penned, scatter
from game.ui.dice.tally import Tally
from game.ui.dice.tumble import bake_all
from game.view.dice import DieLook, Send, Throw, ThrowBeside, TrayStep

_DESIGN_SIZE = (222, 270)
_BOUNCE_GAP_SECONDS = 0.07
"""Bounces closer than this are reported as one, or a handful would buzz."""


@dataclass(slots=True)
class _Playing:
    step: TrayStep
    before: Tally
    destination: tuple[int, int] | None
    seconds: float = 0.0
    last_bounce: float = -math.inf


class DiceTray:
    """A tray of dice above the tally of their symbols. It plays one step at a time.

    `on_bounce` hears how hard dice strike the felt, from 0 to 1.
    """

    def __init__(self, translate: Translator, on_bounce: Callable[[float], None]) -> None:
        self._translate = translate
        self._on_bounce = on_bounce
        self._origin = (0, 0)
        self._easel = Easel(translate, _DESIGN_SIZE, 1.0)
        self._tally = Tally()
        self._old_flights: Flights = {}
        self._flights: Flights = {}
        self._playing: _Playing | None = None
        self._waiting: tuple[tuple[DieLook, ...], ...] = ()
        self._throws = 0
        self._stale = True

    @property
    def busy(self) -> bool:
        return self._playing is not None

    @property
    def empty(self) -> bool:
        return self._tally == Tally()

    @property
    def top_faces(self) -> tuple[tuple[int, ...], ...]:
        """For each handful, the face of each die that points up at rest."""
        return tuple(
            tuple(flight.die.top_face for (owner, _), flight in self._flights.items() if owner == handful)
            for handful in range(len(self._tally.handfuls))
        )

    def place(self, rect: pygame.Rect, scale: float) -> None:
        """Move or resize, even in mid-step. Only a new size or scale costs anything."""
        self._origin = rect.topleft
        if (rect.size, scale) != (self._easel.canvas.size, self._easel.scale):
            self._easel = Easel(self._translate, rect.size, scale)
            self._lay_out()

    def warm_up(self) -> Iterator[None]:
        """Bake the tumbles, a few milliseconds for each `next`. A throw bakes whatever it finds missing."""
        return bake_all()

    def play(self, step: TrayStep, destination: tuple[int, int] | None = None) -> None:
        """Finish the current step and start this one. `destination` is the pixel to which `Send` flies."""
        self.skip()
        if isinstance(step, Throw) and step.joins:  # The first dice did not wait for these, which were rolled by hand.
            step = ThrowBeside(*step.handfuls)
        before, self._tally = self._tally, self._tally.after(step)
        if isinstance(step, Throw):
            self._throws += 1
            before = Tally()
        if self._tally != before:
            self._playing = _Playing(step, before, destination)
        self._lay_out()

    def update(self, seconds: float) -> None:
        playing = self._playing
        if playing is None:
            return
        earlier, playing.seconds = playing.seconds, playing.seconds + seconds
        self._stale = True
        if playing.seconds >= duration(playing.step, playing.before, self._tally):
            self.skip()
        else:
            self._report_bounces(playing, earlier)

    def skip(self) -> None:
        """Go at once to the end of the current step."""
        if self._playing is not None:
            self._playing = None
            self._stale = True

    def clear(self, waiting: tuple[tuple[DieLook, ...], ...] = ()) -> None:
        """Take the last roll away, and line up the dice of the next, if they are known."""
        if not self.empty or waiting != self._waiting:
            self._playing, self._tally, self._waiting = None, Tally(), waiting
            self._lay_out()

    def draw(self, surface: pygame.Surface) -> None:
        if self._stale:
            self._moment().paint(self._playing.step if self._playing else None)
            if self.empty:
                self._easel.waiting(self._waiting)
            self._stale = False
        surface.blit(self._easel.canvas, self._origin)

    def draw_flying(self, surface: pygame.Surface) -> None:
        """The chips that have left the tray's rectangle. Draw them over everything else."""
        playing = self._playing
        if playing and isinstance(playing.step, Send) and playing.destination is not None:
            self._moment().paint_sent(playing.step, surface, Vector2(self._origin), Vector2(playing.destination))

    def _lay_out(self) -> None:
        self._flights = self._flights_of(self._tally)
        self._old_flights = self._flights_of(self._playing.before) if self._playing else self._flights
        self._stale = True

    def _flights_of(self, tally: Tally) -> Flights:
        flights = scatter(tally.handfuls, self._easel.felt, seed=self._throws)
        return penned(flights, tally.sort, self._easel.felt) if tally.sort else flights

    def _moment(self) -> Moment:
        playing = self._playing
        if playing is None:
            return Moment(self._easel, self._flights, self._flights, self._tally, self._tally, 1.0)
        progress = playing.seconds / duration(playing.step, playing.before, self._tally)
        return Moment(self._easel, self._old_flights, self._flights, playing.before, self._tally, progress)

    def _report_bounces(self, playing: _Playing, since: float) -> None:
        strengths = [strength for moment, strength in self._moment().bounces() if since < moment <= playing.seconds]
        if strengths and playing.seconds - playing.last_bounce >= _BOUNCE_GAP_SECONDS:
            playing.last_bounce = playing.seconds
            self._on_bounce(max(strengths))
