"""Opens what a set-up names. A broken scenario or save is left out, so that the booth can run on the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core.words import Words
from game.paths import SCENARIOS
from game.storage.booth.setup import SetupFile, read_setup
from game.storage.problems import FileError, Problem
from game.storage.saves import SavedGame, read_save
from game.storage.scenario import Scenario, load_scenario
from game.storage.scenario.findings import file_named
from game.storage.shelf import SUFFIXES, path_of
from game.storage.yaml import Node, shown
from game.view.message import msg


class Position(NamedTuple):
    name: Words
    saved: SavedGame


@dataclass(frozen=True, slots=True)
class Booth:
    setup: SetupFile
    scenarios: tuple[Scenario, ...]
    """At least one."""
    positions: tuple[Position, ...] = ()
    problems: tuple[Problem, ...] = ()
    """Why the others were left out."""


def booth_of(setup: SetupFile) -> Booth:
    """For a set-up with no file, whose scenarios are named as on the command line. Raises `FileError` if none loads."""
    problems: list[Problem] = []
    scenarios = _scenarios(setup, lambda index: path_of(setup.scenarios[index]), problems)
    return Booth(setup, scenarios, problems=tuple(problems))


def load_booth(path: Path) -> Booth:
    """Raises `FileError` if the file itself is wrong, or if no scenario loads."""
    setup, root = read_setup(path)
    problems: list[Problem] = []
    positions = []
    for index, entry in enumerate(setup.positions):
        try:
            save = file_named(root.at("positions", index, "save"), entry.save, path.parent)
            positions.append(Position(entry.name, read_save(save)))
        except FileError as error:
            problems += error.problems
    scenarios = _scenarios(setup, lambda index: _path(root.at("scenarios", index), setup.scenarios[index]), problems)
    return Booth(setup, scenarios, tuple(positions), tuple(problems))


def _scenarios(setup: SetupFile, locate: Callable[[int], Path], problems: list[Problem]) -> tuple[Scenario, ...]:
    """Adds to `problems`."""
    scenarios: dict[Path, Scenario] = {}
    for index in range(len(setup.scenarios)):
        try:
            path = locate(index)
            scenarios[path] = load_scenario(path, difficulty=setup.difficulty)
        except FileError as error:
            problems += error.problems
    if not scenarios:
        raise FileError(*problems)
    return tuple(scenarios.values())


def _path(node: Node, name: str) -> Path:
    """A file beside the set-up comes before a scenario of the shelf that has the same id."""
    if name.lower().endswith(SUFFIXES):
        return file_named(node, name, SCENARIOS)
    try:
        return file_named(node, f"{name}.yaml", SCENARIOS)
    except FileError:
        pass
    try:
        return path_of(name)
    except FileError as error:
        cause = msg("“{name}” is not {what}.", name=shown(name), what=msg("a scenario"))
        raise FileError(node.problem(cause, error.problems[0].remedy)) from None
