"""One profile, or one item."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from game.core.setup import Item, Look
from game.core.words import Words
from game.paths import ASSETS
from game.storage.problems import FileError
from game.storage.scenario.artwork import with_artwork, written_path
from game.storage.scenario.findings import Findings
from game.storage.scenario.schema import FORMAT, ItemEntry, ProfileEntry
from game.storage.yaml import Node, parse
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
    if number is not None and number != FORMAT:
        cause = msg(
            "This file is in format {found}, and this version of Tocsin reads format {known}.",
            found=number,
            known=FORMAT,
        )
        remedy = msg("Update Tocsin.") if number > FORMAT else msg("Write “format: {known}”.", known=FORMAT)
        raise FileError(root.at("format").problem(cause, remedy))


def read_profile(name: str, node: Node, system: System[Any, Any], findings: Findings) -> Profile | None:
    common = keys_of(ProfileEntry)
    entry = None
    with findings.noting():
        entry = with_artwork(parse(node.only(*common), ProfileEntry), node, findings)
        entry = replace(entry, name=entry.name or Words.of(name))
    with findings.noting():
        sheet = with_artwork(parse(node, system.sheet, other_keys=common), node, findings)
        return Profile(node, entry, sheet) if entry else None
    return None


def read_item(name: str, node: Node, findings: Findings) -> Item | None:
    with findings.noting():
        item = with_artwork(parse(node, ItemEntry), node, findings)
        return Item(item.name or Words.of(name), item.icon, item.treasure, item.heals)
    return None


@dataclass(frozen=True, slots=True)
class _Header:
    format: int | None = None


def look_of(entry: ProfileEntry, name: Words) -> Look:
    return Look(name, entry.role, entry.icon, entry.colour, entry.image)


def entry_of(look: Look) -> ProfileEntry:
    """The look as a file writes it."""
    image = written_path(Path(look.image), ASSETS) if look.image else None
    return ProfileEntry(look.name, look.role, look.icon, look.colour, image)
