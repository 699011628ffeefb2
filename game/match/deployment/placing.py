"""The sides place their figures in turn (B-23)."""

from game.core.events import Placed
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.state import State, filled_by
from game.core.table import Option, Table, Why
from game.match.deployment.events import Deployed
from game.match.deployment.plan import Accept, Deployment, Take, Topic


def place_next(table: Table, side: str) -> None:
    state = table.state
    waiting = tuple(figure.id for figure in unplaced(state, side))
    options: list[Option] = [*map(Take, waiting), Accept()]
    choice = table.choose(side, Why(Topic.FIGURE), options, default=Accept())
    if not isinstance(choice, Take):
        table.emit(Deployed(side, waiting))
        return
    figure = state.figures[choice.figure]
    squares = [GoTo(square) for square in free_places(state, figure)]
    place = table.choose(side, Why(Topic.SQUARE, figure.id), squares, default=GoTo(figure.square), staged=True)
    table.emit(Placed(figure.id, place.square))
    table.emit(Deployed(side, (figure.id,)))


def side_to_place(state: State) -> str | None:
    """`None` once every figure has its place."""
    deployment = state.find_part(Deployment)
    if deployment is None:
        return None
    sides = list(deployment.zones)
    first = sides.index(deployment.last_side) + 1 if deployment.last_side else 0
    return next((side for side in sides[first:] + sides[:first] if unplaced(state, side)), None)


def unplaced(state: State, side: str) -> list[Figure]:
    return [figure for figure in state.standing(side) if figure.id not in state.part(Deployment).placed]


def free_places(state: State, figure: Figure) -> list[Square]:
    """The corners from which its whole base lies on free ground of its side's zone."""
    others = filled_by([other for other in state.standing() if other.id != figure.id])
    room = state.part(Deployment).zones[figure.side] - others - state.ground.closed
    return sorted(square for square in room if room.issuperset(figure.at(square).squares))
