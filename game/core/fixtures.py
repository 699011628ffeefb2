"""The objects on the board that figures can use (B-10)."""

from dataclasses import dataclass

from game.core.codec import Variant
from game.core.geometry import Square


@dataclass(frozen=True, slots=True)
class Fixture(Variant):
    id: str
    square: Square


@dataclass(frozen=True, slots=True)
class Door(Fixture):
    open: bool = False
    locked: bool = False
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Lever(Fixture):
    pulled: bool = False


@dataclass(frozen=True, slots=True)
class Container(Fixture):
    contents: tuple[str, ...] = ()
    emptied: bool = False


@dataclass(frozen=True, slots=True)
class Chest(Container):
    locked: bool = False
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Pedestal(Container):
    """Holds an objective. Pulling `lever` lifts its ward."""

    warded: bool = False
    lever: str | None = None


@dataclass(frozen=True, slots=True)
class Bundle(Container):
    """What a figure dropped as it fell."""
