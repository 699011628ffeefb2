"""A request as the player meets it: tools on a bar, and what each does when aimed at a square."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from game.core.geometry import Square
from game.core.state import State
from game.core.table import Option
from game.core.tape import Request
from game.view.message import Text
from game.view.overlays import Point
from game.view.panels import Billing, Forecast, Slot
from game.view.stage import Mark


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that one click would do, with its preview. With no answers it cannot be done, and `hint` says why."""

    answers: tuple[Option, ...]
    hint: Text = ""
    marks: tuple[Mark, ...] = ()
    billing: Billing | None = None
    forecast: Forecast | None = None
    opens: "Callable[[], Menu] | None" = None
    """In place of answers: a further menu on the same request, from which the player can go back."""
    spends: str | None = None
    """The key of the card that it would cost."""

    @property
    def possible(self) -> bool:
        return bool(self.answers or self.opens)


@dataclass(frozen=True, slots=True)
class Dial:
    """An aim finer than the square: a bearing from a pivot, in degrees clockwise from north."""

    pivot: Point
    step: int
    start: int
    aim: Callable[[int], Deed]


@dataclass(frozen=True, slots=True)
class Tool:
    """Pressing it does its `deed` if it has one, and otherwise takes it in hand to be aimed."""

    slot: Slot
    deed: Callable[[], Deed] | None = None
    aim: Callable[[Square], Deed | None] = lambda square: None
    marks: Callable[[], tuple[Mark, ...]] = tuple
    instruction: Text = ""
    confirms: bool = False
    """Whether the deed needs a second press."""
    dial: Dial | None = None
    """Set for a tool that is turned, in place of being aimed at a square."""
    stays: bool = False
    """Whether it stays in hand when another figure is selected."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Where the players may switch between figures, or move several together."""

    selected: tuple[str, ...]
    selectable: tuple[str, ...]
    ready: tuple[str, ...]
    """Those that can still do something."""
    together: bool = True
    """Whether several may be selected at once."""
    followers: tuple[tuple[str, str], ...] = ()
    """Other figures, each with the selectable one that a click on it selects."""

    def at(self, state: State, square: Square) -> str | None:
        """The figure that a click on the square selects."""
        leaders = {name: name for name in self.selectable} | dict(self.followers)
        return next((it for name, it in leaders.items() if square in state.figures[name].footprint.squares), None)


@dataclass(frozen=True, slots=True)
class Menu:
    figure: str | None
    """Whose decision it is, when it belongs to one figure."""
    tools: tuple[Tool, ...]
    """The first one that is not refused starts in hand."""
    main: Tool | None = None
    question: Text | None = None
    """Set for a question in mid-action, whose tools are its answers."""
    default: str | None = None
    """The key of the answer that has the focus."""
    selection: Selection | None = None
    marks: tuple[Mark, ...] = ()

    @property
    def is_a_table(self) -> bool:
        return any(tool.slot.cells for tool in self.tools)

    def tool_named(self, key: str | None) -> Tool | None:
        return next((tool for tool in (*self.tools, self.main) if tool and tool.slot.key == key), None)


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """A kind of question that a seat can leave to its default."""

    topics: tuple[Enum, ...]
    label: Text
    hint: Text
    on_by_default: bool
    switch: Slot | None = None
    """A button of the game screen, which lifts the order for as long as it is lit."""
    nags: bool = False
    """Whether the question comes so often that it can also be put off until the next round."""


class Peek(Protocol):
    def __call__(self, *answers: Option) -> Request | None:
        """The request that would follow these answers."""
