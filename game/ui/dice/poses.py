"""Where a die is at one instant, and how it looks there: thrown, slid aside, or picked up and thrown again."""

import math
from dataclasses import dataclass

from pygame import Vector2
from pygame.math import lerp

from game.ui.dice.scatter import BOUNCES, Flight, height
from game.ui.dice.sprites import Die
from game.ui.dice.tumble import REST

_PICK_UP_SECONDS = 0.18
_DROP_SECONDS = 0.46
RELANDED_SECONDS = _PICK_UP_SECONDS + _DROP_SECONDS
REBOUNDS = tuple((_PICK_UP_SECONDS + moment * _DROP_SECONDS, 0.8 * math.sqrt(fall)) for moment, fall in BOUNCES)
"""When a die that is thrown again strikes the felt, and how hard."""

_FADE_IN = 0.06
"""The share of its flight over which a die drops into view."""
_HELD_FRAME = 10
_HELD_LIFT = 1.5


@dataclass(frozen=True, slots=True)
class Pose:
    die: Die
    edge: float
    ground: Vector2
    frame: int = REST
    lift: float = 0.0
    opacity: float = 1.0
    light: float = 0.0
    """From -1 for a dimmed miss to 1 for a shining hit."""


def thrown(flight: Flight, seconds: float) -> Pose:
    progress = flight.progress(seconds)
    opacity = min(1, progress / _FADE_IN)
    return Pose(flight.die, flight.edge, flight.ground(progress), round(progress * REST), height(progress), opacity)


def slid(old: Flight, new: Flight, share: float) -> Pose:
    """A resting die on its way to another place. Those that go right hop over those that go left."""
    if share >= 1 or (old.end, old.edge) == (new.end, new.edge):
        return Pose(new.die, new.edge, new.end)
    hop = 0.6 * math.sin(math.pi * share) if new.end.x > old.end.x + new.edge else 0
    return Pose(new.die, round(lerp(old.edge, new.edge, share)), old.end.lerp(new.end, share), lift=hop)


def rethrown(old: Flight, new: Flight, seconds: float) -> Pose:
    """It rises with its tumble played backwards, and takes its new face at the top, where it spins too fast to read."""
    if seconds < _PICK_UP_SECONDS:
        share = seconds / _PICK_UP_SECONDS
        frame = round(lerp(REST, _HELD_FRAME, share**2))
        return Pose(old.die, old.edge, old.end, frame, _HELD_LIFT * math.sqrt(share))
    share = min(1, (seconds - _PICK_UP_SECONDS) / _DROP_SECONDS)
    return Pose(new.die, new.edge, new.end, round(lerp(_HELD_FRAME, REST, share)), _HELD_LIFT * height(share))
