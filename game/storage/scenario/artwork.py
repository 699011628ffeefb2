"""The fields of a system's schemas that name something to draw: `Annotated[str, "icon"]` and `"picture"`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.paths import ASSETS
from game.storage.files import read_bytes
from game.storage.scenario.findings import Findings, file_named
from game.storage.tiled.images import image_size
from game.storage.tiled.limits import MOST_MEGABYTES
from game.storage.yaml import Node
from game.storage.yaml.kinds import kind_of
from game.storage.yaml.values import Held, Route
from game.view.message import msg

T = TypeVar("T")

ICON, PICTURE = "icon", "picture"


@cache
def bundled_icons() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "icons").glob("*.svg")))


def with_artwork(value: T, node: Node, findings: Findings) -> T:
    """What was read from the node, with its icons checked and the whole path of each of its pictures."""
    for route, name, marks in list(_texts(_held(value))):
        if ICON in marks and name.lower() in bundled_icons():
            value = value if name.islower() else _held(value).with_value(route, name.lower())
        elif ICON in marks:
            findings.refers(node.at(*route), name, bundled_icons(), msg("one of the bundled icons"))
        elif PICTURE in marks:
            with findings.noting():
                path = file_named(node.at(*route), name, ASSETS)
                image_size(path, read_bytes(path, most_megabytes=MOST_MEGABYTES))
                value = _held(value).with_value(route, str(path))
    return value


def as_written(value: T) -> T:
    """The reverse, for a file that may be read on another machine."""
    for route, name, marks in list(_texts(_held(value))):
        if PICTURE in marks:
            value = _held(value).with_value(route, written_path(Path(name), ASSETS))
    return value


def written_path(path: Path, bundled: Path) -> str:
    """One of the game's own files is found wherever the game is installed."""
    whole = path.resolve()
    return (whole.relative_to(bundled) if whole.is_relative_to(bundled) else whole).as_posix()


def _held(value: object) -> Held:
    return Held(value, kind_of(type(value)))


def _texts(held: Held, route: Route = ()) -> Iterator[tuple[Route, str, tuple[object, ...]]]:
    if isinstance(held.value, str):
        yield route, held.value, held.kind.marks
    elif held.value:
        for step, part in held.parts.items():
            yield from _texts(part, (*route, step))
