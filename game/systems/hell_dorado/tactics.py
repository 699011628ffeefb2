"""How a bot plays Hell Dorado."""

from game.core.table import Option
from game.core.tape import Request
from game.systems.hell_dorado.instinct import instinct
from game.systems.hell_dorado.options import Topic


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    if request.why.topic is Topic.ACTION and request.why.figure:
        return instinct(request.state, request.state.figures[request.why.figure])
    return (request.default,)
