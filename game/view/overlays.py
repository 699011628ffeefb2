"""The sprite layer: true shapes laid over the board, for any rule system, and the effects that go with them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.core.geometry import Footprint, Square
from game.view.message import Text, Tone

Point: TypeAlias = tuple[float, float]
"""In squares from the map's north-west corner, so that the centre of the first square is (0.5, 0.5)."""


class Shape(Enum):
    CONE = auto()
    BLAST = auto()


@dataclass(frozen=True, slots=True)
class Template:
    """An area of effect, already cut by the walls. An illegal one is dashed, hatched and crossed out."""

    shape: Shape
    origin: Point
    """The tip of a cone, or the centre of a blast."""
    radius: float
    """How far it reaches from its origin where no wall stops it."""
    outline: tuple[Point, ...]
    legal: bool = True


@dataclass(frozen=True, slots=True)
class Covered:
    """Lights a base that lies under a template. An ally's carries a warning sign."""

    base: Footprint
    ally: bool = False


@dataclass(frozen=True, slots=True)
class HeatMap:
    """Where something may land: each point with its chance, from 0 to 1."""

    landings: tuple[tuple[Point, float], ...]


@dataclass(frozen=True, slots=True)
class AimPoint:
    point: Point


@dataclass(frozen=True, slots=True)
class Arrow:
    start: Point
    end: Point
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Link:
    """Joins two engaged bases. Any `support` is written on it, as "+2"."""

    one: Footprint
    other: Footprint
    tone: Tone = Tone.WARNING
    support: int = 0


@dataclass(frozen=True, slots=True)
class Meter:
    """Notches round a base, of which `filled` are lit. A `numbered` one also writes the two, as "10/12"."""

    base: Footprint
    filled: int
    notches: int
    numbered: bool = False


@dataclass(frozen=True, slots=True)
class Band:
    """The outer limit of a range: a radius in squares from the centre of the base, or an outline."""

    limit: float | tuple[Point, ...]
    label: Text
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Ranges:
    base: Footprint
    bands: tuple[Band, ...]


@dataclass(frozen=True, slots=True)
class Token:
    """A flat counter that lies on the floor, such as a trap."""

    square: Square
    icon: str


Overlay: TypeAlias = Token | Template | Covered | HeatMap | AimPoint | Arrow | Link | Meter | Ranges


@dataclass(frozen=True, slots=True)
class Slide:
    """An arrow grows from the template's origin, and the template follows it to where it has `landed`."""

    aimed: Template
    landed: Template


@dataclass(frozen=True, slots=True)
class Blaze:
    """Fire fills a template: a jet for a cone, and for a blast an explosion that shakes the table."""

    template: Template
