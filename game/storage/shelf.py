"""The scenarios on this machine: the bundled ones, then the user's own."""

import os
from pathlib import Path

from game.paths import SCENARIOS, user_folder
from game.storage.problems import FileError, Problem
from game.storage.scenario import Scenario, load_scenario
from game.storage.yaml import suggestion
from game.view.message import msg

FEATURED = "reliquary"
SUFFIXES = (".yaml", ".yml")


def scenario_paths() -> list[Path]:
    bundled = sorted(SCENARIOS.glob("*.yaml"), key=lambda path: (path.stem != FEATURED, path.stem))
    return bundled + sorted(path for path in (user_folder() / "scenarios").glob("*") if path.suffix.lower() in SUFFIXES)


def load_shelf() -> tuple[list[Scenario], list[Problem]]:
    """One broken file does not hide the others."""
    scenarios: list[Scenario] = []
    problems: list[Problem] = []
    for path in scenario_paths():
        try:
            scenarios.append(load_scenario(path))
        except FileError as error:
            problems += error.problems
    return scenarios, problems


def find_scenario(name: str) -> Scenario:
    """`name` is an id from the shelf, or a path."""
    shelf = {path.stem: path for path in reversed(scenario_paths())}
    path = shelf.get(name, Path(name))
    if name not in shelf and len(path.parts) == 1 and not path.suffix and not os.path.exists(path):  # noqa: PTH110 (never raises)
        raise FileError(Problem(path, None, msg("There is no scenario of this name."), suggestion(name, sorted(shelf))))
    return load_scenario(path)
