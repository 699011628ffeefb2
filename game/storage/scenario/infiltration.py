"""The `infiltration` key of a scenario."""

from collections.abc import Iterable
from dataclasses import replace

from game.stealth.heist import Heist, Intruder, Threshold, new_guard
from game.storage.scenario.cast import Cast, Casting
from game.storage.scenario.roles import Role
from game.storage.scenario.schema import InfiltrationEntry, SeatKind, ThresholdEntry
from game.storage.yaml import Node
from game.view.message import msg


def read_heist(casting: Casting, cast: Cast, entry: InfiltrationEntry) -> Heist:
    """With nobody `enlisted` yet."""
    node = casting.root.at("infiltration")
    if _names_players(casting, entry.intruders, node.at("intruders")) and cast.whole:
        _check_arrivals(casting, cast, entry, node)
    thresholds = [_threshold(casting, cast, each, node.at("clock", index)) for index, each in enumerate(entry.clock)]
    thresholds.sort(key=lambda threshold: threshold.at)
    return Heist(entry.intruders, {}, {}, tuple(thresholds), entry.fog, entry.random_starts)


def enlisted(heist: Heist, roles: Iterable[Role]) -> Heist:
    intruders, guards = {}, {}
    for role in roles:
        figure, traits = role.figure, role.profile.entry.stealth
        if figure.side == heist.side:
            intruders[figure.id] = Intruder(traits)
        else:
            guards[figure.id] = new_guard(traits, role.route, figure.facing, role.turns)
    return replace(heist, intruders=intruders, guards=guards)


def _names_players(casting: Casting, side: str, node: Node) -> bool:
    sides, findings = casting.scenario.sides, casting.findings
    if side in sides and sides[side].seat is SeatKind.SCRIPTED:
        findings.add(node.problem(msg("The intruders cannot be scripted."), msg("Name a side that a player leads.")))
        return False
    return findings.refers(node, side, sides, msg("a side"))


def _check_arrivals(casting: Casting, cast: Cast, entry: InfiltrationEntry, node: Node) -> None:
    if all(listing.entry.arrives for listing in cast.listings if listing.side == entry.intruders):
        cause, remedy = msg("No intruder is there at the start."), msg("Remove “arrives” from one of them.")
        casting.findings.add(node.at("intruders").problem(cause, remedy))
    clock = node.at("clock")
    guards = [listing.id for listing in cast.listings if listing.side != entry.intruders]
    for place, threshold in enumerate(entry.clock):
        for index, patrol in enumerate(threshold.patrols):
            casting.findings.refers(clock.at(place, "patrols", index), patrol, guards, msg("the id of a guard"))
    if {patrol for threshold in entry.clock for patrol in threshold.patrols}.issuperset(guards):
        cause = msg("Every guard waits for the clock, so the intruders would have nobody to face.")
        casting.findings.add(clock.problem(cause, msg("Take one of them out of “patrols”.")))


def _threshold(casting: Casting, cast: Cast, entry: ThresholdEntry, node: Node) -> Threshold:
    findings, site = casting.findings, casting.site
    if not (entry.patrols or entry.lights or entry.alarm):
        findings.add(node.problem(msg("Nothing happens at this time."), msg("Add “patrols”, “lights” or “alarm”.")))
    torches = tuple(
        site.torch(light)
        for index, light in enumerate(entry.lights)
        if findings.refers(node.at("lights", index), light, site.lights, msg("a light of the map"))
    )
    patrols = tuple(it.figure.id for name in entry.patrols if name in cast.roles for it in cast.roles[name].everyone)
    return Threshold(entry.at, patrols, torches, entry.alarm)
