"""Which frames are drawn, and which take on work that can wait.

Input and updates have every frame, so a screen that rests answers as soon as any other.
"""

from collections.abc import Callable
from enum import Enum
from time import perf_counter

_LINGER_SECONDS = 1.5
"""Long enough for what trails an input or an action: a glide, a tooltip, a number that floats away."""
_CHEAP_SECONDS = 0.007
"""A slice of work that can wait takes about as long again, and both fit in a frame."""
_PATIENCE = 30
"""On a machine where no frame is cheap, one in so many takes on a slice all the same."""


class Stir(Enum):
    """How much a scene moves by itself. Of so many frames, one is drawn."""

    ACTION = 1
    DRIFT = 2
    FLICKER = 4


class Pacer:
    def __init__(self) -> None:
        self._alert_for = _LINGER_SECONDS
        self._skipped = 0

    def wake(self) -> None:
        """Draw this frame, and all those of the next moments."""
        self._alert_for = _LINGER_SECONDS

    def is_due(self, seconds: float, stir: Stir) -> bool:
        """Whether to draw the frame that lasts these `seconds`. Ask once a frame."""
        if stir is Stir.ACTION:
            self.wake()
        is_due = self._alert_for > 0 or self._skipped + 1 >= stir.value
        self._alert_for -= seconds
        self._skipped = 0 if is_due else self._skipped + 1
        return is_due


class SpareTime:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._began = clock()
        self._frames_without = 0

    def begin_frame(self) -> None:
        self._began = self._clock()
        self._frames_without += 1

    def claim(self) -> bool:
        """Whether a slice of work may start now."""
        if granted := self._clock() - self._began < _CHEAP_SECONDS or self._frames_without >= _PATIENCE:
            self._frames_without = 0
        return granted
