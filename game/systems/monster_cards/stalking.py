"""Where a monster walks, and whom it can shoot from there (MC-1, MC-2, MC-20)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeAlias

from game.core.board import Ground
from game.core.distances import distances_from
from game.core.geometry import Footprint, Metric, Square
from game.core.paths import Walker, Walks, stops, walks
from game.core.sight import contact_corners, sees
from game.core.templates import Cone, centre_of, covers, nearest_bearing
from game.systems.monster_cards.reasons import Bar

Path: TypeAlias = tuple[Square, ...]

DOOR_COST = 1


@dataclass(frozen=True, slots=True)
class Weapon:
    """A ranged monster's, with the card's change."""

    range: int
    cone: bool = False

    def cone_at(self, shooter: Footprint, target: Footprint) -> Cone:
        """It points at the middle of the target (MC-17)."""
        return Cone.from_base(shooter, nearest_bearing(shooter, centre_of(target)), self.range)

    def in_range(self, shooter: Footprint, target: Footprint) -> bool:
        if self.cone:
            return self.cone_at(shooter, target).distance_to(centre_of(target)) < target.size / 2
        return Metric.COUNTED.distance(shooter, target) <= self.range

    def bar(self, ground: Ground, shooter: Footprint, target: Footprint) -> Bar | None:
        """What keeps it from attacking the target."""
        if not self.in_range(shooter, target):
            return Bar.OUT_OF_RANGE
        is_seen = covers(ground, self.cone_at(shooter, target), target) if self.cone else sees(ground, shooter, target)
        return None if is_seen else Bar.OUT_OF_SIGHT


@dataclass(frozen=True)
class Stalker:
    """All that a monster's move depends on. Of equally good squares, it takes the first in reading order."""

    ground: Ground
    base: Footprint
    speed: int
    enemies: frozenset[Square]
    allies: frozenset[Square]
    _approaches: dict[Footprint, Path] = field(default_factory=dict, init=False, compare=False)

    def walk_to_contact(self, target: Footprint) -> Path | None:
        """The least movement that ends in contact, if its speed allows any."""
        ends = [it for it in contact_corners(self.ground, self.base.size, target) if it in self._stops]
        return self._near.path_to(min(ends, key=self._stops.__getitem__)) if ends else None

    def walk_to_shoot(self, target: Footprint, weapon: Weapon) -> Path | None:
        """The least movement that gives it a shot, if its speed allows any."""
        ends = (it for it in self._stops if not weapon.bar(self.ground, Footprint(it, self.base.size), target))
        return next(map(self._near.path_to, ends), None)

    def walk_towards(self, target: Footprint) -> Path:
        """As far as it can along a shortest walk to contact.

        When heroes bar every way, that is the walk that it would take without them. With no way at all, it goes as near
        as it can in a straight line.
        """
        if target not in self._approaches:
            end = self._farthest_along(target, self.enemies) or self._farthest_along(target, frozenset())
            self._approaches[target] = self._near.path_to(end or self._nearest_to(target))
        return self._approaches[target]

    def after(self, path: Path) -> tuple[Ground, Footprint]:
        """The doors, and where it stands, at the end of the path."""
        bases = [self.base, *(Footprint(step, self.base.size) for step in path)]
        return Ground(self.ground.board, self.ground.closed.difference(*(it.squares for it in bases))), bases[-1]

    def _walker(self, blocked: frozenset[Square]) -> Walker:
        return Walker(self.base.size, blocked=blocked, door_cost=DOOR_COST)

    @cached_property
    def _near(self) -> Walks:
        return walks(self.ground, (self.base.corner,), self._walker(self.enemies), self.speed)

    @cached_property
    def _stops(self) -> dict[Square, int]:
        """The squares on which it can end its move, with their rank: the least movement first."""
        costs = self._near.costs
        free = {self.base.corner, *stops(costs, self.base.size, self.allies)}
        return {square: rank for rank, square in enumerate(sorted(free, key=lambda it: (costs[it], it.y, it.x)))}

    def _farthest_along(self, target: Footprint, blocked: frozenset[Square]) -> Square | None:
        way = _shortest_ways(self.ground, self.base, self._walker(blocked), target, self.allies | self.enemies)
        return min((it for it in self._stops if it in way), key=lambda it: (-way[it], it.y, it.x), default=None)

    def _nearest_to(self, target: Footprint) -> Square:
        return min(self._stops, key=lambda it: math.hypot(*Footprint(it, self.base.size).gap(target)))


@lru_cache(maxsize=64)
def _shortest_ways(
    ground: Ground, base: Footprint, walker: Walker, target: Footprint, taken: frozenset[Square]
) -> Mapping[Square, float]:
    """Their squares and costs, whatever the speed. The goal is a free square in contact, or else a taken one."""
    ways = distances_from(ground, (base.corner,), walker)
    beside = stops(contact_corners(ground, base.size, target), base.size, frozenset(target.squares))
    return ways.walks_to(*stops(beside, base.size, taken)).costs or ways.walks_to(*beside).costs


stalker_of = lru_cache(maxsize=256)(Stalker)
"""Shares the work between the cards of a deck, and between the runs of one action."""
