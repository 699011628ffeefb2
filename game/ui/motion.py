"""How lively the picture is."""

from dataclasses import dataclass

from game.storage.settings import Settings, Speed

_PACES = {Speed.SLOW: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 10_000.0}
"""At the last, any animation ends within its first frame."""


@dataclass(frozen=True, slots=True)
class Motion:
    pace: float = 1.0
    """Seconds of the action played in a real one. Torches, the camera and the panels keep real time."""
    reduced: bool = False
    """Whether to leave out shakes, flickers, pulses and glides of the camera."""

    @classmethod
    def of(cls, settings: Settings) -> "Motion":
        return cls(_PACES[settings.speed], settings.reduced_motion)


LIVELY = Motion()
