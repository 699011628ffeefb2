"""The profiles and items of a scenario and of its libraries."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from game.core.setup import Item
from game.core.words import Words
from game.paths import ASSETS, SCENARIOS
from game.storage.problems import FileError
from game.storage.scenario.findings import Findings, file_named
from game.storage.scenario.schema import FORMAT, ItemEntry, LibraryFile, ProfileEntry, ScenarioFile
from game.storage.yaml import Node, parse, read_yaml
from game.systems.system import System
from game.view.message import msg


@dataclass(frozen=True, slots=True)
class Profile:
    node: Node
    entry: ProfileEntry
    sheet: Any


def keys_of(schema: Any) -> list[str]:
    return [field.name for field in fields(schema)]


def check_format(root: Node) -> None:
    """Done before anything else, since a newer file's keys would only give misleading errors."""
    number = parse(root.only("format"), _Header).format
    if number != FORMAT:
        cause = msg(
            "This file is in format {found}, and this version of Tocsin reads format {known}.",
            found=number,
            known=FORMAT,
        )
        remedy = msg("Update Tocsin.") if number > FORMAT else msg("Write “format: {known}”.", known=FORMAT)
        raise FileError(root.at("format").problem(cause, remedy))


def read_profiles_and_items(
    root: Node, scenario: ScenarioFile, system: System[Any, Any], findings: Findings
) -> tuple[dict[str, Profile], dict[str, Item]]:
    """The scenario's own come last, and replace those of the same id."""
    files: list[LibraryFile] = []
    for index, name in enumerate(scenario.libraries):
        with findings.noting():
            library = read_yaml(file_named(root.at("libraries", index), name, SCENARIOS))
            check_format(library)
            files.append(parse(library, LibraryFile))
    profiles, items = {}, {}
    for file in (*files, scenario):
        for name, node in file.profiles.items():
            if profile := read_profile(name, node, system, findings):
                profiles[name] = profile
        for name, node in file.items.items():
            with findings.noting():
                item = parse(node, ItemEntry)
                _check_icon(node, item.icon, findings)
                items[name] = Item(item.name or Words.of(name), item.icon, item.treasure, item.heals)
    return profiles, items


def read_profile(name: str, node: Node, system: System[Any, Any], findings: Findings) -> Profile | None:
    common = keys_of(ProfileEntry)
    entry = None
    with findings.noting():
        entry = parse(node.only(*common), ProfileEntry)
        _check_icon(node, entry.icon, findings)
        image = entry.image and str(file_named(node.at("image"), entry.image, ASSETS))
        entry = replace(entry, name=entry.name or Words.of(name), image=image)
    with findings.noting():
        sheet = parse(node, system.sheet, other_keys=common)
        return Profile(node, entry, sheet) if entry else None
    return None


@dataclass(frozen=True, slots=True)
class _Header:
    format: int


def _check_icon(node: Node, icon: str, findings: Findings) -> None:
    findings.refers(node.at("icon"), icon, _icons(), msg("one of the bundled icons"))


@cache
def _icons() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "icons").glob("*.svg")))
