"""What the board shows: the pieces and props, the marks drawn over them, and passing effects."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.core.geometry import Facing, Square
from game.view.message import Text, Tone
from game.view.overlays import Blaze, Overlay, Slide


@dataclass(frozen=True, slots=True)
class Portrait:
    icon: str
    team: int
    """The side's place in the scenario, from 0. It sets the rim's shape and the usual colour."""
    colour: str | None = None
    image: str | None = None
    """The path of the designer's own picture, shown in place of the icon."""


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    portrait: Portrait
    square: Square
    size: int = 1
    facing: Facing | None = None
    life: tuple[int, int] | None = None
    """What is left, and the most."""
    fallen: bool = False
    hiding: bool = False
    alert: Tone | None = None
    """A question mark for WARNING, an exclamation mark for DANGER."""
    badges: tuple[str, ...] = ()
    """Small icons on the rim: a state, or something carried."""


@dataclass(frozen=True, slots=True)
class Prop:
    id: str
    sprite: str
    """A picture's name in `assets/art/props`."""
    square: Square
    badge: str | None = None
    warded: bool = False


@dataclass(frozen=True, slots=True)
class Fog:
    explored: frozenset[Square]
    in_sight: frozenset[Square]
    footsteps: tuple[Square, ...]


class AreaStyle(Enum):
    REACH = auto()
    WATCHED = auto()
    NOTICED = auto()
    EARSHOT = auto()
    EXIT = auto()
    ZONE = auto()
    PLAN = auto()
    HASTE = auto()
    """How far a figure can get by hurrying."""
    THREAT = auto()
    """An enemy's reach."""


@dataclass(frozen=True, slots=True)
class Area:
    squares: frozenset[Square]
    style: AreaStyle


@dataclass(frozen=True, slots=True)
class Route:
    """A walk from its first square. An `intended` one is a scripted figure's next move, drawn more faintly."""

    squares: tuple[Square, ...]
    tone: Tone
    intended: bool = False
    facing: Facing | None = None
    size: int = 1
    """That of the base whose north-west corner passes over the squares."""


@dataclass(frozen=True, slots=True)
class Ring:
    """Circles a base: the figure in play, a target, a place."""

    square: Square
    size: int
    tone: Tone


@dataclass(frozen=True, slots=True)
class Line:
    """A line of sight or of throw, between two centres."""

    start: Square
    end: Square
    tone: Tone
    sizes: tuple[int, int] = (1, 1)
    """Those of the bases whose north-west corners are `start` and `end`."""
    cover: tuple[Square, ...] = ()
    """The squares that shelter its end."""


@dataclass(frozen=True, slots=True)
class Tag:
    """A small label above a square."""

    square: Square
    text: Text
    tone: Tone = Tone.PLAIN
    icon: str | None = None
    signpost: bool = False
    """Whether it stays at the edge of the view, as a bearing, while its square is beyond it."""
    size: int = 1
    detail: Text = ""
    """What its number is, for the board's tooltip."""
    subject: Text = ""
    """Whose number it is. Tags that have one, and the same `detail`, share a line of the tooltip."""
    callout: bool = False
    """For figures that may stand in a huddle: it covers no piece, and points at its own square."""


@dataclass(frozen=True, slots=True)
class Ghost:
    """A faint copy of a piece, where it would stand."""

    portrait: Portrait
    square: Square
    size: int = 1


Mark: TypeAlias = Area | Route | Ring | Ghost | Line | Tag | Overlay


@dataclass(frozen=True, slots=True)
class Stage:
    pieces: tuple[Piece, ...] = ()
    props: tuple[Prop, ...] = ()
    marks: tuple[Mark, ...] = ()
    shadows: frozenset[Square] = frozenset()
    """Squares dark enough to hide on."""
    kindled: frozenset[str] = frozenset()
    """Lights of the map that started unlit and now burn."""
    fog: Fog | None = None
    alarm: bool = False


@dataclass(frozen=True, slots=True)
class Lunge:
    figure: str
    target: str


@dataclass(frozen=True, slots=True)
class Missile:
    start: Square
    end: Square
    lobbed: bool = False
    """A pebble's arc, and not an arrow's straight flight."""
    sizes: tuple[int, int] = (1, 1)
    """Those of the bases whose north-west corners are `start` and `end`."""
    bullet: bool = False
    """A flash and a streak, in place of an arrow."""
    die: bool = False
    """With `lobbed`, a tumbling die in place of the pebble."""


@dataclass(frozen=True, slots=True)
class Recoil:
    figure: str


@dataclass(frozen=True, slots=True)
class Floater:
    """A few words that rise from a square and fade."""

    square: Square
    text: Text
    tone: Tone
    icon: str | None = None
    size: int = 1


@dataclass(frozen=True, slots=True)
class Ripple:
    """A noise spreading: the squares that it reaches, grouped by distance from 0."""

    waves: tuple[tuple[Square, ...], ...]


Effect: TypeAlias = Lunge | Missile | Recoil | Floater | Ripple | Slide | Blaze
