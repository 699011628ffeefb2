"""How an event is played on screen: a list of cues, one after the other."""

from dataclasses import dataclass
from typing import TypeAlias

from game.core.geometry import Square
from game.view.dice import Handful, TrayStep
from game.view.message import Text, msg
from game.view.panels import Banner, Billing, Forecast, Slot
from game.view.stage import Effect, Mark


@dataclass(frozen=True, slots=True)
class Show:
    """The moment at which the picture takes the event in. An event with no such cue is shown after its last.

    Consecutive shows in different lanes play side by side, which is how several figures walk at once.
    """

    seconds: float = 0.0
    lane: str | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """One line of arithmetic: what is counted, and what it comes to."""

    label: Text
    value: Text = ""


def change(label: Text, before: int, after: int) -> Step:
    return Step(label, msg("from {before} to {after}", before=before, after=after))


Working: TypeAlias = tuple[Step | Handful, ...]


@dataclass(frozen=True, slots=True)
class Log:
    """A line of the log, and what it opens on. None of it may tell more than the players know."""

    text: Text
    rule: str = ""
    """Its place in the rulebook."""
    working: Working = ()


@dataclass(frozen=True, slots=True)
class Jot:
    """Working that has no line of its own, such as the dice of an attack. It opens the working of the next line."""

    working: Working


@dataclass(frozen=True, slots=True)
class Sound:
    name: str


@dataclass(frozen=True, slots=True)
class Focus:
    """Bring these squares into view."""

    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Hold:
    """A pause, with marks that last as long as it does."""

    seconds: float
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class Lay:
    """Marks that stay on the board until the next such cue, through dice and questions alike."""

    marks: tuple[Mark, ...] = ()
    over: bool = False
    """Whether those already laid stay too."""


@dataclass(frozen=True, slots=True)
class Aside(Log):
    """A line that does not keep figures from walking side by side. Its marks last as long as they walk."""

    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class Meanwhile:
    """An effect that nothing waits for, so that several can play together."""

    effect: Effect


@dataclass(frozen=True, slots=True)
class Bill:
    """Clear the tray for a new roll, under its heading and above its odds."""

    billing: Billing
    forecast: Forecast | None = None


@dataclass(frozen=True, slots=True)
class Announce:
    banner: Banner
    seconds: float
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class Deal:
    """A card leaves the deck on show, turns over, and joins those dealt before it. With none, they are cleared."""

    slot: Slot | None = None


@dataclass(frozen=True, slots=True)
class Tempo:
    """How many times faster than usual the pauses, the steps and the dice go, until the next such cue."""

    pace: float = 1.0


Cue: TypeAlias = (
    Show | Log | Jot | Sound | Focus | Hold | Lay | Meanwhile | Bill | Announce | Deal | Tempo | Effect | TrayStep
)
