"""Every combat system, by the id that scenarios use."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from game.systems.system import System

_IDS = ("malhya", "hell_dorado", "nephilim", "muthos", "monster_cards", "none")
"""Each names a folder, whose `record.py` holds the system under the same name in capitals."""


class _Registry(Mapping[str, System[Any, Any]]):
    """A system is imported when it is first looked up: a game needs one, and each takes a tenth of a second."""

    def __getitem__(self, name: str) -> System[Any, Any]:
        if name not in _IDS:
            raise KeyError(name)
        return _imported(name)

    def __contains__(self, name: object) -> bool:
        return name in _IDS

    def __iter__(self) -> Iterator[str]:
        return iter(_IDS)

    def __len__(self) -> int:
        return len(_IDS)


SYSTEMS: Mapping[str, System[Any, Any]] = _Registry()


def import_every_system() -> None:
    """For the codec, which can only read the tags of classes that exist."""
    for name in _IDS:
        _imported(name)


@cache
def _imported(name: str) -> System[Any, Any]:
    system: System[Any, Any] = getattr(import_module(f"{__package__}.{name}.record"), name.upper())
    return system
