"""The `infiltration` key of a scenario."""

from game.stealth.heist import Guard, Heist, Intruder, Threshold
from game.storage.scenario.cast import Casting, Role
from game.storage.scenario.schema import InfiltrationEntry, SeatKind, ThresholdEntry
from game.storage.yaml import Node
from game.view.message import msg


def read_heist(casting: Casting, entry: InfiltrationEntry, roles: dict[str, Role]) -> Heist:
    node = casting.root.at("infiltration")
    players = [name for name, side in casting.scenario.sides.items() if side.seat is not SeatKind.SCRIPTED]
    casting.findings.refers(node.at("intruders"), entry.intruders, players, msg("a side of players"))
    intruders, guards = {}, {}
    for name, role in roles.items():
        traits, facing = role.profile.entry.stealth, role.figure.facing
        if role.figure.side == entry.intruders:
            intruders[name] = Intruder(traits)
        else:
            leg = role.turns.index(facing) if len(role.route) == 1 and facing in role.turns else 0
            guards[name] = Guard(traits, role.route, role.turns, leg)
    thresholds = [_threshold(casting, each, node.at("clock", index), guards) for index, each in enumerate(entry.clock)]
    thresholds.sort(key=lambda threshold: threshold.at)
    return Heist(entry.intruders, intruders, guards, tuple(thresholds), entry.fog, entry.random_starts)


def _threshold(casting: Casting, entry: ThresholdEntry, node: Node, guards: dict[str, Guard]) -> Threshold:
    findings, site = casting.findings, casting.site
    if not (entry.patrols or entry.lights or entry.alarm):
        findings.add(node.problem(msg("Nothing happens at this time."), msg("Add “patrols”, “lights” or “alarm”.")))
    for index, patrol in enumerate(entry.patrols):
        findings.refers(node.at("patrols", index), patrol, guards, msg("the id of a guard"))
    torches = tuple(
        site.torch(light)
        for index, light in enumerate(entry.lights)
        if findings.refers(node.at("lights", index), light, site.lights, msg("a light of the map"))
    )
    return Threshold(entry.at, entry.patrols, torches, entry.alarm)
