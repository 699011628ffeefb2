"""What a bot weighs up."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.table import Option


class Idea(NamedTuple):
    worth: float
    answers: tuple[Option, ...]


def best_of(ideas: Iterable[Idea]) -> Idea | None:
    """The first of the best, once the noise of floating point is rounded off."""
    return max(ideas, key=lambda idea: round(idea.worth, 9), default=None)
