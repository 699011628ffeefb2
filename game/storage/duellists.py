"""The profiles from which the calculator's fighters are picked."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.match.variants import ROLES, Duellist
from game.paths import SCENARIOS, bundled_file, user_folder
from game.storage.duel import duellist_of, duels_folder, load_variant
from game.storage.free_table.moulds import library_of
from game.storage.problems import FileError
from game.storage.scenario.findings import Findings
from game.storage.scenario.profiles import read_profile
from game.storage.scenario.schema import CatalogueKeys
from game.storage.shelf import yaml_files
from game.storage.yaml import parse, read_yaml
from game.systems.system import System


def duellists_for(system: System[Any, Any]) -> list[Duellist]:
    """Those of the user's scenarios, libraries and duels that suit the system, then those of its own library."""
    files = [*sorted(yaml_files(user_folder() / "scenarios")), bundled_file(SCENARIOS / library_of(system))]
    found = [*_of_saved_duels(system), *(duellist for path in files for duellist in _of_file(path, system))]
    return list(dict.fromkeys(found))


def _of_file(path: Path, system: System[Any, Any]) -> Iterator[Duellist]:
    """Whatever is wrong is left out: `tocsin check` is there to say why."""
    with suppress(FileError):
        for name, node in parse(read_yaml(path).only("profiles"), CatalogueKeys).profiles.items():
            if profile := read_profile(name, node, system, Findings()):
                yield duellist_of(profile)


def _of_saved_duels(system: System[Any, Any]) -> Iterator[Duellist]:
    for path in sorted(yaml_files(duels_folder())):
        with suppress(FileError):
            if (variant := load_variant(path)).system is system:
                yield from (variant.of(role) for role in ROLES if variant.of(role).look.name)
