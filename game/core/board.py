"""The squares of a map, and what never changes about them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.geometry import Square
from game.core.terrain import COVERING, HIDING, IMPASSABLE, SLOW, Terrain


@dataclass(frozen=True, eq=False)
class Board:
    """Compared by identity, so that it is a cheap key for the caches of sight and paths."""

    rows: tuple[tuple[Terrain, ...], ...]
    doorways: frozenset[Square] = frozenset()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.x < self.width and 0 <= square.y < self.height

    def terrain(self, square: Square) -> Terrain:
        return self.rows[square.y][square.x] if square in self else Terrain.WALL

    def squares_of(self, kinds: Terrain) -> frozenset[Square]:
        """The squares that are of at least one of these kinds."""
        return frozenset().union(*(squares for terrain, squares in self._by_terrain.items() if terrain & kinds))

    @cached_property
    def _by_terrain(self) -> dict[Terrain, list[Square]]:
        squares: dict[Terrain, list[Square]] = {}
        for y, row in enumerate(self.rows):
            for x, terrain in enumerate(row):
                squares.setdefault(terrain, []).append(Square(x, y))
        return squares

    @cached_property
    def passable(self) -> frozenset[Square]:
        return frozenset().union(*self._by_terrain.values()) - self.squares_of(IMPASSABLE)

    @cached_property
    def walls(self) -> frozenset[Square]:
        return self.squares_of(Terrain.WALL)

    @cached_property
    def slow(self) -> frozenset[Square]:
        return self.squares_of(SLOW)

    @cached_property
    def hiding(self) -> frozenset[Square]:
        return self.squares_of(HIDING)

    @cached_property
    def covering(self) -> frozenset[Square]:
        return self.squares_of(COVERING)

    @cached_property
    def noisy(self) -> frozenset[Square]:
        return self.squares_of(Terrain.NOISY)

    @cached_property
    def high(self) -> frozenset[Square]:
        return self.squares_of(Terrain.HIGH)


class Ground(NamedTuple):
    """The board with its doors as they stand: all that sight and walking depend on. A tuple is the cheapest key."""

    board: Board
    closed: frozenset[Square] = frozenset()
