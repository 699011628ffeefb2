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
    leaders = dict.fromkeys(party(state, state.figures[name])[0].id for name in waiting)
    options: list[Option] = [*map(Take, leaders), Accept()]
    choice = table.choose(side, Why(Topic.FIGURE), options, default=Accept())
    if not isinstance(choice, Take):
        table.emit(Deployed(side, waiting))
        return
    figure = state.figures[choice.figure]
    squares = [GoTo(square) for square in free_places(state, figure)]
    place = table.choose(side, Why(Topic.SQUARE, figure.id), squares, default=GoTo(figure.square), staged=True)
    places = party_at(state, figure, place.square)
    for name, square in places.items():
        table.emit(Placed(name, square))
    table.emit(Deployed(side, tuple(places)))


def party(state: State, figure: Figure) -> list[Figure]:
    """Those that are placed as one: its group, or else itself."""
    return [other for other in state.standing() if other.group == figure.group] if figure.group else [figure]


def party_at(state: State, figure: Figure, square: Square) -> dict[str, Square]:
    """Where each would stand if this one were on the square. A group keeps its shape."""
    dx, dy = square.x - figure.square.x, square.y - figure.square.y
    return {member.id: member.square.moved(dx, dy) for member in party(state, figure)}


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
    """The corners from which every base of its party lies on free ground of its side's zone."""
    members = party(state, figure)
    others = filled_by([other for other in state.standing() if other not in members])
    shape = [(square.x - figure.square.x, square.y - figure.square.y) for square in filled_by(members)]
    room = state.part(Deployment).zones[figure.side] - others - state.ground.closed
    return sorted(square for square in room if all(square.moved(*step) in room for step in shape))
