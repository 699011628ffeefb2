"""What is wrong with a map's objects, whichever scenario uses them."""

from game.storage.inspection.regions import Regions, within_reach
from game.storage.problems import FileError, Problem
from game.storage.scenario.catalogue import Catalogue
from game.storage.scenario.findings import Findings
from game.storage.scenario.fixtures import read_fixtures
from game.storage.scenario.site import Site
from game.storage.tiled import TiledMap
from game.storage.yaml import shown
from game.view.message import msg


def misplaced_objects(tiled_map: TiledMap) -> tuple[Problem, ...]:
    findings = Findings()
    try:
        site = Site(tiled_map, {}, findings)
        read_fixtures(site, Catalogue({}, {}, whole=False))
        _check_spawns(site)
        for patrol in site.patrols.values():
            site.route(patrol, size=1)
        for light in site.lights:
            site.torch(light)
        _check_ways(site)
        findings.raise_if_any()
    except FileError as error:
        return error.problems
    return ()


def _check_spawns(site: Site) -> None:
    for name, spawn in site.spawns.items():
        site.facings(spawn, "facing")
        site.facings(spawn, "turns")
        if spawn.square not in site.board.passable:
            place = site.as_in_tiled(spawn.square)
            cause = msg(
                "The spawn “{name}”, at column {x}, row {y}, is in a wall or a pit, or off the map.",
                name=shown(name),
                **place,
            )
            site.report(spawn, cause, msg("Move it onto the floor."))


def _check_ways(site: Site) -> None:
    regions = Regions(site.board.passable)
    starts = site.board.passable.intersection(spawn.square for spawn in site.spawns.values())
    for thing in site.tiled_map.objects if starts else ():
        if thing.kind in ("objective", "exit") and thing.square in site.board:
            goal = thing.squares if thing.kind == "exit" else within_reach(site.board, thing.square)
            if all(regions.around(start).isdisjoint(goal) for start in starts):
                cause = msg("“{name}” cannot be reached from any spawn.", name=shown(thing.name or thing.kind))
                site.report(thing, cause, msg("Open a way through the walls and pits, or move it."))
