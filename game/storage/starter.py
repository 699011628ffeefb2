"""A folder to start from: a small scenario, its map, and all that Tiled and a text editor need to change them."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from game.paths import MAPS, SCENARIOS, bundled_file
from game.storage.files import read_bytes, write_bytes
from game.storage.problems import FileError, Problem
from game.storage.scenario import load_scenario
from game.storage.tiled.limits import MOST_MEGABYTES
from game.view.message import msg

STARTERS = SCENARIOS / "starters"
_PROJECT = MAPS / "tocsin.tiled-project"
_SCHEMA = SCENARIOS / "schemas" / "scenario.json"
_SCHEMA_LINE = b"# yaml-language-server: $schema=schemas/scenario.json\n"
_TEMPLATES_SHEET = MAPS / "tilesets" / "pieces.png"


@dataclass(frozen=True, slots=True)
class Starter:
    scenario: Path
    map: Path
    project: Path


def starter_of(system: str) -> Path:
    return bundled_file(STARTERS / f"{system}.yaml")


def write_starter(folder: Path, system: str) -> Starter:
    """The scenario is named after the folder. Raises `FileError`, before writing anything, rather than overwrite."""
    model = starter_of(system)
    tiled_map = load_scenario(model).tiled_map
    name = Path(os.path.abspath(folder)).name.lstrip(".") or system  # noqa: PTH100 (a link keeps its own name)
    starter = Starter(folder / f"{name}.yaml", folder / tiled_map.path.name, folder / _PROJECT.name)
    sheets = {_TEMPLATES_SHEET, *(MAPS / "tilesets" / tile.picture.path.name for tile in tiled_map.tiles.values())}
    shared = _PROJECT, *(MAPS / "templates").glob("*.tx"), *sheets, *(sheet.with_suffix(".tsx") for sheet in sheets)
    files = {folder / path.relative_to(MAPS): _read(path) for path in shared} | {
        folder / "schemas" / _SCHEMA.name: _read(_SCHEMA),
        starter.project.with_suffix(".tiled-session"): _session(starter),
        starter.map: _read(tiled_map.path),
        starter.scenario: _SCHEMA_LINE + _read(model),
    }
    if taken := sorted(filter(os.path.lexists, files), key=lambda path: path != starter.scenario):
        cause, remedy = msg("This file already exists."), msg("Name a new folder: nothing is ever overwritten.")
        raise FileError(Problem(taken[0], None, cause, remedy))
    for path, content in files.items():
        write_bytes(path, content)
    return starter


def _session(starter: Starter) -> bytes:
    """Has Tiled open the map, with the templates in view. Without it, Tiled 1.8 ignores a project named at launch."""
    session = {
        "project": starter.project.name,
        "openFiles": [starter.map.name],
        "activeFile": starter.map.name,
        "expandedProjectPaths": [".", "templates"],
    }
    return json.dumps(session, indent=4).encode()


def _read(path: Path) -> bytes:
    return read_bytes(path, most_megabytes=MOST_MEGABYTES)
