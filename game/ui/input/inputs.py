"""What the player did, whatever the device. Pixels are those of the surface that scenes draw on."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

Pixel: TypeAlias = tuple[int, int]


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    CANCEL = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    NEXT_TARGET = auto()
    """Jump the cursor to the next thing that the tool in hand can be used on."""
    PREVIOUS_TARGET = auto()
    END_TURN = auto()
    PANELS = auto()
    """Move the focus between the board and the buttons."""
    UNDO = auto()
    REWIND = auto()
    GROUP = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    ZOOM_CYCLE = auto()
    FULLSCREEN = auto()

    @property
    def direction(self) -> tuple[int, int] | None:
        """The step of an arrow, with y downwards."""
        return _DIRECTIONS.get(self)


_DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


@dataclass(frozen=True, slots=True)
class SlotKey:
    """A digit. Its `index` counts along the keyboard's row, from 0 for the key 1 to 9 for the key 0."""

    index: int


@dataclass(frozen=True, slots=True)
class KeyPressed:
    """Any key, in place of its meaning, for a scene that asks for `raw_keys`."""

    scancode: int


@dataclass(frozen=True, slots=True)
class Typed:
    """What keys wrote in the system's layout, for a scene that asks for `raw_keys`."""

    text: str


@dataclass(frozen=True, slots=True)
class PointerMoved:
    pixel: Pixel


@dataclass(frozen=True, slots=True)
class PointerLeft:
    """The pointer is out of the window, or another scene has it."""


@dataclass(frozen=True, slots=True)
class PointerPressed:
    """The main button went down. It may become a click or a drag, so this is only for show."""

    pixel: Pixel


@dataclass(frozen=True, slots=True)
class Clicked:
    """A long click counts as one with `shift`, so that a mouse is enough."""

    pixel: Pixel
    shift: bool = False


@dataclass(frozen=True, slots=True)
class LongPressed:
    """A finger has rested here. No click follows."""

    pixel: Pixel


@dataclass(frozen=True, slots=True)
class SecondaryClicked:
    pixel: Pixel
    shift: bool = False


@dataclass(frozen=True, slots=True)
class Dragged:
    """The pointer moved by `delta` with any button held since `origin`. No click follows."""

    pixel: Pixel
    delta: Pixel
    origin: Pixel


@dataclass(frozen=True, slots=True)
class Wheel:
    """`steps` is positive away from the player, and fractional on a touchpad."""

    pixel: Pixel
    steps: float


@dataclass(frozen=True, slots=True)
class Panned:
    """Sent on each frame while the view is pushed: the push, from −1 to 1, times the frame's seconds."""

    x: float
    y: float


Input: TypeAlias = (
    Command
    | SlotKey
    | KeyPressed
    | Typed
    | PointerMoved
    | PointerLeft
    | PointerPressed
    | Clicked
    | LongPressed
    | SecondaryClicked
    | Dragged
    | Wheel
    | Panned
)
