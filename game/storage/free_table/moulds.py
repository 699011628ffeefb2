"""The profiles from which the free table makes figures."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.setup import Item
from game.match.free_table.casting import Mould
from game.paths import SCENARIOS
from game.storage.problems import FileError
from game.storage.scenario import MAP_SUFFIXES, Scenario
from game.storage.scenario.catalogue import Catalogue, read_catalogue
from game.storage.scenario.findings import Findings
from game.storage.scenario.profiles import Profile, look_of
from game.storage.yaml import Node, read_yaml
from game.systems.system import System


def library_of(system: System[Any, Any]) -> str:
    """The bundled one, as a scenario names it."""
    return f"library/{system.id.replace('_', '-')}.yaml"


def library(system: System[Any, Any]) -> Catalogue:
    name = library_of(system)
    stand_in = SCENARIOS / Path(name).name
    root = Node(stand_in, 1, "", {"libraries": Node(stand_in, 1, "libraries", name)})
    return read_catalogue(root, system, (), Findings())


def own_file(scenario: Scenario) -> Node | None:
    """A bare map has none, and that of a saved game may be gone."""
    with suppress(FileError):
        return None if Path(scenario.path).suffix.lower() in MAP_SUFFIXES else read_yaml(scenario.path)
    return None


def moulds_for(scenario: Scenario) -> dict[str, Mould]:
    """Those of the scenario's file as it now stands, or failing that those of the system's library."""
    with suppress(FileError):
        if (root := own_file(scenario)) and (own := moulds_of(read_catalogue(root, scenario.system, (), Findings()))):
            return own
    return moulds_of(library(scenario.system))


def moulds_of(catalogue: Catalogue) -> dict[str, Mould]:
    items = {name: item for name, item in catalogue.items.items() if item}
    return {key: _mould(key, profile, items) for key, profile in catalogue.profiles.items() if profile}


def _mould(key: str, profile: Profile, items: dict[str, Item]) -> Mould:
    entry = profile.entry
    look = look_of(entry, entry.name)
    carried = tuple((name, items[name]) for name in entry.carries if name in items)
    return Mould(key, look, profile.sheet, entry.size, entry.count, entry.each, carried, entry.stealth)
