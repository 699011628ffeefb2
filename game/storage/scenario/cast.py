"""The figures of a scenario, placed on its map."""

from collections import Counter
from dataclasses import dataclass

from game.core.figures import Figure, Status
from game.core.fixtures import Door, Fixture
from game.core.geometry import Facing, Square
from game.core.setup import Item, Look
from game.core.words import Words
from game.storage.scenario.findings import Findings
from game.storage.scenario.profiles import Profile
from game.storage.scenario.schema import MOST_FIGURES, FigureEntry, ScenarioFile
from game.storage.scenario.site import Site
from game.storage.yaml import Node, shown
from game.view.message import msg


@dataclass(frozen=True, slots=True)
class Role:
    """One figure, with all that the scenario says of it."""

    node: Node
    figure: Figure
    look: Look
    profile: Profile
    route: tuple[Square, ...]
    turns: tuple[Facing, ...]


@dataclass(frozen=True, slots=True)
class Casting:
    root: Node
    scenario: ScenarioFile
    site: Site
    profiles: dict[str, Profile]
    items: dict[str, Item]
    findings: Findings

    def roles(self) -> dict[str, Role]:
        """Figures that share a profile and have no name of their own are numbered."""
        entries = [
            (side, entry, self.root.at("sides", side, "figures", index))
            for side, described in self.scenario.sides.items()
            for index, entry in enumerate(described.figures)
        ]
        if len(entries) > MOST_FIGURES:
            cause = msg("There are more than {most} figures.", most=MOST_FIGURES)
            self.findings.add(self.root.at("sides").problem(cause, msg("Remove some.")))
            return {}
        copies = Counter(entry.profile for _, entry, _ in entries)
        seen: Counter[str] = Counter()
        roles: dict[str, Role] = {}
        for side, entry, node in entries:
            seen[entry.profile] += 1
            if role := self._role(side, entry, node, seen[entry.profile] if copies[entry.profile] > 1 else None):
                if role.figure.id in roles:
                    cause = msg("Two figures have the id “{id}”.", id=shown(role.figure.id))
                    self.findings.add(node.problem(cause, msg("Give one of them another “id”.")))
                roles[role.figure.id] = role
        return roles

    def check_places(self, roles: dict[str, Role], fixtures: dict[str, Fixture]) -> None:
        closed = {door.square for door in fixtures.values() if isinstance(door, Door) and not door.open}
        taken: set[Square] = set()
        for role in roles.values():
            squares = role.figure.footprint.squares
            place = {"x": role.figure.square.x, "y": role.figure.square.y}
            if not self.site.board.passable.issuperset(squares) or not closed.isdisjoint(squares):
                cause = msg("At column {x}, row {y}, this figure is in a wall, a pit or a closed door.", **place)
                self.findings.add(role.node.problem(cause, msg("Move it onto the floor.")))
            elif role.figure.standing and not taken.isdisjoint(squares):
                cause = msg("Another figure already stands at column {x}, row {y}.", **place)
                self.findings.add(role.node.problem(cause, msg("Move one of them.")))
            taken.update(squares if role.figure.standing else ())

    def _role(self, side: str, entry: FigureEntry, node: Node, number: int | None) -> Role | None:
        for index, item in enumerate(entry.carries):
            self.findings.refers(node.at("carries", index), item, self.items, msg("an item"))
        if not self.findings.refers(node.at("profile"), entry.profile, self.profiles, msg("a profile")):
            return None
        profile = self.profiles[entry.profile]
        described = profile.entry
        for index, item in enumerate(described.carries):
            self.findings.refers(profile.node.at("carries", index), item, self.items, msg("an item"))
        route = self._route(entry, node, described.size)
        if not route:
            return None

        spawn = self.site.spawns.get(entry.at) if isinstance(entry.at, str) else None
        turns = self.site.facings(spawn, "turns") if spawn and not entry.facing else ()
        ahead = (Facing.towards(*route[:2]),) if len(route) > 1 else ()
        facing = (
            entry.facing or (*(self.site.facings(spawn, "facing") if spawn else ()), *turns, *ahead, Facing.SOUTH)[0]
        )
        identity = entry.id or (f"{entry.profile}_{number}" if number else entry.profile)
        clock = self.scenario.infiltration.clock if self.scenario.infiltration else ()
        waits = entry.arrives is not None or any(identity in threshold.patrols for threshold in clock)
        figure = Figure(
            identity,
            side,
            route[0],
            described.size,
            facing,
            Status.WAITING if waits else Status.STANDING,
            described.carries + entry.carries,
            entry.arrives,
        )
        name = entry.name or _numbered(described.name, number)
        look = Look(name, described.role, described.icon, described.colour, described.image)
        return Role(node, figure, look, profile, route, turns or (facing,))

    def _route(self, entry: FigureEntry, node: Node, size: int) -> tuple[Square, ...]:
        site = self.site
        if (entry.at is None) == (entry.patrol is None):
            remedy = msg("Give it either “at”, with a spawn or a square, or “patrol”.")
            self.findings.add(node.problem(msg("It is not clear where this figure starts."), remedy))
        elif entry.patrol is not None:
            if self.findings.refers(node.at("patrol"), entry.patrol, site.patrols, msg("a patrol of the map")):
                return site.route(site.patrols[entry.patrol], size)
        elif isinstance(entry.at, Square):
            return (entry.at,)
        elif self.findings.refers(node.at("at"), str(entry.at), site.spawns, msg("a spawn of the map")):
            return (site.spawns[str(entry.at)].square,)
        return ()


def _numbered(name: Words, number: int | None) -> Words:
    return Words(tuple((language, f"{text}\u00a0{number}") for language, text in name.versions)) if number else name
