"""A bot's answer to each of Muthos's questions."""

from game.core.table import Option
from game.core.tape import Request
from game.systems.muthos.battle import Battle
from game.systems.muthos.instinct import instinct
from game.systems.muthos.options import Topic


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    activation = request.state.part(Battle).activation
    if activation and request.why.topic is Topic.ACTION:
        return instinct(request.state, activation.group)
    return (request.default,)
