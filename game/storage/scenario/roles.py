"""What one entry of a scenario puts on the board."""

from dataclasses import dataclass

from game.core.figures import Figure
from game.core.geometry import Facing, Square
from game.core.setup import Look
from game.core.words import Words
from game.match.deployment.plan import Post
from game.storage.scenario.profiles import Profile
from game.storage.yaml import Node


@dataclass(frozen=True, slots=True)
class Role:
    """One figure or one group, with all that the scenario says of it."""

    node: Node
    figure: Figure
    look: Look
    profile: Profile
    route: tuple[Square, ...]
    turns: tuple[Facing, ...]
    members: "tuple[Role, ...]" = ()
    """For a group, the role of each of its figures."""

    @property
    def post(self) -> Post:
        return Post(self.route, self.figure.facing, self.turns)

    @property
    def everyone(self) -> "tuple[Role, ...]":
        return self.members or (self,)


def numbered(name: Words, number: int | None) -> Words:
    return name.numbered(number) if number else name
