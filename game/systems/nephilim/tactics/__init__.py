"""How a bot plays Nephilim."""

from game.core.table import Option
from game.core.tape import Request
from game.systems.nephilim.instinct import instinct
from game.systems.nephilim.options import Topic


def simple(request: Request) -> tuple[Option, ...]:
    """Go for the nearest enemy, as a scripted side does."""
    if request.why.topic is Topic.ACTION:
        return instinct(request.state, request.state.figures[request.why.figure or ""])
    return (request.default,)
