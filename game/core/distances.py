"""How long a walk is, however far it goes. The costs are those of `paths.walks`, which is for a single move.

A search spreads in waves, each of all the squares at one cost, and only as far as it has been asked about.
"""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from game.core.bitboard import Bits, grid_of, strides_of
from game.core.board import Ground
from game.core.geometry import Square
from game.core.paths import Walker, Walks, walks_within


class _Waves(ABC):
    """A large figure's square is its corner."""

    def __init__(self, ground: Ground, origins: Collection[Square], walker: Walker) -> None:
        self._ground, self._origins, self._walker = ground, origins, walker
        self._grid, self._strides = grid_of(ground.board, walker.size), strides_of(ground, walker)
        self._halts = self._grid.bits(walker.halts)
        self._coming: defaultdict[float, Bits] = defaultdict(int, {0: self._grid.bits(origins)})
        self._costs: list[float] = []
        self._within: list[Bits] = []
        """For each of `_costs`, the squares that cost no more."""
        self._reached: Bits = 0
        self._known: dict[Square, float] = {}

    def cost(self, square: Square) -> float:
        """Infinite where there is no way."""
        cost = self._known.get(square)
        if cost is None:
            cost = self._known[square] = self._least(self._grid.bits((square,)))
        return cost

    def reaches(self, square: Square) -> bool:
        return self.cost(square) < math.inf

    def _least(self, wanted: Bits) -> float:
        while wanted and self._coming and not self._reached & wanted:
            self._spread()
        if not self._reached & wanted:
            return math.inf
        return self._costs[bisect_left(self._within, 1, key=wanted.__and__)]

    def _waves(self, budget: float) -> Iterator[tuple[float, Bits]]:
        """Cheapest first."""
        count = before = 0
        while count < len(self._costs) or (self._coming and min(self._coming) <= budget):
            if count == len(self._costs):
                self._spread()
            elif self._costs[count] > budget:
                return
            else:
                yield self._costs[count], self._within[count] ^ before
                count, before = count + 1, self._within[count]

    def _spread(self) -> None:
        cost = min(self._coming)
        reached = self._reached | self._coming.pop(cost)
        if wave := reached ^ self._reached:
            self._reached = reached
            self._costs.append(cost)
            self._within.append(reached)
            self._send_on(cost, wave & ~self._halts if cost and self._halts else wave)

    @abstractmethod
    def _send_on(self, cost: float, wave: Bits) -> None:
        """Add to `_coming` the squares that are one step farther from the origins."""


class DistancesTo(_Waves):
    """From each square to the nearest of some goals: one search serves everyone who goes there."""

    def _send_on(self, cost: float, wave: Bits) -> None:
        for strides in self._strides:
            for price, squares in strides.prices:
                if ends := wave & squares:
                    self._coming[cost + price] |= strides.before(ends)


class DistancesFrom(_Waves):
    """From the nearest of some starts to each square."""

    def cheapest_first(self, squares: Iterable[Square], budget: float = math.inf) -> Iterator[list[Square]]:
        """Those that can be reached within the budget, in lists of equal cost, each in reading order."""
        wanted = self._grid.bits(squares)
        for _, wave in self._waves(budget):
            if found := wave & wanted:
                yield list(self._grid.squares(found))[::-1]
                wanted ^= found
            if not wanted:
                return

    def beyond(self, least: float, budget: float) -> Iterator[Square]:
        """The squares that cost more than `least`, within the budget."""
        return (square for cost, wave in self._waves(budget) if cost > least for square in self._grid.squares(wave))

    def walks_to(self, *goals: Square) -> Walks:
        """As `walks` would find them, but only the squares of the cheapest walks to the nearest goals, if any."""
        total = self._least(self._grid.bits(goals))
        on_the_way = 0
        if total < math.inf:
            left = dict(DistancesTo(self._ground, goals, self._walker)._waves(total))
            for cost, wave in self._waves(total):
                passed = wave & left.get(total - cost, 0)
                on_the_way |= passed & ~self._halts if 0 < cost < total else passed
        return walks_within(self._ground, self._origins, self._walker, frozenset(self._grid.squares(on_the_way)))

    def path_to_nearest(self, goals: Collection[Square]) -> tuple[Square, ...] | None:
        """To the first goal that `walks` would come to."""
        found = self.walks_to(*goals)
        return next((found.path_to(square) for square in found.costs if square in goals), None)

    def _send_on(self, cost: float, wave: Bits) -> None:
        for strides in self._strides:
            beyond = strides.after(wave)
            for price, squares in strides.prices:
                if ends := beyond & squares:
                    self._coming[cost + price] |= ends


distances_from = lru_cache(maxsize=64)(DistancesFrom)
distances_to = lru_cache(maxsize=32)(DistancesTo)
