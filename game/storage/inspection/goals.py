"""The objectives of a scenario that its map makes impossible."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial

from game.core.figures import Figure
from game.core.fixtures import Chest, Container
from game.core.geometry import Square
from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal
from game.core.setup import Objective
from game.core.state import State
from game.core.terrain import IMPASSABLE
from game.match.deployment.plan import Deployment
from game.storage.inspection.regions import Regions, within_reach
from game.storage.problems import Problem
from game.storage.scenario import Scenario
from game.storage.yaml import read_yaml, shown
from game.view.message import Text, msg


def hopeless_goals(scenario: Scenario) -> Iterator[Problem]:
    """It errs on the side of silence: an enemy beyond a pit, which could be shot, counts as within reach."""
    survey = _Survey(scenario.start)
    remedy = msg("Open a way through the walls and pits, or move it. A large figure needs a wide way.")
    for side in scenario.start.setup.sides.values():
        for index, objective in enumerate(side.objectives):
            for what in survey.out_of_reach(side.id, objective):
                cause = msg("The side “{side}” cannot reach {what}.", side=shown(side.id), what=what)
                yield read_yaml(scenario.path).at("sides", side.id, "objectives", index).problem(cause, remedy)


class _Survey:
    def __init__(self, state: State) -> None:
        self._state, self._board = state, state.setup.board
        self._walks = cache(partial(Regions, self._board.passable))
        everywhere = self._board.passable | self._board.squares_of(IMPASSABLE)
        self._rooms = Regions(everywhere - self._board.walls)

    def out_of_reach(self, side: str, objective: Objective) -> Iterator[Text]:
        setup = self._state.setup
        match objective:
            case DefeatAll() if not setup.sides[side].scripted:
                yield from self._enemies(side, (it for it in self._state.figures.values() if it.side != side))
            case Defeat(figure):
                yield from self._enemies(side, [self._state.figures[figure]])
            case Hold(zone) if not self._reaches(side, setup.zones[zone]):
                yield msg("the zone “{name}”", name=shown(zone))
            case Steal(item):
                yield from self._items(side, [item])
                if not self._reaches(side, setup.exits):
                    yield msg("any exit")
            case Plunder():
                yield from self._items(side, [name for name, item in setup.items.items() if item.treasure])

    def _enemies(self, side: str, enemies: Iterable[Figure]) -> Iterator[Text]:
        for enemy in enemies:
            if not any(enemy.square in self._rooms.around(square) for square, _ in self._starts(side)):
                yield msg("the figure “{name}”", name=shown(enemy.id))

    def _items(self, side: str, items: Iterable[str]) -> Iterator[Text]:
        for item in items:
            if not all(self._reaches(side, place) for place in self._places_of(item, side)):
                yield msg("the item “{name}”", name=shown(item))

    def _places_of(self, item: str, side: str) -> Iterator[Collection[Square]]:
        """For each place where it may be, the squares from which to take it. Loot may be dealt to any chest."""
        for holder in self._state.fixtures_of(Container):
            if item in holder.contents or (isinstance(holder, Chest) and item in self._state.setup.loot):
                yield within_reach(self._board, holder.square)
        for figure in self._state.figures.values():
            if figure.side != side and item in figure.carrying:
                yield self._walks(figure.size).around(figure.square)

    def _reaches(self, side: str, squares: Collection[Square]) -> bool:
        return any(not self._walks(size).around(square).isdisjoint(squares) for square, size in self._starts(side))

    def _starts(self, side: str) -> list[tuple[Square, int]]:
        """Where its figures may start, each with its size."""
        zone = (self._state.find_part(Deployment) or Deployment({})).zones.get(side, ())
        own = [(figure.square, figure.size) for figure in self._state.figures.values() if figure.side == side]
        smallest = min(size for _, size in own)
        return own + [(square, smallest) for square in zone]
