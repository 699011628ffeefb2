"""What an action can leave behind, as values, so that fighters who act simultaneously can queue theirs (NE-13)."""

from dataclasses import dataclass

from game.core.codec import Variant
from game.systems.nephilim.fighter import Lasting, Track
from game.systems.nephilim.sheet import NonLethal, Poison
from game.systems.nephilim.tables import Consequence


@dataclass(frozen=True, slots=True)
class Result(Variant):
    figure: str
    """Whom it befalls."""
    source: str
    """Who caused it."""


@dataclass(frozen=True, slots=True)
class Harm(Result):
    degrees: int
    track: Track = Track.PHYSICAL
    non_lethal: NonLethal | None = None


@dataclass(frozen=True, slots=True)
class Exposure(Result):
    """No defence until its next turn."""


@dataclass(frozen=True, slots=True)
class Unsettling(Result):
    pass


@dataclass(frozen=True, slots=True)
class Grip(Result):
    pass


@dataclass(frozen=True, slots=True)
class Escape(Result):
    """From the hold of `source`."""


@dataclass(frozen=True, slots=True)
class Tumble(Result):
    pass


@dataclass(frozen=True, slots=True)
class Disarming(Result):
    pass


@dataclass(frozen=True, slots=True)
class Flight(Result):
    pass


@dataclass(frozen=True, slots=True)
class Departure(Result):
    """By an exit."""


@dataclass(frozen=True, slots=True)
class Care(Result):
    consequence: Consequence


@dataclass(frozen=True, slots=True)
class FatalCare(Result):
    """First aid that is fumbled on a grave consequence."""


@dataclass(frozen=True, slots=True)
class OrichalcumTouch(Result):
    arm: int


@dataclass(frozen=True, slots=True)
class Venom(Result):
    poison: Poison


@dataclass(frozen=True, slots=True)
class Curse(Result):
    penalty: Lasting


@dataclass(frozen=True, slots=True)
class Warding(Result):
    ward: Lasting


@dataclass(frozen=True, slots=True)
class Summoning(Result):
    spell: int
