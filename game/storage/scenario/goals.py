"""The sides of a scenario, and their objectives."""

from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal, Survive
from game.core.setup import Objective, Side
from game.core.words import Words
from game.storage.scenario.cast import Casting, Role
from game.storage.scenario.schema import GoalKind, ObjectiveEntry, SeatKind
from game.storage.yaml import Node
from game.view.message import msg


def read_sides(casting: Casting, roles: dict[str, Role]) -> dict[str, Side]:
    root, scenario, findings = casting.root, casting.scenario, casting.findings
    sides = {}
    for name, side in scenario.sides.items():
        objectives = tuple(
            _objective(casting, roles, entry, root.at("sides", name, "objectives", index))
            for index, entry in enumerate(side.objectives)
        )
        sides[name] = Side(name, side.name or Words.of(name), side.seat is SeatKind.SCRIPTED, objectives)
    if all(side.scripted for side in sides.values()):
        findings.add(root.at("sides").problem(msg("Every side is scripted."), msg("Give one of them “seat: human”.")))
    if scenario.winner_at_limit is not None:
        findings.refers(root.at("winner_at_limit"), scenario.winner_at_limit, sides, msg("a side"))
    return sides


def _objective(casting: Casting, roles: dict[str, Role], entry: ObjectiveEntry, node: Node) -> Objective:
    findings, target, weight, text = casting.findings, entry.target, entry.weight, entry.text
    if entry.goal in (GoalKind.HOLD, GoalKind.SURVIVE) and entry.rounds is None:
        findings.add(node.problem(msg("This objective has no length."), msg("Add “rounds”, with a number.")))
    match entry.goal:
        case GoalKind.DEFEAT_ALL:
            return DefeatAll(weight=weight, text=text)
        case GoalKind.DEFEAT:
            findings.refers(node.at("target"), target, roles, msg("the id of a figure"))
            return Defeat(target, weight=weight, text=text)
        case GoalKind.STEAL:
            findings.refers(node.at("target"), target, casting.items, msg("an item"))
            if not casting.site.exits:
                findings.add(node.problem(msg("The map has no way out."), msg("Draw an “exit” on its floor.")))
            return Steal(target, weight=weight, text=text)
        case GoalKind.HOLD:
            findings.refers(node.at("target"), target, casting.site.zones, msg("a zone of the map"))
            return Hold(target, entry.rounds or 1, weight=weight, text=text)
        case GoalKind.SURVIVE:
            return Survive(entry.rounds or 1, weight=weight, text=text)
        case GoalKind.PLUNDER:
            return Plunder(weight=weight, text=text)
