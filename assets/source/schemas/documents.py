"""One schema for each kind of YAML file, with a branch for each system of the registry."""

from collections.abc import Callable
from typing import Any

from game.paths import SCENARIOS
from game.storage.booth.setup import SetupFile
from game.storage.duel import DuelFile
from game.storage.scenario.schema import ItemEntry, LibraryFile, ProfileEntry, ScenarioFile
from game.systems.registry import SYSTEMS
from game.systems.system import ATTACKER, DEFENDER, System

from .manual import Manual
from .writer import Schema, SchemaWriter

FOLDER = SCENARIOS / "schemas"


def documents() -> dict[str, Schema]:
    """By the name of their file."""
    return {
        "scenario.json": _document("A Tocsin scenario", _scenario, _by_system),
        "library.json": _document("A Tocsin library", _library, _of_any_system),
        "duel.json": _document("A Tocsin duel", _duel, _by_system),
        "booth.json": _booth(),
    }


def _document(
    title: str,
    branch: Callable[[SchemaWriter, System[Any, Any]], Schema],
    choice: Callable[[dict[str, Schema]], Schema],
) -> Schema:
    branches: dict[str, Schema] = {}
    definitions: dict[str, Schema] = {}
    for name, system in SYSTEMS.items():
        writer = SchemaWriter(name, Manual(name).describe)
        branches[name] = branch(writer, system)
        definitions |= writer.definitions
    return _head(title) | choice(branches) | {"definitions": definitions}


def _booth() -> Schema:
    """It belongs to no system."""
    writer = SchemaWriter("booth", Manual("booth").describe)
    return _head("A Tocsin booth") | {"allOf": [writer.record(SetupFile)], "definitions": writer.definitions}


def _head(title: str) -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title}


def _by_system(branches: dict[str, Schema]) -> Schema:
    cases = [
        {"if": {"required": ["system"], "properties": {"system": {"const": name}}}, "then": branch}
        for name, branch in branches.items()
    ]
    return {"type": "object", "required": ["system"], "properties": {"system": {"enum": [*branches]}}, "allOf": cases}


def _of_any_system(branches: dict[str, Schema]) -> Schema:
    return {"anyOf": [*branches.values()]}


def _scenario(writer: SchemaWriter, system: System[Any, Any]) -> Schema:
    return writer.record(ScenarioFile, system.rules, unread=_catalogue(writer, system))


def _library(writer: SchemaWriter, system: System[Any, Any]) -> Schema:
    return writer.record(LibraryFile, unread=_catalogue(writer, system))


def _duel(writer: SchemaWriter, system: System[Any, Any]) -> Schema:
    fighters = dict.fromkeys((ATTACKER, DEFENDER), writer.record(ProfileEntry, system.sheet))
    return writer.record(DuelFile, system.rules, system.duelling.terms, unread=fighters)


def _catalogue(writer: SchemaWriter, system: System[Any, Any]) -> dict[str, Schema]:
    return {"profiles": writer.record(ProfileEntry, system.sheet), "items": writer.record(ItemEntry)}
