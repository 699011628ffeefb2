"""One profile, or one item."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from game.core.setup import Item
from game.core.words import Words
from game.paths import ASSETS
from game.storage.files import read_bytes
from game.storage.problems import FileError
from game.storage.scenario.findings import Findings, file_named
from game.storage.scenario.schema import FORMAT, ItemEntry, ProfileEntry
from game.storage.tiled.images import image_size
from game.storage.tiled.limits import MOST_MEGABYTES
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
        entry = parse(node.only(*common), ProfileEntry)
        _check_icon(node, entry.icon, findings)
        image = _picture(node.at("image"), entry.image) if entry.image else None
        entry = replace(entry, name=entry.name or Words.of(name), image=image)
    with findings.noting():
        sheet = parse(node, system.sheet, other_keys=common)
        return Profile(node, entry, sheet) if entry else None
    return None


def read_item(name: str, node: Node, findings: Findings) -> Item | None:
    with findings.noting():
        item = parse(node, ItemEntry)
        _check_icon(node, item.icon, findings)
        return Item(item.name or Words.of(name), item.icon, item.treasure, item.heals)
    return None


@dataclass(frozen=True, slots=True)
class _Header:
    format: int | None = None


def _picture(node: Node, name: str) -> str:
    path = file_named(node, name, ASSETS)
    image_size(path, read_bytes(path, most_megabytes=MOST_MEGABYTES))
    return str(path)


def _check_icon(node: Node, icon: str, findings: Findings) -> None:
    findings.refers(node.at("icon"), icon, _icons(), msg("one of the bundled icons"))


@cache
def _icons() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "icons").glob("*.svg")))
