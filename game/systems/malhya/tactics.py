"""How a bot plays Malhya's heroes."""

from game.core.geometry import Metric
from game.core.handling import GoTo
from game.core.table import Option
from game.core.tape import Request
from game.systems.malhya.battle import Attack, Walk
from game.systems.malhya.heroes import destinations


def simple(request: Request) -> tuple[Option, ...]:
    """Walk towards the nearest enemy, and attack it."""
    state = request.state
    if attacks := [option for option in request.options.values() if isinstance(option, Attack)]:
        return (attacks[0],)
    if Walk().key in request.options:
        hero = state.figures[request.why.figure or ""]
        enemies = state.enemies_of(hero)
        square = min(
            (hero.square, *destinations(state, hero)),
            key=lambda square: min((Metric.COUNTED.distance(hero.at(square), e.footprint) for e in enemies), default=0),
        )
        if square != hero.square:
            return Walk(), GoTo(square)
    return (request.default,)


careful = simple
