"""Reads a scenario in two passes: the shape of its files, then what they say of one another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.core.difficulty import Difficulty
from game.core.state import State
from game.core.words import Words
from game.match.lessons.steps import Lesson
from game.storage.problems import FileError, Problem
from game.storage.scenario.artwork import with_artwork
from game.storage.scenario.cast import Casting, check_entry_count
from game.storage.scenario.catalogue import read_catalogue
from game.storage.scenario.findings import Findings
from game.storage.scenario.lesson import read_lesson
from game.storage.scenario.levels import overrides_for
from game.storage.scenario.overrides import Override, overridden
from game.storage.scenario.profiles import check_format, keys_of
from game.storage.scenario.roster import Roster
from game.storage.scenario.salvage import salvaged
from game.storage.scenario.schema import ScenarioFile, SeatKind
from game.storage.scenario.site import read_site
from game.storage.scenario.start import read_roster
from game.storage.tiled import TiledMap
from game.storage.yaml import Node, parse
from game.systems.registry import SYSTEMS
from game.systems.system import System
from game.view.message import msg

MAP_SUFFIXES = (".tmx", ".tmj", ".xml", ".json")


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    path: Path
    title: Words
    summary: Words
    briefing: Words
    minutes: int | None
    par: int | None
    seats: dict[str, SeatKind]
    tiled_map: TiledMap
    roster: Roster
    start: State
    """Shared by every game of this scenario: copy it before changing it."""
    overrides: tuple[Override, ...] = ()
    """Those that it was loaded with."""
    lesson: Lesson = ()

    @property
    def pupils(self) -> list[str]:
        """The sides that take its lesson."""
        return [side for side, seat in self.seats.items() if seat is SeatKind.HUMAN]

    @property
    def is_solo(self) -> bool:
        return len(self.player_sides) == 1

    @property
    def system(self) -> System[Any, Any]:
        return SYSTEMS[self.start.setup.system]

    @property
    def player_sides(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat is not SeatKind.SCRIPTED]

    def with_list(self, side: str, picks: Sequence[str]) -> "Scenario":
        """The same scenario, in which that side has picked its figures. Raises `ListError`."""
        roster = self.roster.with_list(side, picks)
        return replace(self, roster=roster, start=roster.starting_state())


def load_scenario(
    path: Path, overrides: Sequence[Override] = (), difficulty: Difficulty = Difficulty.NORMAL
) -> Scenario:
    """Raises `FileError` with every problem that it can find."""
    if path.suffix.lower() in MAP_SUFFIXES:
        cause = msg("This is a map, not a scenario.")
        raise FileError(Problem(path, None, cause, msg("Name a YAML file that has this map as its “map”.")))
    findings = Findings()
    with findings.noting():
        root, changes = findings.read(path), list(overrides)
        with findings.noting():
            changes[:0] = overrides_for(root, difficulty)
        root = overridden(root, [it for it in changes if not it.is_for_catalogue], findings)
        scenario = _read(path, root, [it for it in changes if it.is_for_catalogue], difficulty, findings)
    findings.raise_if_any()
    return replace(scenario, overrides=tuple(overrides))


def system_of(root: Node) -> System[Any, Any]:
    name = parse(root.only("system"), _Header).system.lower().replace("-", "_").replace(" ", "_")
    findings = Findings()
    findings.refers(root.at("system"), name, SYSTEMS, msg("a rule system that this version plays"))
    findings.raise_if_any()
    return SYSTEMS[name]


@dataclass(frozen=True, slots=True)
class _Header:
    system: str


def _read(
    path: Path, root: Node, overrides: Sequence[Override], difficulty: Difficulty, findings: Findings
) -> Scenario:
    """Goes as far as it can past the problems that it notes. The result only holds if there are none."""
    check_format(root)
    check_entry_count(root)
    system = system_of(root)
    rule_keys = keys_of(system.rules)
    rules = catalogue = site = scenario = None
    with findings.noting():
        scenario = parse(root, ScenarioFile, other_keys=rule_keys)
    with findings.noting():
        rules = with_artwork(parse(root.only(*rule_keys), system.rules), root, findings)
        findings.add_flaws(root, system.check_rules(rules))
    with findings.noting():
        catalogue = read_catalogue(root, system, overrides, findings)
    with findings.noting():
        site = read_site(root, findings) if root.only("map").content else None
    if rules is None or catalogue is None or site is None:
        raise findings.error

    well_formed = scenario is not None
    if scenario is None:
        root = salvaged(root)
        try:
            scenario = parse(root, ScenarioFile, other_keys=rule_keys)
        except FileError:
            raise findings.error from None
    casting = Casting(root, scenario, site, catalogue.with_items(site.prizes), findings, difficulty)
    roster = read_roster(casting, system, rules, all_listed=well_formed)
    start = roster.starting_state()
    return Scenario(
        path.stem,
        path,
        scenario.title or Words.of(path.stem),
        scenario.summary,
        scenario.briefing,
        scenario.minutes,
        scenario.par,
        {name: side.seat for name, side in scenario.sides.items()},
        site.tiled_map,
        roster,
        start,
        lesson=read_lesson(casting, start, system, rules),
    )
