"""Where each figure of a group goes when the group marches, charges or closes ranks (MU-1, MU-2, MU-11)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.geometry import Metric, Square
from game.core.paths import Walker, Walks, stops, walks
from game.core.table import Refusal
from game.systems.muthos.engagement import engagement_in, has_room
from game.systems.muthos.layout import Layout, Stand, filled
from game.systems.muthos.options import Hindrance

DOOR_COST = 1


class Route(NamedTuple):
    figure: str
    path: tuple[Square, ...]
    """The squares entered, the last being where it ends."""


@dataclass(frozen=True, slots=True)
class Formation:
    routes: tuple[Route, ...]
    """Those of the figures that move, in the order in which they set off."""
    layout: Layout
    """Where everyone then stands."""


def ways(layout: Layout, stand: Stand, budget: int, foes: Iterable[str], *, opens_doors: bool = True) -> Walks:
    """A walk ends on coming into contact with an enemy, unless it is of one of the groups in `foes`."""
    # Leaving out those too far away to matter lets the same walk serve again after they have moved.
    enemies = [enemy for enemy in layout.enemies(stand.side) if _may_reach(stand, enemy, budget)]
    ignored = set(foes)
    halts = layout.beside(stand, (enemy for enemy in enemies if enemy.group not in ignored))
    door_cost = DOOR_COST if opens_doors and layout.ground.closed else None
    walker = Walker(stand.base.size, Metric.MEASURED, filled(enemies) | stand.barred, door_cost, halts=halts)
    return walks(layout.ground, (stand.base.corner,), walker, budget)


@lru_cache(maxsize=128)
def destinations(layout: Layout, group: str, budget: int) -> dict[Square, str]:
    """Each square that a march can be aimed at, nearest first, with the figure that has the shortest way there."""
    drill = _Drill(layout, group, budget, engagement_in(layout).foes.get(group, ()))
    costs = (
        (drill.ways(stand).costs[square], square, stand.id)
        for stand in layout.of(group)
        for square in drill.open_squares(stand)
        if square != stand.base.corner
    )
    leaders: dict[Square, str] = {}
    for _, square, figure in sorted(costs):
        leaders.setdefault(square, figure)
    return leaders


@lru_cache(maxsize=128)
def can_march(layout: Layout, group: str, budget: int) -> bool:
    """Whether it has any of the `destinations`. The first figure usually settles it."""
    drill = _Drill(layout, group, budget, engagement_in(layout).foes.get(group, ()))
    return any(square != stand.base.corner for stand in layout.of(group) for square in drill.open_squares(stand))


@lru_cache(maxsize=1024)
def march(layout: Layout, group: str, budget: int, square: Square) -> Formation:
    """One figure makes for the square and the others gather round it. It stops short if they could not keep up."""
    attempts = _marches(layout, group, budget, square)
    whole_way = next(attempts)
    if whole_way.layout.is_together(group):
        return whole_way
    return next((shorter for shorter in attempts if shorter.layout.is_together(group)), whole_way)


@lru_cache(maxsize=512)
def charge(layout: Layout, group: str, budget: int, target: str) -> Formation | Refusal:
    """As many as have room go into contact, the best fighters first, and the others gather behind them."""
    drill = _Drill(layout, group, budget, (target,))
    near = (it for it in layout.of(group) if any(_may_reach(it, enemy, budget) for enemy in layout.of(target)))
    able = [stand for stand in near if drill.contact_squares(stand)]
    if not able:
        return Refusal(Hindrance.OUT_OF_REACH, budget)
    drill.fill_the_front(able)
    if not drill.placed:
        return Refusal(Hindrance.CAPACITY_FULL)
    drill.gather(drill.placed[0].base.corner)
    if layout.is_together(group) and not drill.layout.is_together(group):
        return Refusal(Hindrance.WOULD_SCATTER)
    return drill.formation


@lru_cache(maxsize=512)
def closed_ranks(layout: Layout, group: str, budget: int, foes: tuple[str, ...]) -> Formation:
    """Figures with no opponent go into contact with those groups if there is room, or else into support."""
    drill, fighting = _Drill(layout, group, budget, foes, closing=True), engagement_in(layout).opponents
    drill.placed += [stand for stand in layout.of(group) if stand.id in fighting]
    drill.fill_the_front(drill.waiting)
    for stand in drill.waiting:
        if stand.id in engagement_in(drill.layout).supporters:
            drill.placed.append(stand)
    for stand in drill.waiting:
        behind = drill.layout.beside(stand, drill.placed)
        if square := next((square for square in drill.open_squares(stand) if square in behind), None):
            drill.place(stand, square)
    return drill.formation


def _may_reach(stand: Stand, enemy: Stand, budget: int) -> bool:
    """No walk is shorter than the straight line."""
    columns, rows = stand.base.gap(enemy.base)
    return math.hypot(columns and columns - 1, rows and rows - 1) <= budget


def _marches(layout: Layout, group: str, budget: int, square: Square) -> Iterator[Formation]:
    """From the one that goes the whole way to the shortest."""
    leader = layout.stand(destinations(layout, group, budget)[square])
    foes = engagement_in(layout).foes.get(group, ())
    survey = _Drill(layout, group, budget, foes)
    free = set(survey.open_squares(leader))
    for stop in filter(free.__contains__, reversed(survey.ways(leader).path_to(square))):
        drill = _Drill(layout, group, budget, foes)
        drill.place(leader, stop)
        drill.gather(stop)
        yield drill.formation


class _Drill:
    """Places a group's figures one by one. Those still waiting keep their squares, so each can always stay put."""

    def __init__(
        self, layout: Layout, group: str, budget: int, foes: tuple[str, ...], *, closing: bool = False
    ) -> None:
        self.layout = self._start = layout
        self.placed: list[Stand] = []
        self._group, self._budget, self._foes, self._closing = group, budget, foes, closing
        self._routes: list[Route] = []
        self._ways: dict[str, Walks] = {}

    @property
    def formation(self) -> Formation:
        return Formation(tuple(self._routes), self.layout)

    @property
    def waiting(self) -> list[Stand]:
        return [stand for stand in self.layout.of(self._group) if stand not in self.placed]

    def ways(self, stand: Stand) -> Walks:
        if stand.id not in self._ways:
            self._ways[stand.id] = ways(self._start, stand, self._budget, self._foes, opens_doors=not self._closing)
        return self._ways[stand.id]

    def place(self, stand: Stand, square: Square) -> None:
        if path := self.ways(stand).path_to(square):
            self._routes.append(Route(stand.id, path))
        self.placed.append(stand.at(square))
        self.layout = self.layout.with_moved(stand.at(square))

    def open_squares(self, stand: Stand) -> list[Square]:
        """Those that it can reach and that touch no enemy, nearest first."""
        contact = self.layout.beside(stand, self.layout.enemies(stand.side))
        return self._free(stand, (square for square in self.ways(stand).costs if square not in contact))

    def contact_squares(self, stand: Stand) -> list[Square]:
        """Those that it can reach and that touch a foe. Only a charge may touch other enemies too, as a last resort."""
        layout, costs = self.layout, self.ways(stand).costs
        wanted = layout.beside(stand, layout.of(*self._foes))
        others = layout.beside(stand, (it for it in layout.enemies(stand.side) if it.group not in self._foes))
        squares = self._free(stand, (square for square in costs if square in wanted))
        crowded = [] if self._closing else [square for square in squares if square in others]
        return [square for square in squares if square not in others] + crowded

    def fill_the_front(self, stands: list[Stand]) -> None:
        def rank(stand: Stand) -> tuple[int, float]:
            costs = self.ways(stand).costs
            return -stand.attack, min((costs[square] for square in self.contact_squares(stand)), default=math.inf)

        for stand in sorted(stands, key=rank):
            fitting = (square for square in self.contact_squares(stand) if self._fits_in_front(stand.at(square)))
            if square := next(fitting, None):
                self.place(stand, square)

    def gather(self, centre: Square) -> None:
        """Each takes a square that touches a figure already placed, or failing that is close to one, or is nearest."""
        for stand in sorted(self.waiting, key=lambda it: math.dist(it.base.corner, centre)):
            squares = sorted(self.open_squares(stand), key=lambda square: math.dist(square, centre))
            touching = self.layout.beside(stand, self.placed)
            square = next((square for square in squares if square in touching), None) or next(
                (square for square in squares if self._keeps_close(stand.at(square))), None
            )
            self.place(stand, square or next(iter(squares), stand.base.corner))

    def _fits_in_front(self, moved: Stand) -> bool:
        return (not self.placed or self._keeps_close(moved)) and has_room(self.layout, moved)

    def _keeps_close(self, moved: Stand) -> bool:
        return any(self.layout.are_close(moved, other) for other in self.placed)

    def _free(self, stand: Stand, squares: Iterable[Square]) -> list[Square]:
        return stops(squares, stand.base.size, self.layout.taken(but=stand))
