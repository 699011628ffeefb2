"""What can happen before the first round."""

from dataclasses import dataclass

from game.core.state import State, amend
from game.core.table import Event, Notice
from game.match.deployment.plan import Deployment, Post
from game.stealth.heist import Heist, new_guard


@dataclass(frozen=True, slots=True)
class Deployed(Event):
    """These figures have their places for good."""

    side: str
    figures: tuple[str, ...]

    def apply(self, state: State) -> None:
        deployment = state.part(Deployment)
        deployment.placed, deployment.last_side = deployment.placed.union(self.figures), self.side


@dataclass(frozen=True, slots=True)
class Posted(Event):
    """One event for both guards of an exchange, so that they never share a square."""

    duties: tuple[tuple[str, Post], ...]

    def apply(self, state: State) -> None:
        guards = state.part(Heist).guards
        for name, post in self.duties:
            guards[name] = new_guard(guards[name].traits, post.route, post.facing, post.turns)
            amend(state.figures, name, square=post.square, facing=post.facing)


@dataclass(frozen=True, slots=True)
class PostsSealed(Notice):
    @property
    def reveals(self) -> bool:
        """Undoing past this would show the posts to the intruders."""
        return True
