"""The deployment's share of the state, and its questions."""

from dataclasses import dataclass
from enum import Enum

from game.core.board import Board
from game.core.geometry import Facing, Footprint, Square
from game.core.setup import Phase
from game.core.state import Part, State
from game.core.table import Option


class Topic(Enum):
    FIGURE = "figure_to_deploy"
    SQUARE = "deployment_square"
    GUARD = "guard_to_post"
    POST = "post"


@dataclass(frozen=True, slots=True)
class Take(Option):
    """Take a figure in hand. The next stage says where it goes."""

    figure: str


@dataclass(frozen=True, slots=True)
class Assign(Option):
    square: Square
    """Where the post starts."""


@dataclass(frozen=True, slots=True)
class Accept(Option):
    """Leave all the side's figures where they now are."""


@dataclass(frozen=True, slots=True)
class Post:
    """A place for one figure: a square, or a patrol's whole lap."""

    route: tuple[Square, ...]
    facing: Facing
    turns: tuple[Facing, ...]

    @property
    def square(self) -> Square:
        return self.route[0]

    def suits(self, board: Board, size: int) -> bool:
        return all(board.passable.issuperset(Footprint(square, size).squares) for square in self.route)


@dataclass
class Deployment(Part):
    """Only a game in which there is something to arrange has one."""

    zones: dict[str, frozenset[Square]]
    """By side, in the order in which the sides place."""
    posts: tuple[Post, ...] = ()
    """No two start on the same square."""
    guarding: str | None = None
    """The side that hands the posts out."""
    placed: frozenset[str] = frozenset()
    last_side: str | None = None


def is_arranging(state: State) -> bool:
    return state.phase in (Phase.POSTS, Phase.DEPLOYMENT)


def secret_keeper(state: State) -> str | None:
    """The side that alone may see the board at this moment, if there is one."""
    return state.part(Deployment).guarding if state.phase is Phase.POSTS else None
