"""The second pass over a scenario, which follows its references and makes the state in which a game starts."""

from collections.abc import Iterable
from typing import Any

from game.core.fixtures import Chest, Fixture
from game.core.setup import Phase, Setup
from game.core.state import Part, State
from game.storage.scenario.cast import Casting
from game.storage.scenario.fixtures import read_fixtures
from game.storage.scenario.goals import read_sides
from game.storage.scenario.infiltration import read_heist
from game.systems.system import System
from game.view.message import msg


def starting_state(casting: Casting, system: System[Any, Any], rules: object, *, all_listed: bool) -> State:
    """`all_listed` is false if figures may have been left out of the scenario for being misshapen."""
    scenario, site = casting.scenario, casting.site
    fixtures = read_fixtures(site, casting.catalogue)
    _check_loot(casting, fixtures.values())
    cast = casting.cast(fixtures.values(), all_listed=all_listed)
    sides = read_sides(casting, cast)
    for listing in cast.listings:
        if listing.profile:
            flaws = system.check_sheet(listing.profile.sheet, rules, sides[listing.side].scripted)
            casting.findings.add_flaws(listing.profile.node, flaws)
    heist = read_heist(casting, cast, scenario.infiltration) if scenario.infiltration else None
    casting.findings.raise_if_any()

    battle = system.prepare({name: role.profile.sheet for name, role in cast.roles.items()}, rules)
    parts: tuple[Part, ...] = (battle, heist) if heist else (battle,)
    setup = Setup(
        system=system.id,
        board=site.board,
        sides=sides,
        looks={name: role.look for name, role in cast.roles.items()},
        round_limit=scenario.round_limit,
        winner_at_limit=scenario.winner_at_limit,
        starts_in=Phase.INFILTRATION if heist else Phase.COMBAT,
        items={name: item for name, item in casting.catalogue.items.items() if item},
        loot=scenario.loot,
        exits=site.exits,
        zones=site.zones,
    )
    return State(setup, {name: role.figure for name, role in cast.roles.items()}, fixtures, parts)


def _check_loot(casting: Casting, fixtures: Iterable[Fixture]) -> None:
    loot, node = casting.scenario.loot, casting.root.at("loot")
    casting.catalogue.check_items(node, loot, casting.findings)
    if loot and not any(isinstance(fixture, Chest) for fixture in fixtures):
        casting.findings.add(node.problem(msg("The map has no chest for this loot."), msg("Add one first.")))
