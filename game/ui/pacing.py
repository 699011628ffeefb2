"""Which frames are drawn. Input and updates have every frame, so a screen that rests answers as soon as any other."""

from enum import Enum

_LINGER_SECONDS = 1.5
"""Long enough for what trails an input or an action: a glide, a tooltip, a number that floats away."""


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
