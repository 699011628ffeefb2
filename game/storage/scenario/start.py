"""The second pass over a scenario, which follows its references and gathers all that a game starts from."""

from collections.abc import Iterable
from typing import Any

from game.core.fixtures import Chest, Door, Fixture
from game.core.setup import Phase, Setup, Side
from game.core.state import State, amend
from game.storage.scenario.cast import Casting
from game.storage.scenario.deployment import read_deployment
from game.storage.scenario.fixtures import read_fixtures
from game.storage.scenario.goals import read_sides
from game.storage.scenario.infiltration import read_heist
from game.storage.scenario.muster import read_musters
from game.storage.scenario.profiles import Profile
from game.storage.scenario.roster import Roster
from game.storage.yaml import shown
from game.systems.system import System
from game.view.message import msg


def read_roster(casting: Casting, system: System[Any, Any], rules: object, *, all_listed: bool) -> Roster:
    """`all_listed` is false if figures may have been left out of the scenario for being misshapen."""
    scenario, site = casting.scenario, casting.site
    fixtures = read_fixtures(site, casting.catalogue)
    _set_doors(casting, fixtures)
    _check_loot(casting, fixtures.values())
    cast = casting.cast(fixtures.values(), all_listed=all_listed)
    sides = read_sides(casting, cast)
    musters = read_musters(casting, cast)
    for side in sides.values():
        profiles = [profile for listing in cast.listings if listing.side == side.id for profile in listing.profiles]
        profiles += musters[side.id].profiles.values() if side.id in musters else ()
        _check_sheets(casting, side, profiles, system, rules)
    heist = read_heist(casting, cast, scenario.infiltration) if scenario.infiltration else None
    if scenario.start == "infiltration" and heist is None:
        cause, remedy = (
            msg("This scenario has no infiltration."),
            msg("Add the key “infiltration”, or start in combat."),
        )
        casting.findings.add(casting.root.at("start").problem(cause, remedy))
    deployment = read_deployment(casting, cast)
    casting.findings.raise_if_any()

    setup = Setup(
        system=system.id,
        board=site.board,
        sides=sides,
        looks={},
        round_limit=scenario.round_limit,
        winner_at_limit=scenario.winner_at_limit,
        starts_in=Phase.INFILTRATION if scenario.sneaks else Phase.COMBAT,
        items={name: item for name, item in casting.catalogue.items.items() if item},
        loot=scenario.loot,
        exits=site.exits,
        zones=site.zones,
        difficulty=casting.difficulty,
    )
    bare = State(setup, {}, fixtures, tuple(part for part in (heist if scenario.sneaks else None, deployment) if part))
    return Roster(bare, cast.roles, system, rules, musters)


def _check_sheets(
    casting: Casting, side: Side, profiles: list[Profile], system: System[Any, Any], rules: object
) -> None:
    """If no sheet of a side suits a player, the mistake may well be in its seat."""
    flaws = [list(system.check_sheet(profile.sheet, rules, side.scripted)) for profile in profiles]
    may_be_scripted = all(flaws) and not any(list(system.check_sheet(it.sheet, rules, True)) for it in profiles)
    hint = msg("Give the side “{side}” the key “seat: scripted”.", side=shown(side.id))
    for profile, found in zip(profiles, flaws, strict=True):
        for flaw in found:
            remedy = (
                msg("{remedy} Or else: {other}", remedy=flaw.remedy, other=hint) if may_be_scripted else flaw.remedy
            )
            casting.findings.add(profile.node.at(*flaw.route).problem(flaw.cause, remedy))


def _set_doors(casting: Casting, fixtures: dict[str, Fixture]) -> None:
    doors = [name for name, fixture in fixtures.items() if isinstance(fixture, Door)]
    for name, way in casting.scenario.doors.items():
        if casting.findings.refers(casting.root.at("doors", name), name, doors, msg("a door of the map")):
            amend(fixtures, name, open=way == "open", locked=False)


def _check_loot(casting: Casting, fixtures: Iterable[Fixture]) -> None:
    loot, node = casting.scenario.loot, casting.root.at("loot")
    casting.catalogue.check_items(node, loot, casting.findings)
    if loot and not any(isinstance(fixture, Chest) for fixture in fixtures):
        casting.findings.add(node.problem(msg("The map has no chest for this loot."), msg("Add one first.")))
