"""What a lesson is made of."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.geometry import Footprint, Square
from game.core.state import State
from game.core.tape import Faces
from game.core.words import Words

Place: TypeAlias = str | Square
"""A square, or the id of a figure or of an object."""


class Panel(Enum):
    GOALS = "goals"
    CARD = "card"
    TRACK = "track"
    DICE = "dice"
    LOG = "log"


@dataclass(frozen=True, slots=True)
class Order:
    """One decision, as it is made on screen: take a figure, take a tool, click a place, press a button."""

    figure: str | None = None
    tool: str | None = None
    click: Place | None = None
    press: str | None = None


@dataclass(frozen=True, slots=True)
class Step:
    text: Words
    order: Order | None = None
    """Without one, the step is only read."""
    shown: tuple[Place, ...] = ()
    panel: Panel | None = None
    dice: tuple[Faces, ...] = ()
    """Staged as the order is given, or else as the step begins."""
    board: State | None = None
    """The game starts afresh from it as the step begins."""
    line: int | None = None


Lesson: TypeAlias = tuple[Step, ...]


def footprint_of(place: Place, state: State) -> Footprint | None:
    if isinstance(place, Square):
        return Footprint(place)
    if place in state.figures:
        return state.figures[place].footprint
    return Footprint(state.fixtures[place].square) if place in state.fixtures else None
