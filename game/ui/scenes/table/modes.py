"""What the hand is doing on the table, as plain data: what a click would do on each square, or a question."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from game.core.geometry import Square
from game.view.cues import Bill
from game.view.message import Text
from game.view.overlays import Point
from game.view.panels import Slot
from game.view.stage import Mark


@dataclass(frozen=True, slots=True)
class Gesture:
    """With no `act` it only shows something, or else is `refused`, and `hint` says why."""

    act: Callable[[], object] | None
    hint: Text = ""
    marks: tuple[Mark, ...] = ()
    bill: Bill | None = None
    refused: bool = False
    weighty: bool = False
    """Whether a finger's first tap only shows it."""


@dataclass(frozen=True, slots=True)
class Choice:
    slot: Slot
    gesture: Gesture


@dataclass(frozen=True, slots=True)
class Swivel:
    """An aim that is a bearing from a pivot, in degrees clockwise from north."""

    pivot: Point
    step: int
    start: int
    aim: Callable[[int], Gesture]


@dataclass(frozen=True, slots=True)
class Mode:
    """With `choices`, the instruction is a question, whose answers take the place of the bar."""

    instruction: Text
    aim: Callable[[Square], Gesture | None] = lambda _: None
    resting: Gesture | None = None
    """What shows while no square is pointed at."""
    swivel: Swivel | None = None
    choices: tuple[Choice, ...] = ()
    default: str | None = None
    main: Choice | None = None
    marks: tuple[Mark, ...] = ()
    bill: Bill | None = None
    figure: str | None = None
    """The one in hand."""


Step: TypeAlias = Callable[[], Mode]
"""A mode is made afresh after every edit, so that it never holds a stale figure."""


def choice(slot: Slot, act: Callable[[], object]) -> Choice:
    return Choice(slot, Gesture(act))
