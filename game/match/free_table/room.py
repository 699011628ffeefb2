"""Where figures can be put down."""

from collections.abc import Collection, Sequence

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.paths import Walker, walks
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.match.free_table.tabletop import RefusedError
from game.view.cast import on_board
from game.view.message import msg

_ROOM_SOUGHT = 6


def figure_at(state: State, square: Square | None) -> Figure | None:
    """A standing figure comes before a fallen one."""
    there = (figure for figure in on_board(state) if square in figure.footprint.squares)
    return min(there, key=lambda figure: figure.fallen, default=None)


def company(state: State, figure: Figure) -> list[Figure]:
    """The figures of its group that are on the board, or itself alone."""
    return [it for it in on_board(state) if it.id == figure.id or (figure.group and it.group == figure.group)]


def free_squares(state: State, lifted: Collection[str] = ()) -> frozenset[Square]:
    others = [figure for figure in state.standing() if figure.id not in lifted]
    return state.setup.board.passable - state.ground.closed - filled_by(others)


def places(state: State, square: Square, sizes: Sequence[int], lifted: Collection[str] = ()) -> list[Square]:
    """The first on the square, and each of the others touching one that is already there. Raises `RefusedError`."""
    free, bases = free_squares(state, lifted), [Footprint(square, sizes[0])]
    if not free.issuperset(bases[0].squares):
        raise RefusedError(msg("There is no room there."))
    for size in sizes[1:]:
        free -= frozenset(bases[-1].squares)
        near = walks(state.ground, (square,), Walker(size, slowed=False), _ROOM_SOUGHT).costs
        fitting = (base for corner in near if free.issuperset((base := Footprint(corner, size)).squares))
        found = next((base for base in fitting if any(in_contact(state.ground, base, it) for it in bases)), None)
        if found is None:
            raise RefusedError(msg("There is no room here for the whole group."))
        bases.append(found)
    return [base.corner for base in bases]
