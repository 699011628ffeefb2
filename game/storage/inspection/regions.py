"""The parts of a board between which no figure can walk. Doors part nothing, since any lock can be forced (B-12)."""

from collections.abc import Iterable

from game.core.board import Board, Ground
from game.core.geometry import Footprint, Square
from game.core.sight import contact_corners

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
"""A diagonal step needs both squares beside it, so it leads nowhere new."""


class Regions:
    """Those of `floor` for a figure of one size."""

    def __init__(self, floor: frozenset[Square], size: int = 1) -> None:
        self._floor, self._size = floor, size
        self._filled: dict[Square, frozenset[Square]] = {}

    def around(self, start: Square) -> frozenset[Square]:
        """Every square that the figure can come to fill, if its corner is at `start`."""
        if start not in self._filled:
            corners, frontier = {start}, [start]
            for corner in frontier:
                for step in _SIDES:
                    if (to := corner.moved(*step)) not in corners and self._floor.issuperset(self._squares(to)):
                        corners.add(to)
                        frontier.append(to)
            filled = frozenset(square for corner in corners for square in self._squares(corner))
            self._filled |= dict.fromkeys(corners, filled)
        return self._filled[start]

    def _squares(self, corner: Square) -> Iterable[Square]:
        return Footprint(corner, self._size).squares


def within_reach(board: Board, square: Square) -> tuple[Square, ...]:
    """Where a figure can use an object on that square (B-12)."""
    return contact_corners(Ground(board), 1, Footprint(square))
