"""A scenario as a save holds it, which owes nothing to its YAML file."""

import os
from contextlib import suppress
from pathlib import Path

from game.core.board import Board
from game.core.codec import digest
from game.core.state import State
from game.paths import MAPS, SCENARIOS
from game.storage.problems import FileError
from game.storage.saves.plain_map import plain_map
from game.storage.saves.records import Place, Scenery, StoredScenario
from game.storage.scenario import Override, Scenario
from game.storage.scenario.roster import Roster
from game.storage.tiled import TiledMap, TileLayer, read_map, terrain_of
from game.systems.registry import SYSTEMS

_STANDS_IN_FOR = "stands in for"
"""A property of the plain map, so that a later save still finds the real one if it comes back."""


def stored(scenario: Scenario) -> StoredScenario:
    tiled_map = scenario.tiled_map
    return StoredScenario(
        scenario.id,
        _place(scenario.path, SCENARIOS),
        scenario.title,
        scenario.seats,
        Scenery(_place(tiled_map.path, MAPS), _ground(tiled_map, scenario.start.setup.board)),
        scenario.summary,
        scenario.briefing,
        scenario.minutes,
        scenario.par,
        {override.key: override.value for override in scenario.overrides if isinstance(override.value, str)},
    )


def restored(scenario: StoredScenario, start: State, folder: Path) -> Scenario:
    """`folder` is the save's. The lists were picked before the game began, so the roster has nothing left to offer."""
    return Scenario(
        scenario.id,
        _path(scenario.place, SCENARIOS),
        scenario.title,
        scenario.summary,
        scenario.briefing,
        scenario.minutes,
        scenario.par,
        scenario.seats,
        _map(scenario.scenery, start.setup.board, folder),
        Roster(start, {}, SYSTEMS[start.setup.system], None, {}),
        start,
        tuple(Override(key, value) for key, value in scenario.house_rules.items()),
    )


def stand_in(tiled_map: TiledMap, board: Board) -> TiledMap:
    """Plain tiles, in place of a map whose images cannot be drawn."""
    return plain_map(board, tiled_map.path, {_STANDS_IN_FOR: _ground(tiled_map, board)})


def is_stand_in(tiled_map: TiledMap) -> bool:
    return _STANDS_IN_FOR in tiled_map.properties


def _map(scenery: Scenery, board: Board, folder: Path) -> TiledMap:
    """The map where it was, or beside the save, as long as it shows the same ground."""
    path = _path(scenery.place, MAPS)
    for candidate in filter(os.path.isfile, (path, folder / path.name)):
        with suppress(FileError):
            found = read_map(candidate)
            if (found.width, found.height) == (board.width, board.height) and _ground(found, board) == scenery.ground:
                return found
    return plain_map(board, path, {_STANDS_IN_FOR: scenery.ground})


def _ground(tiled_map: TiledMap, board: Board) -> str:
    if is_stand_in(tiled_map):
        return tiled_map.properties[_STANDS_IN_FOR]
    if terrain_of(tiled_map) == board.rows:
        return ""
    # The scenario gave the layers meanings of its own, so any tile that is added or removed may matter.
    layers = (layer for layer in tiled_map.layers if isinstance(layer, TileLayer))
    return digest(tuple(bytes(map(bool, row)).hex() for layer in layers for row in layer.rows))


def _place(path: Path, bundled: Path) -> Place:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (folds `..` without touching the disk)
    return Place(whole.relative_to(bundled).as_posix(), True) if whole.is_relative_to(bundled) else Place(str(whole))


def _path(place: Place, bundled: Path) -> Path:
    return bundled / place.path if place.bundled else Path(place.path)
