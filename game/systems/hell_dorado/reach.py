"""Looking ahead: where a fighter could get to, and how things would then stand."""

from game.core.engagement import contact_squares
from game.core.events import Placed
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.systems.hell_dorado.actions import moves
from game.systems.hell_dorado.events import SetOff
from game.systems.hell_dorado.movement import destinations
from game.systems.hell_dorado.options import Disengage, Gait, Move

_BEST_FIRST = (Gait.CHARGE, Gait.WALK, Gait.RETREAT, Gait.RUN)


def reach(state: State, figure: Figure) -> dict[Square, Gait]:
    """Each square that it could move to, with the best gait for it. It serves for an enemy's next activation too."""
    legal = [option for option, refusal in moves(state, figure).items() if not refusal]
    squares: dict[Square, Gait] = {}
    for gait in _BEST_FIRST:
        if Move(gait) in legal or (gait is Gait.RETREAT and Disengage() in legal):
            for square in destinations(state, figure, gait):
                squares.setdefault(square, gait)
    return squares


def approaches(state: State, figure: Figure, enemy: Figure) -> dict[Square, Gait]:
    """The moves after which it could attack the enemy in contact: charges, walks, then runs, each shortest first."""
    beside = contact_squares(state, figure, [enemy])
    return {at: gait for at, gait in reach(state, figure).items() if at in beside and gait is not Gait.RETREAT}


def after_move(state: State, figure: Figure, gait: Gait, square: Square) -> State:
    """A copy of the state in which the fighter has moved there, for previews. Doors on the way stay as they are."""
    later = state.copy()
    SetOff(figure.id, gait, square).apply(later)
    Placed(figure.id, square).apply(later)
    return later
