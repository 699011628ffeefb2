"""The lists of figures that people keep, one for each side of each scenario."""

from collections.abc import Sequence

from pydantic import Field

from game.storage.kept import Document, Entry, KeptFile
from game.storage.problems import Problem
from game.storage.records import kept_name
from game.storage.scenario import Scenario


class KeptList(Entry):
    picks: list[str] = Field(default_factory=list)
    """The id of a profile for each figure."""


class Lists(Document):
    scenarios: dict[str, dict[str, KeptList]] = Field(default_factory=dict)


_FILE = KeptFile("lists.json", Lists)


def kept_list(scenario: Scenario, side: str) -> tuple[str, ...] | None:
    """As it was kept: the scenario may have changed since."""
    kept = _FILE.read().scenarios.get(kept_name(scenario), {}).get(side)
    return tuple(kept.picks) if kept else None


def keep_list(scenario: Scenario, side: str, picks: Sequence[str]) -> Problem | None:
    def write(lists: Lists) -> None:
        lists.scenarios.setdefault(kept_name(scenario), {}).setdefault(side, KeptList()).picks = list(picks)

    return _FILE.amend(write)
