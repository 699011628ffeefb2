"""What a side's objectives ask of one of its figures: where to go, and what to do there. For bots of any system."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import lru_cache

from game.core.board import Ground
from game.core.distances import DistancesFrom, distances_from
from game.core.figures import Figure
from game.core.fixtures import Chest, Container, Door, Fixture
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import Force, Leave, way_to_handle, within_reach
from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal, progress
from game.core.paths import Walker
from game.core.setup import Objective, Weight
from game.core.sight import contact_corners, in_contact
from game.core.state import State
from game.core.table import Option

_ESCORT_LEAD = 4


class Aim(IntEnum):
    """In the order in which errands are run: nothing can be done after leaving."""

    USE = auto()
    HOLD = auto()
    FIGHT = auto()
    SURVIVE = auto()
    LEAVE = auto()


@dataclass(frozen=True, slots=True)
class Errand:
    aim: Aim
    ways: DistancesFrom
    """Walked outwards from the squares on which the errand is done, through closed doors."""
    targets: tuple[str, ...] = ()
    """The objects to use, or the figures to fight."""
    lag: float = 0
    """How far the ally who carries the prize still has to go. The others escort it."""

    def distance(self, square: Square) -> float:
        return self.ways.cost(square)

    def remoteness(self, square: Square) -> float:
        """The distance, except that an escort gains nothing by running far ahead."""
        distance, least = self.ways.cost(square), self.lag - _ESCORT_LEAD
        return least if least > distance else distance

    def way_from(self, square: Square) -> tuple[Square, ...]:
        """Every square of the shortest walk, both ends included."""
        return _way_back(self.ways, square)

    def deed(self, state: State, figure: Figure) -> Option | None:
        """What the figure does to finish the errand, if it stands in the right place."""
        if self.aim is Aim.LEAVE and self.remoteness(figure.square) == 0:
            return Leave()
        wanted = [it for it in within_reach(state, figure) if it.id in self.targets] if self.aim is Aim.USE else []
        return way_to_handle(figure, wanted[0]) if wanted else None

    def next_door(self, state: State, figure: Figure) -> Door | None:
        """The first closed door on the figure's way."""
        if not state.ground.closed:
            return None
        doors = (state.closed_doors_on(figure.at(square).squares) for square in self.way_from(figure.square))
        return next((found[0] for found in doors if found), None)

    def lock(self, state: State, figure: Figure) -> Door | None:
        """That door, if it must be forced. A move opens any other."""
        door = self.next_door(state, figure)
        return door if door and isinstance(way_to_handle(figure, door), Force) else None

    def deed_or_force(self, state: State, figure: Figure, lock: Door | None) -> Option | None:
        """The lock that bars the way comes before the deed."""
        if lock and in_contact(state.ground, figure.footprint, Footprint(lock.square)):
            return Force(lock.id)
        return self.deed(state, figure)


def is_key(state: State, figure: Figure) -> bool:
    """Whether a side must defeat it, or wants what it carries."""
    return any(
        (isinstance(goal, Steal) and goal.item in figure.carrying)
        or (isinstance(goal, Defeat) and goal.figure == figure.id)
        for side in state.setup.sides.values()
        for goal in side.objectives
        if goal.weight is not Weight.OPTIONAL
    )


def errand_of(state: State, figure: Figure, metric: Metric = Metric.COUNTED) -> Errand | None:
    """The most pressing errand that the figure has a way to. Failing any, it fights whom it can."""
    planner = Planner(state, figure, metric)
    objectives = state.setup.sides[figure.side].objectives
    for weight in (Weight.REQUIRED, Weight.DECISIVE):
        unmet = [it for it in objectives if it.weight is weight and not progress(state, figure.side, it).met]
        if errands := [errand for objective in unmet if (errand := planner.towards(objective))]:
            return min(errands, key=lambda errand: errand.aim)
    return planner.fight(state.enemies_of(figure))


def duty_of(state: State, figure: Figure, metric: Metric = Metric.COUNTED) -> Errand | None:
    """Its own side's errand, unless that is only to fight and it can spoil one of the enemy's."""
    own = errand_of(state, figure, metric)
    if own and own.aim is not Aim.FIGHT:
        return own
    return next(filter(None, Planner(state, figure, metric).spoilers()), own)


@dataclass(frozen=True, slots=True)
class Planner:
    """Makes one figure's errands. Each method returns `None` when the figure has no way there."""

    state: State
    figure: Figure
    metric: Metric = Metric.COUNTED

    def towards(self, objective: Objective) -> Errand | None:
        state = self.state
        match objective:
            case Steal(item) if progress(state, self.figure.side, objective).done:
                return self._escape_with(item)
            case Steal(item):
                return self._fetch({item})
            case Plunder():
                return self._fetch({name for name, item in state.setup.items.items() if item.treasure})
            case Hold(zone):
                return self.go(Aim.HOLD, self._covering(state.setup.zones[zone]))
            case Defeat(quarry):
                return self.fight([enemy for enemy in state.enemies_of(self.figure) if enemy.id == quarry])
            case DefeatAll():
                return self.fight(state.enemies_of(self.figure))
        return self.go(Aim.SURVIVE, [self.figure.square])

    def spoilers(self) -> Iterator[Errand | None]:
        """The ways to stand between another side and its objectives."""
        state, figure = self.state, self.figure
        goals = (goal for side in state.setup.sides.values() if side.id != figure.side for goal in side.objectives)
        for goal in goals:
            if isinstance(goal, Hold) and goal.weight is not Weight.OPTIONAL:
                yield self.towards(goal)
            elif isinstance(goal, Steal) and goal.weight is not Weight.OPTIONAL:
                yield self.fight(thief for thief in state.enemies_of(figure) if goal.item in thief.carrying)
                yield self._stand_guard(goal.item)

    def use(self, fixtures: Iterable[Fixture]) -> Errand | None:
        return self._approach(Aim.USE, {fixture.id: Footprint(fixture.square) for fixture in fixtures})

    def fight(self, enemies: Iterable[Figure]) -> Errand | None:
        return self._approach(Aim.FIGHT, {enemy.id: enemy.footprint for enemy in enemies})

    def go(self, aim: Aim, squares: Iterable[Square], targets: tuple[str, ...] = ()) -> Errand | None:
        walker = Walker(self.figure.size, self.metric, door_cost=1)
        ways = distances_from(self.state.ground, frozenset(squares), walker)
        return Errand(aim, ways, targets) if ways.reaches(self.figure.square) else None

    def beside(self, target: Footprint) -> list[Square]:
        """Where the figure would be in contact with the target."""
        return list(_places_beside(self.state.ground, self.figure.size, target))

    def _stand_guard(self, item: str) -> Errand | None:
        """The figure nearest to the prize stays by it, for as long as it has allies to do the hunting."""
        state, figure = self.state, self.figure
        prize = next((Footprint(it.square) for it in state.fixtures_of(Container) if item in it.contents), None)
        if prize is None or not state.allies_of(figure):
            return None
        keeper = min(state.standing(figure.side), key=lambda it: self.metric.distance(it.footprint, prize))
        return self.go(Aim.SURVIVE, self.beside(prize)) if keeper.id == figure.id else None

    def _escape_with(self, item: str) -> Errand | None:
        errand = self.go(Aim.LEAVE, self._covering(self.state.setup.exits))
        carriers = [ally for ally in self.state.allies_of(self.figure) if item in ally.carrying]
        lag = errand.distance(carriers[0].square) if errand and carriers else math.inf
        return replace(errand, lag=lag) if errand and lag < math.inf else errand

    def _fetch(self, items: set[str]) -> Errand | None:
        """From where they lie, else from whoever carries them, else from the chests that nobody has looked into."""
        state = self.state
        return (
            self.use(it for it in state.fixtures_of(Container) if not items.isdisjoint(it.contents))
            or self.fight(it for it in state.enemies_of(self.figure) if not items.isdisjoint(it.carrying))
            or self.use(chest for chest in state.fixtures_of(Chest) if not chest.emptied)
        )

    def _approach(self, aim: Aim, targets: dict[str, Footprint]) -> Errand | None:
        ground, size = self.state.ground, self.figure.size
        squares = [square for target in targets.values() for square in _places_beside(ground, size, target)]
        return self.go(aim, squares, tuple(targets))

    def _covering(self, area: frozenset[Square]) -> Iterator[Square]:
        ground, size = self.state.ground, self.figure.size
        corners = (square.moved(-dx, -dy) for square in area for dy in range(size) for dx in range(size))
        return (corner for corner in corners if _fits(ground, Footprint(corner, size)))


@lru_cache(maxsize=64)
def _way_back(ways: DistancesFrom, square: Square) -> tuple[Square, ...]:
    found = ways.walks_to(square)
    return (*reversed(found.path_to(square)), found.start_of(square))


@lru_cache(maxsize=1024)
def _places_beside(ground: Ground, size: int, target: Footprint) -> tuple[Square, ...]:
    return tuple(corner for corner in contact_corners(ground, size, target) if _fits(ground, Footprint(corner, size)))


def _fits(ground: Ground, base: Footprint) -> bool:
    return ground.board.passable.issuperset(base.squares) and ground.closed.isdisjoint(base.squares)
