"""The start and the end of a round, and the figures that come in (B-20)."""

from game.core.events import Arrived, RoundBegan, RoundEnded
from game.core.figures import Figure, Status
from game.core.geometry import Square
from game.core.objectives import zones_held
from game.core.paths import Walker, stops, walks
from game.core.state import State, filled_by
from game.core.table import Table

_ROOM_SOUGHT = 6


def begin_round(table: Table) -> None:
    table.emit(RoundBegan(table.state.round + 1))


def end_round(table: Table) -> None:
    table.emit(RoundEnded(zones_held(table.state)))


def bring_reinforcements(table: Table) -> None:
    """Those that find no room try again in the next round."""
    state = table.state
    for figure in list(state.figures.values()):
        if figure.arrival is not None and figure.arrival <= state.round - state.rounds_before_combat:
            bring_in(table, figure)


def bring_in(table: Table, figure: Figure) -> None:
    if figure.status is Status.WAITING and (square := room_for(table.state, figure)):
        table.emit(Arrived(figure.id, square))


def room_for(state: State, figure: Figure) -> Square | None:
    """The free square nearest to that of a figure which is not standing."""
    ground = state.ground
    nearby = walks(ground, (figure.square,), Walker(figure.size, slowed=False), _ROOM_SOUGHT)
    return next(iter(stops(nearby.costs, figure.size, filled_by(state.standing()) | ground.closed)), None)
