"""The sides of a scenario, and their objectives."""

from dataclasses import dataclass

from game.core.objectives import Defeat, DefeatAll, Hold, Plunder, Steal, Survive
from game.core.setup import Objective, Side
from game.core.words import Words
from game.storage.scenario.cast import Cast, Casting
from game.storage.scenario.schema import GoalKind, ObjectiveEntry, SeatKind
from game.storage.yaml import Node, shown
from game.view.message import Text, msg

_KEYS_NEEDED = {
    GoalKind.DEFEAT: ("target",),
    GoalKind.STEAL: ("target",),
    GoalKind.HOLD: ("target", "rounds"),
    GoalKind.SURVIVE: ("rounds",),
}


def read_sides(casting: Casting, cast: Cast) -> dict[str, Side]:
    root, scenario, findings = casting.root, casting.scenario, casting.findings
    sides = {}
    for name, side in scenario.sides.items():
        for index, entry in enumerate(side.objectives):
            _Aim(casting, cast, name, entry, root.at("sides", name, "objectives", index)).check()
        objectives = tuple(map(_objective, side.objectives))
        sides[name] = Side(name, side.name or Words.of(name), side.seat is SeatKind.SCRIPTED, objectives)
    if all(side.scripted for side in sides.values()):
        findings.add(root.at("sides").problem(msg("Every side is scripted."), msg("Give one of them “seat: human”.")))
    if scenario.winner_at_limit is not None:
        findings.refers(root.at("winner_at_limit"), scenario.winner_at_limit, sides, msg("a side"))
    return sides


def _objective(entry: ObjectiveEntry) -> Objective:
    target, rounds, weight, text = entry.target, entry.rounds or 1, entry.weight, entry.text
    match entry.goal:
        case GoalKind.DEFEAT_ALL:
            return DefeatAll(weight=weight, text=text)
        case GoalKind.DEFEAT:
            return Defeat(target, weight=weight, text=text)
        case GoalKind.STEAL:
            return Steal(target, weight=weight, text=text)
        case GoalKind.HOLD:
            return Hold(target, rounds, weight=weight, text=text)
        case GoalKind.SURVIVE:
            return Survive(rounds, weight=weight, text=text)
        case GoalKind.PLUNDER:
            return Plunder(weight=weight, text=text)


@dataclass(frozen=True, slots=True)
class _Aim:
    """One objective of one side, held against the rest of the scenario."""

    casting: Casting
    cast: Cast
    side: str
    entry: ObjectiveEntry
    node: Node

    def check(self) -> None:
        self._check_keys()
        target, target_node, findings = self.entry.target, self.node.at("target"), self.casting.findings
        match self.entry.goal:
            case GoalKind.DEFEAT if target and self.cast.whole:
                enemies = [listing.id for listing in self.cast.listings if listing.side != self.side]
                findings.refers(target_node, target, enemies, msg("the id of an enemy figure"))
            case GoalKind.STEAL if target:
                self._check_theft(target)
            case GoalKind.HOLD if target:
                findings.refers(target_node, target, self.casting.site.zones, msg("a zone of the map"))
            case GoalKind.PLUNDER if self.cast.whole:
                self._check_treasure()

    def _check_keys(self) -> None:
        goal = self.entry.goal
        for key in ("target", "rounds"):
            needed, given = key in _KEYS_NEEDED.get(goal, ()), bool(getattr(self.entry, key))
            if needed and not given:
                self._report(msg("The goal “{goal}” needs the key “{key}”.", goal=goal.value, key=key), msg("Add it."))
            elif given and not needed:
                cause = msg("The goal “{goal}” has no use for “{key}”.", goal=goal.value, key=key)
                self._report(cause, msg("Remove it, or choose another goal."))

    def _check_theft(self, prize: str) -> None:
        catalogue = self.casting.catalogue
        catalogue.check_items(self.node.at("target"), (prize,), self.casting.findings)
        if self.cast.whole and prize in catalogue.items and prize not in self._items_in_play():
            remedy = msg("Name an “objective” of the map after it, or add it to “loot” or to what a figure “carries”.")
            self._report(msg("“{name}” is nowhere to be found.", name=shown(prize)), remedy)
        if not self.casting.site.exits:
            self._report(msg("The map has no way out."), msg("Draw an “exit” on its floor."))

    def _check_treasure(self) -> None:
        items = [self.casting.catalogue.items.get(name) for name in self._items_in_play()]
        if all(item and not item.treasure for item in items):
            remedy = msg("Add an item with “treasure: true” to “loot”, or to what a figure “carries”.")
            self._report(msg("There is no treasure to plunder."), remedy)

    def _items_in_play(self) -> set[str]:
        return self.cast.belongings.union(self.casting.scenario.loot, self.casting.site.prizes)

    def _report(self, cause: Text, remedy: Text) -> None:
        self.casting.findings.add(self.node.problem(cause, remedy))
