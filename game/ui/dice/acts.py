"""How each step is acted out. An act only paints the way from one tally to the next, so it can end at any moment."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

import pygame
from pygame import Vector2

from game.ui.dice.easel import Easel, Slot
from game.ui.dice.marks import burst, chip_picture, stamp
from game.ui.dice.poses import REBOUNDS, RELANDED_SECONDS, Pose, rethrown, slid, thrown
from game.ui.dice.scatter import LANDED_SECONDS, Flights, pens
from game.ui.dice.sprites import resting
from game.ui.dice.tally import Chip, Tally
from game.view.dice import (
    Consult,
    Discard,
    Fire,
    Grant,
    Judge,
    PairOff,
    Reroll,
    Send,
    Sort,
    Throw,
    ThrowBeside,
    TrayStep,
    Verdict,
    Void,
)

_LIFT_SECONDS = 0.35
_MAKE_ROOM_SECONDS = 0.25
_SECONDS = {
    Grant: 0.3,
    Fire: 0.5,
    PairOff: 0.5,
    Discard: 0.4,
    Void: 0.2,
    Verdict: 0.25,
    Send: 0.5,
    Judge: 0.3,
    Reroll: RELANDED_SECONDS + 0.2,
    Sort: 0.6,
    Consult: 0.25,
}
_LANDING = {Throw: LANDED_SECONDS, ThrowBeside: LANDED_SECONDS, Reroll: RELANDED_SECONDS}
"""The seconds for which a step's dice are in the air. Until then nothing may show what they rolled."""


def duration(step: TrayStep, before: Tally, after: Tally) -> float:
    if isinstance(step, Throw | ThrowBeside):
        return LANDED_SECONDS + (_LIFT_SECONDS if after.chips != before.chips else 0)
    return _SECONDS[type(step)]


@dataclass(frozen=True, slots=True)
class Moment:
    """An instant on the way from `before` to `after`, whose dice rest at the ends of `old_flights` and `flights`."""

    easel: Easel
    old_flights: Flights
    flights: Flights
    before: Tally
    after: Tally
    progress: float

    def paint(self, step: TrayStep | None) -> None:
        """Paint the easel's canvas. With no step, the tray is at rest."""
        whole, landing = (duration(step, self.before, self.after), _LANDING.get(type(step), 0)) if step else (1, 0)
        seconds = self.progress * whole
        landed = _clamped((seconds - landing) / (whole - landing)) if whole > landing else 0
        self.easel.backdrop(self.after)
        self.easel.ledgers(self.before, self.after, self._phase(0, 0.6))
        self._pens()
        self.easel.dice(
            [self._pose(key, step, seconds, landed) for key in self.flights if key not in self.after.discarded]
        )
        self.easel.caption(self.after, 1 if self.after.caption is self.before.caption else self._phase(0, 0.4))
        match step:
            case Throw() | ThrowBeside() | Reroll() | Judge():
                self._lift(landed)
            case Grant():
                self._grant()
            case Fire():
                self._fire(step)
            case PairOff():
                self._pair_off(step)
            case Discard():
                self._discard(step)
            case Void():
                self._strike_out()
            case _:
                self._bystanders(())

    def paint_sent(self, step: Send, surface: pygame.Surface, origin: Vector2, destination: Vector2) -> None:
        """The chips on their way across the screen, on which the canvas is at `origin`."""
        slots, chips = self.easel.slots(self.before), self.before.live(step.chips)
        for order, chip in enumerate(chips):
            start, size = slots[chip.key].centre + origin, slots[chip.key].size
            share = _staggered(self._phase(0, 0.86), order, len(chips))
            # Two fainter copies trail behind, as a blur of speed.
            for lag, opacity in ((0.07, 0.18), (0.035, 0.35), (0, 1)) if share < 1 else ():
                flown = max(0, share - lag) ** 1.6
                arc = math.sin(math.pi * flown)
                centre = start.lerp(destination, flown) - Vector2(0, 0.16 * arc * start.distance_to(destination))
                stamp(surface, chip_picture(chip.symbol, chip.fate, round(size * (1 + 0.6 * arc))), centre, opacity)
        burst(surface, destination, 44 * self.easel.scale, self._phase(0.66, 1))

    def bounces(self) -> list[tuple[float, float]]:
        """When, in seconds from the start of the step, dice strike the felt, and how hard."""
        if self._rerolled():
            return list(REBOUNDS)
        fresh = (flight for key, flight in self.flights.items() if key not in self.old_flights)
        return [bounce for flight in fresh for bounce in flight.bounces()]

    def _rerolled(self) -> set[tuple[int, int]]:
        return {(step.handful, die) for step in self.after.rerolls[len(self.before.rerolls) :] for die in step.dice}

    def _pose(self, key: tuple[int, int], step: TrayStep | None, seconds: float, landed: float) -> Pose:
        old, new = self.old_flights.get(key), self.flights[key]
        if old is None:
            return thrown(new, seconds)
        was, light = self.before.light(*key), self.after.light(*key)
        if key in self._rerolled():
            fading = 1 - _clamped(seconds / 0.1)
            return replace(rethrown(old, new, seconds), light=was * fading + light * _clamped(2 * landed))
        share = _clamped(seconds / _MAKE_ROOM_SECONDS) if isinstance(step, ThrowBeside) else self._phase(0, 0.7)
        return replace(slid(old, new, _eased(share)), light=pygame.math.lerp(was, light, self._phase(0, 0.5)))

    def _pens(self) -> None:
        if sort := self.after.sort:
            for pen in pens(self.flights, sort, self.easel.felt):
                self.easel.pen(pen, 1 if sort == self.before.sort else self._phase(0.3, 0.7))

    def _phase(self, start: float, end: float) -> float:
        return _clamped((self.progress - start) / (end - start))

    def _new_chips(self) -> list[Chip]:
        known = {chip.key for chip in self.before.chips}
        return [chip for chip in self.after.chips if chip.key not in known]

    def _bystanders(self, actors: Collection[Chip], start: float = 0) -> None:
        """The chips that take no part, sliding to make room from `start` on."""
        old, new = self.easel.slots(self.before), self.easel.slots(self.after)
        acting = {chip.key for chip in actors}
        for chips in self.after.rows().values():
            for chip in chips:
                if chip.key not in acting:
                    self.easel.chip(chip, old[chip.key].towards(new[chip.key], _eased(self._phase(start, start + 0.5))))

    def _lift(self, progress: float) -> None:
        slots, lifted = self.easel.slots(self.after), self._new_chips()
        self._bystanders(lifted)
        for row in self.after.rows().values():
            chips = [chip for chip in row if chip in lifted]
            for order, chip in enumerate(chips):
                share = _staggered(progress, order, len(chips))
                if share > 0 and chip.die is not None:
                    flight = self.flights[chip.handful, chip.die]
                    slot = Slot(flight.end, flight.edge * 0.5).towards(slots[chip.key], _eased(share))
                    self.easel.chip(chip, slot.swollen(1 + 0.3 * _swell(share)), share * 6)

    def _grant(self) -> None:
        slots, granted = self.easel.slots(self.after), self._new_chips()
        self._bystanders(granted)
        for chip in granted:
            slot = slots[chip.key]
            falling = self.easel.inside(slot.swollen(2)).towards(slot, _eased(self._phase(0, 0.55)))
            self.easel.chip(chip, falling, self._phase(0, 0.3))
            burst(self.easel.canvas, slot.centre, slot.size, self._phase(0.45, 1))

    def _fire(self, step: Fire) -> None:
        special = self.before.next_to_fire(step.chip)
        assert special is not None, "A step that changes nothing is not acted out."
        if special.die is not None:
            self.easel.glowing_die(self.flights[special.handful, special.die], min(1, 1.5 * _swell(self.progress)))
        results = self._new_chips() or [chip for chip in self.after.chips if chip.key == special.key]
        self._bystanders(results, start=0.5)
        home = self.easel.slots(self.before)[special.key]
        swollen = home.towards(self.easel.inside(home.swollen(1.6)), _eased(self._phase(0, 0.25)))
        burst(self.easel.canvas, swollen.centre, swollen.size * 1.05, self._phase(0.1, 0.7))
        if self.progress < 0.5:
            self.easel.chip(special, swollen)
        slots = self.easel.slots(self.after)
        for chip in results:
            self.easel.chip(chip, swollen.towards(slots[chip.key], _eased(self._phase(0.6, 1))), self._phase(0.36, 0.5))

    def _pair_off(self, step: PairOff) -> None:
        slots, pairs = self.easel.slots(self.after), self.before.pairs(step)
        struck = {chip.key: chip for chip in self.after.chips}
        self._bystanders([chip for pair in pairs for chip in pair])
        for order, (blocker, blocked) in reversed(list(enumerate(pairs))):
            share = _staggered(self.progress, order, len(pairs))
            home, target = slots[blocker.key], slots[blocked.key]
            charge, recoil = _clamped(share / 0.45), _clamped((share - 0.55) / 0.45)
            if share > 0.55:
                blocker, blocked = struck[blocker.key], struck[blocked.key]
            # It draws back before it strikes, and stops short so that both chips stay in view.
            reach = 0.7 * (3 * charge**3 - 2 * charge**2) * (1 - _eased(recoil))
            centre = home.centre + (target.centre - home.centre) * reach
            self.easel.chip(blocked, target.swollen(1 + 0.25 * _swell(recoil)))
            self.easel.chip(blocker, Slot(centre, home.size * (1 + 0.35 * _eased(charge) * (1 - recoil))))
            burst(self.easel.canvas, target.centre, target.size * 0.95, (share - 0.42) / 0.5)

    def _discard(self, step: Discard) -> None:
        flight = self.flights[step.handful, step.die]
        picture = pygame.transform.rotozoom(
            resting(flight.die, flight.edge), -70 * self.progress**2, 1 + 0.3 * _eased(self._phase(0, 0.4))
        )
        stamp(self.easel.canvas, picture, flight.end.lerp(flight.start, self.progress**3), 1 - self._phase(0.5, 1))
        self._strike_out()

    def _strike_out(self) -> None:
        slots = self.easel.slots(self.after)
        lost = [(old, new) for old, new in zip(self.before.chips, self.after.chips, strict=True) if old != new]
        self._bystanders([old for old, _ in lost])
        for old, new in lost:
            self.easel.chip(
                old if self.progress < 0.5 else new, slots[old.key].swollen(1 + 0.4 * _swell(self.progress))
            )


def _clamped(share: float) -> float:
    return pygame.math.clamp(share, 0, 1)


def _eased(share: float) -> float:
    return pygame.math.smoothstep(0, 1, share)


def _swell(share: float) -> float:
    """From 0 up to 1, and back."""
    return math.sin(math.pi * share)


def _staggered(progress: float, order: int, count: int) -> float:
    """The progress of one of several movers, which set off one after another and are all done by 1."""
    gap = min(0.12, 0.3 / count)
    return _clamped((progress - order * gap) / (1 - (count - 1) * gap))
