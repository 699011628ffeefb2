"""A map with nobody on it, as a scenario for the free table."""

from pathlib import Path
from typing import Any

from game.core.objectives import DefeatAll
from game.core.setup import Setup, Side
from game.core.state import State
from game.core.words import Words
from game.paths import MAPS, user_folder
from game.storage.free_table.moulds import library, moulds_of
from game.storage.scenario import Scenario, load_scenario
from game.storage.scenario.findings import Findings
from game.storage.scenario.fixtures import read_fixtures
from game.storage.scenario.roster import Roster
from game.storage.scenario.schema import SeatKind
from game.storage.scenario.site import Site
from game.storage.starter import starter_of
from game.storage.tiled import read_map
from game.systems.system import System
from game.view.vocabulary import spaced

_ROUND_LIMIT = 30
_NAMES = {"blue": Words((("en", "Blue"), ("fr", "Bleus"))), "red": Words((("en", "Red"), ("fr", "Rouges")))}


def map_paths() -> list[Path]:
    """The bundled maps, then those in the user's folders of maps and of scenarios."""
    folders = MAPS, user_folder() / "maps", user_folder() / "scenarios"
    return [path for folder in folders for path in sorted(folder.glob("[!.]*.tm[xj]"))]


def title_of(path: Path) -> Words:
    return Words.of(spaced(path.stem.replace("-", " ")))


def bare_scenario(path: Path, system: System[Any, Any]) -> Scenario:
    """It has two sides. The second is scripted if the system has profiles that no player could lead.

    Raises `FileError`.
    """
    findings, rules = Findings(), _usual_rules(system)
    site = Site(read_map(path), {}, findings)
    keys = (key for thing in site.fixtures.values() if (key := thing.properties.get("key", "").strip()))
    catalogue = library(system).with_items((*site.prizes, *keys))
    fixtures = read_fixtures(site, catalogue)
    findings.raise_if_any()

    scripted = any(any(system.check_sheet(it.sheet, rules, False)) for it in moulds_of(catalogue).values())
    sides = {key: Side(key, name, scripted and key == "red", (DefeatAll(),)) for key, name in _NAMES.items()}
    items = {name: item for name, item in catalogue.items.items() if item}
    setup = Setup(system.id, site.board, sides, {}, _ROUND_LIMIT, items=items, exits=site.exits, zones=site.zones)
    roster = Roster(State(setup, {}, fixtures), {}, system, rules, {})
    seats = {key: SeatKind.SCRIPTED if side.scripted else SeatKind.HUMAN for key, side in sides.items()}
    return Scenario(
        path.stem,
        path,
        title_of(path),
        Words(),
        Words(),
        None,
        None,
        seats,
        site.tiled_map,
        roster,
        roster.starting_state(),
    )


def _usual_rules(system: System[Any, Any]) -> object:
    """A game with no rules has nothing in its box but what a scenario puts there, so it borrows its starter's."""
    return system.rules() if system.has_rules else load_scenario(starter_of(system.id)).roster.rules
