"""What every system knows of a figure: where it is, whose it is, and what it carries."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.core.geometry import Facing, Footprint, Square


class Status(Enum):
    WAITING = "waiting"
    """Not on the board yet."""
    STANDING = "standing"
    FALLEN = "fallen"
    OUT = "out"
    """Gone through an exit."""


@dataclass(frozen=True)
class Figure:
    """It is read a hundred times for each time that it changes, so it keeps what it has worked out."""

    id: str
    side: str
    square: Square
    size: int = 1
    facing: Facing = Facing.SOUTH
    status: Status = Status.STANDING
    carrying: tuple[str, ...] = ()
    arrival: int | None = None
    """For a reinforcement, the round of combat in which it comes, from 1."""
    group: str | None = None
    """For one of several figures that are fielded together, the id of the first."""

    @cached_property
    def footprint(self) -> Footprint:
        return Footprint(self.square, self.size)

    @cached_property
    def standing(self) -> bool:
        return self.status is Status.STANDING

    @cached_property
    def fallen(self) -> bool:
        return self.status is Status.FALLEN

    def at(self, square: Square) -> Footprint:
        return Footprint(square, self.size)
