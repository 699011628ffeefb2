"""A library read by itself, with no scenario to name its system."""

from pathlib import Path
from typing import Any

from game.storage.problems import FileError, Problem
from game.storage.scenario.findings import Findings
from game.storage.scenario.profiles import check_format, read_item, read_profile
from game.storage.scenario.schema import CatalogueKeys, LibraryFile
from game.storage.yaml import Node, parse
from game.systems.registry import SYSTEMS
from game.systems.system import System


def load_library(path: Path) -> LibraryFile:
    """Its profiles are held to the system that they suit best. Raises `FileError` with every problem."""
    findings = Findings()
    with findings.noting():
        root = findings.read(path)
        check_format(root)
        with findings.noting():
            library = parse(root, LibraryFile)
        entries = parse(root.only("profiles", "items"), CatalogueKeys)
        for name, node in entries.items.items():
            read_item(name, node, findings)
        for problem in min((_misfits(entries.profiles, system) for system in SYSTEMS.values()), key=len):
            findings.add(problem)
    findings.raise_if_any()
    return library


def _misfits(profiles: dict[str, Node], system: System[Any, Any]) -> tuple[Problem, ...]:
    findings = Findings()
    try:
        for name, node in profiles.items():
            read_profile(name, node, system, findings)
        findings.raise_if_any()
    except FileError as error:
        return error.problems
    return ()
