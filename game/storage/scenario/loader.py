"""Reads a scenario in two passes: the shape of its files, then what they say of one another."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.core.fixtures import Chest, Fixture, Pedestal
from game.core.setup import Item, Phase, Setup
from game.core.state import Part, State
from game.core.terrain import Terrain
from game.core.words import Words
from game.paths import MAPS
from game.storage.scenario.cast import Casting
from game.storage.scenario.findings import Findings, file_named
from game.storage.scenario.goals import read_sides
from game.storage.scenario.infiltration import read_heist
from game.storage.scenario.profiles import check_format, keys_of, read_profiles_and_items
from game.storage.scenario.schema import ScenarioFile, SeatKind
from game.storage.scenario.site import Site
from game.storage.tiled import TiledMap, read_map
from game.storage.yaml import Node, parse, read_yaml
from game.systems.registry import SYSTEMS
from game.systems.system import System
from game.view.message import msg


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
    start: State
    """Shared by every game of this scenario: copy it before changing it."""

    @property
    def system(self) -> System[Any, Any]:
        return SYSTEMS[self.start.setup.system]

    @property
    def player_sides(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat is not SeatKind.SCRIPTED]


def load_scenario(path: Path) -> Scenario:
    """Raises `FileError` with every problem that it can find."""
    root = read_yaml(path)
    check_format(root)
    system = system_of(root)
    findings = Findings()
    with findings.noting():
        rules = parse(root.only(*keys_of(system.rules)), system.rules)
        findings.add_flaws(root, system.check_rules(rules))
    with findings.noting():
        scenario = parse(root, ScenarioFile, other_keys=keys_of(system.rules))
        profiles, items = read_profiles_and_items(root, scenario, system, findings)
        tiled_map = read_map(file_named(root.at("map"), scenario.map, MAPS))
    findings.raise_if_any()

    layer_names = {layer: Terrain[kind.upper()] for layer, kind in scenario.terrain.items()}
    casting = Casting(root, scenario, Site(tiled_map, layer_names, findings), profiles, items, findings)
    start = _starting_state(casting, system, rules)
    findings.raise_if_any()
    return Scenario(
        path.stem,
        path,
        scenario.title or Words.of(path.stem),
        scenario.summary,
        scenario.briefing,
        scenario.minutes,
        scenario.par,
        {name: side.seat for name, side in scenario.sides.items()},
        tiled_map,
        start,
    )


def system_of(root: Node) -> System[Any, Any]:
    name = parse(root.only("system"), _Header).system.lower().replace("-", "_").replace(" ", "_")
    findings = Findings()
    findings.refers(root.at("system"), name, SYSTEMS, msg("a rule system that this version plays"))
    findings.raise_if_any()
    return SYSTEMS[name]


@dataclass(frozen=True, slots=True)
class _Header:
    system: str


def _starting_state(casting: Casting, system: System[Any, Any], rules: object) -> State:
    scenario, site = casting.scenario, casting.site
    fixtures = site.fixtures()
    _stock_items(casting, fixtures)
    roles = casting.roles()
    casting.check_places(roles, fixtures)
    sides = read_sides(casting, roles)
    for role in roles.values():
        flaws = system.check_sheet(role.profile.sheet, rules, sides[role.figure.side].scripted)
        casting.findings.add_flaws(role.profile.node, flaws)

    parts: list[Part] = [system.prepare({name: role.profile.sheet for name, role in roles.items()}, rules)]
    if scenario.infiltration:
        parts.append(read_heist(casting, scenario.infiltration, roles))
    setup = Setup(
        system=system.id,
        board=site.board,
        sides=sides,
        looks={name: role.look for name, role in roles.items()},
        round_limit=scenario.round_limit,
        winner_at_limit=scenario.winner_at_limit,
        starts_in=Phase.INFILTRATION if scenario.infiltration else Phase.COMBAT,
        items=casting.items,
        loot=scenario.loot,
        exits=site.exits,
        zones=site.zones,
    )
    return State(setup, {name: role.figure for name, role in roles.items()}, fixtures, tuple(parts))


def _stock_items(casting: Casting, fixtures: dict[str, Fixture]) -> None:
    """An objective of the map holds the item of the same name, which needs no description."""
    for fixture in fixtures.values():
        if isinstance(fixture, Pedestal):
            casting.items.setdefault(fixture.id, Item(Words.of(fixture.id)))
    loot, node = casting.scenario.loot, casting.root.at("loot")
    for index, item in enumerate(loot):
        casting.findings.refers(node.at(index), item, casting.items, msg("an item"))
    if loot and not any(isinstance(fixture, Chest) for fixture in fixtures.values()):
        casting.findings.add(node.problem(msg("The map has no chest for this loot."), msg("Add one first.")))
