"""The profiles and items of a scenario and of its libraries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.core.setup import Item
from game.core.words import Words
from game.paths import SCENARIOS, bundled
from game.storage.scenario.findings import Findings, file_named
from game.storage.scenario.overrides import Override, overridden
from game.storage.scenario.profiles import Profile, check_format, keys_of, read_item, read_profile
from game.storage.scenario.schema import CatalogueKeys, LibraryFile
from game.storage.yaml import Node, parse, shown
from game.systems.system import System
from game.view.message import msg


@dataclass(frozen=True, slots=True)
class Catalogue:
    """An entry that is wrong is `None`: its name is still known, so that nothing is blamed for using it."""

    profiles: dict[str, Profile | None]
    items: dict[str, Item | None]
    whole: bool
    """False if a library could not be read, since any name might then have been in it."""

    def with_items(self, names: Iterable[str]) -> "Catalogue":
        """Add those that have no description, as plain items."""
        plain = {name: Item(Words.of(name)) for name in names if name not in self.items}
        return replace(self, items=self.items | plain)

    def profile(self, node: Node, name: str, findings: Findings) -> Profile | None:
        if self.whole and self.profiles:
            findings.refers(node, name, self.profiles, msg("a profile"))
        elif self.whole:
            remedy = msg("Describe it under “profiles”, or name its file in “libraries”.")
            findings.add(node.problem(msg("“{name}” is not {what}.", name=shown(name), what=msg("a profile")), remedy))
        return self.profiles.get(name)

    def check_items(self, node: Node, names: Sequence[str], findings: Findings) -> None:
        for index, name in enumerate(names if self.whole else ()):
            findings.refers(node.at(index), name, self.items, msg("an item"))


def read_catalogue(
    root: Node, system: System[Any, Any], overrides: Sequence[Override], findings: Findings
) -> Catalogue:
    """The scenario's own entries come last, and replace those of the same id. Then come the overrides."""
    own = parse(root.only(*keys_of(CatalogueKeys)), CatalogueKeys)
    libraries: list[LibraryFile] = []
    for index, name in enumerate(own.libraries):
        with findings.noting():
            library = findings.read(file_named(root.at("libraries", index), name, *bundled(SCENARIOS)))
            check_format(library)
            libraries.append(parse(library, LibraryFile))
    whole = len(libraries) == len(own.libraries)

    profiles = {name: node for library in libraries for name, node in library.profiles.items()} | own.profiles
    items = {name: node for library in libraries for name, node in library.items.items()} | own.items
    shelves = {key: Node(root.path, root.line, key, nodes) for key, nodes in (("profiles", profiles), ("items", items))}
    merged = parse(overridden(replace(root, content=shelves), overrides if whole else (), findings), CatalogueKeys)
    return Catalogue(
        {name: read_profile(name, node, system, findings) for name, node in merged.profiles.items()},
        {name: read_item(name, node, findings) for name, node in merged.items.items()},
        whole,
    )
