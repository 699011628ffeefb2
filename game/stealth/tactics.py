"""How a bot plays the intruders."""

from game.core.table import Option
from game.core.tape import Request
from game.stealth.heist import Topic
from game.stealth.options import Ambush


def simple(request: Request) -> tuple[Option, ...]:
    """Skip the sneaking: spring the ambush at once."""
    return (Ambush(),) if request.why.topic is Topic.ACTION and Ambush().key in request.options else (request.default,)


careful = simple
