"""The figures of a scenario, placed on its map."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.core.board import Ground
from game.core.difficulty import Difficulty
from game.core.figures import Figure, Status
from game.core.fixtures import Door, Fixture
from game.core.geometry import Facing, Square
from game.core.state import filled_by
from game.storage.problems import FileError
from game.storage.scenario.catalogue import Catalogue
from game.storage.scenario.findings import Findings
from game.storage.scenario.groups import formed, member_id
from game.storage.scenario.profiles import Profile, look_of
from game.storage.scenario.roles import Role, numbered
from game.storage.scenario.schema import MOST_FIGURES, FigureEntry, ScenarioFile
from game.storage.scenario.site import Site
from game.storage.yaml import Node, shown
from game.view.message import msg


@dataclass(frozen=True, slots=True)
class Listing:
    """One figure or one group as the scenario lists it, before it is placed."""

    node: Node
    id: str
    side: str
    entry: FigureEntry
    profile: Profile | None
    number: int | None
    """Its rank among the figures of its profile, if there are several."""
    joined_by: tuple[Profile | None, ...]

    @property
    def profiles(self) -> list[Profile]:
        """That of each of its figures, as far as they could be read."""
        own = [self.profile] * (self.entry.count or self.profile.entry.count) if self.profile else []
        return own + [profile for profile in self.joined_by if profile for _ in range(profile.entry.count)]


@dataclass(frozen=True, slots=True)
class Cast:
    listings: tuple[Listing, ...]
    roles: dict[str, Role]
    """Those that could be placed."""
    whole: bool
    """False if a figure or its profile could not be read, since ids and belongings are then in doubt."""

    @property
    def belongings(self) -> set[str]:
        profiles = [profile.entry.carries for it in self.listings for profile in it.profiles]
        return set[str]().union(*profiles, *(it.entry.carries for it in self.listings))


@dataclass(frozen=True, slots=True)
class Casting:
    root: Node
    scenario: ScenarioFile
    site: Site
    catalogue: Catalogue
    findings: Findings
    difficulty: Difficulty

    def cast(self, fixtures: Iterable[Fixture], *, all_listed: bool) -> Cast:
        listings = tuple(self._listings())
        _check_number(self.root, sum(len(listing.profiles) for listing in listings))
        self._check_ids(listings)
        roles = {listing.id: role for listing in listings if (role := self._role(listing))}
        closed = frozenset(it.square for it in fixtures if isinstance(it, Door) and not it.open)
        self._check_places(roles.values(), closed)
        for listing in listings:
            if listing.id in roles and len(listing.profiles) > 1:
                roles[listing.id] = self._group(listing, roles, Ground(self.site.board, closed))
        return Cast(listings, roles, all_listed and all(it.profile and all(it.joined_by) for it in listings))

    def _listings(self) -> Iterator[Listing]:
        entries = (entry for side in self.scenario.sides.values() for entry in side.figures)
        copies = Counter(entry.profile for entry in entries if self.difficulty.reaches(entry.from_difficulty))
        seen: Counter[str] = Counter()
        for side, described in self.scenario.sides.items():
            self._check_some_always_play(side, described.figures)
            for index, entry in enumerate(described.figures):
                if not self.difficulty.reaches(entry.from_difficulty):
                    continue
                node = self.root.at("sides", side, "figures", index)
                seen[entry.profile] += 1
                number = seen[entry.profile] if copies[entry.profile] > 1 else None
                identity = entry.id or (f"{entry.profile}_{number}" if number else entry.profile)
                profile = self.catalogue.profile(node.at("profile"), entry.profile, self.findings)
                joined_by = tuple(
                    self.catalogue.profile(node.at("joined_by", place), name, self.findings)
                    for place, name in enumerate(entry.joined_by)
                )
                yield Listing(node, identity, side, entry, profile, number, joined_by)

    def _check_some_always_play(self, side: str, entries: Iterable[FigureEntry]) -> None:
        if not any(entry.from_difficulty is Difficulty.EASY for entry in entries):
            cause = msg("On easy, this side would have no figure.")
            remedy = msg("Remove “from_difficulty” from one of them.")
            self.findings.add(self.root.at("sides", side, "figures").problem(cause, remedy))

    def _check_ids(self, listings: Iterable[Listing]) -> None:
        first: dict[str, Listing] = {}
        for listing in listings:
            for identity in (listing.id, *(member_id(listing.id, n) for n in range(2, len(listing.profiles) + 1))):
                if first.setdefault(identity, listing) is not listing:
                    cause = msg("Two figures have the id “{id}”.", id=shown(identity))
                    self.findings.add(listing.node.problem(cause, msg("Give one of them another “id”.")))
                    break

    def _check_places(self, roles: Iterable[Role], closed: frozenset[Square]) -> None:
        board = self.site.board
        taken: set[Square] = set()
        for role in roles:
            squares, place = role.figure.footprint.squares, self.site.as_in_tiled(role.figure.square)
            if role.figure.square not in board:
                cause = msg("Column {x}, row {y} is off the map.", **place)
                self.findings.add(role.node.problem(cause, msg("Move it onto the floor.")))
            elif not board.passable.issuperset(squares) or not closed.isdisjoint(squares):
                cause = msg("At column {x}, row {y}, this figure is in a wall, a pit or a closed door.", **place)
                self.findings.add(role.node.problem(cause, msg("Move it onto the floor.")))
            elif role.figure.standing and not taken.isdisjoint(squares):
                cause = msg("Another figure already stands at column {x}, row {y}.", **place)
                self.findings.add(role.node.problem(cause, msg("Move one of them.")))
            elif role.figure.standing:
                taken.update(squares)

    def _group(self, listing: Listing, roles: dict[str, Role], ground: Ground) -> Role:
        """A group that is there from the start keeps clear of the others, and inside its side's zone."""
        role, free = roles[listing.id], ground.board.passable - ground.closed
        for profile in filter(None, listing.joined_by):
            self.catalogue.check_items(profile.node.at("carries"), profile.entry.carries, self.findings)
        if role.figure.standing:
            free &= self.site.zones.get(self.scenario.sides[listing.side].deploy or "", free)
            free -= filled_by([it.figure for other in roles.values() for it in other.everyone if it.figure.standing])
        others = tuple(map(self.site.square_at, listing.entry.others_at))
        if group := formed(role, listing.profiles, ground, free, others):
            return group
        cause = msg("There is no room here for the whole group.")
        self.findings.add(listing.node.problem(cause, msg("Move it to more open ground, or make it smaller.")))
        return role

    def _role(self, listing: Listing) -> Role | None:
        entry, profile = listing.entry, listing.profile
        self.catalogue.check_items(listing.node.at("carries"), entry.carries, self.findings)
        route = self.route(entry, listing.node, profile.entry.size if profile else 1)
        facing, turns = self.facings(entry, route)
        if profile is None:
            return None
        described = profile.entry
        self.catalogue.check_items(profile.node.at("carries"), described.carries, self.findings)
        if not route:
            return None
        clock = self.scenario.infiltration.clock if self.scenario.infiltration else ()
        waits = entry.arrives is not None or any(listing.id in threshold.patrols for threshold in clock)
        status, carried = Status.WAITING if waits else Status.STANDING, described.carries + entry.carries
        figure = Figure(listing.id, listing.side, route[0], described.size, facing, status, carried, entry.arrives)
        name = entry.name or numbered(described.name, listing.number)
        look = look_of(described, name)
        return Role(listing.node, figure, look, profile, route, turns)

    def route(self, entry: FigureEntry, node: Node, size: int) -> tuple[Square, ...]:
        site = self.site
        if (entry.at is None) == (entry.patrol is None):
            remedy = msg("Give it either “at”, with a spawn or a square, or “patrol”.")
            self.findings.add(node.problem(msg("It is not clear where this figure starts."), remedy))
        elif entry.patrol is not None:
            if self.findings.refers(node.at("patrol"), entry.patrol, site.patrols, msg("a patrol of the map")):
                return site.route(site.patrols[entry.patrol], size)
        elif isinstance(entry.at, Square):
            return (site.square_at(entry.at),)
        elif self.findings.refers(node.at("at"), str(entry.at), site.spawns, msg("a spawn of the map")):
            return (site.spawns[str(entry.at)].square,)
        return ()

    def facings(self, entry: FigureEntry, route: tuple[Square, ...]) -> tuple[Facing, tuple[Facing, ...]]:
        """How the figure starts, and the ways in which it turns as a sentry."""
        if entry.facing:
            return entry.facing, (entry.facing,)
        spawn = self.site.spawns.get(entry.at) if isinstance(entry.at, str) else None
        given, turns = (self.site.facings(spawn, key) if spawn else () for key in ("facing", "turns"))
        ahead = (Facing.towards(*route[:2]),) if len(route) > 1 else ()
        facing = (*given, *turns, *ahead, Facing.SOUTH)[0]
        return facing, turns or (facing,)


def check_entry_count(root: Node) -> None:
    """Done before the entries are read, which would take long if there were thousands."""
    sides = root.only("sides").at("sides").content
    lists = (side.at("figures").content for side in sides.values()) if isinstance(sides, dict) else ()
    _check_number(root, sum(len(entries) if isinstance(entries, tuple) else 1 for entries in lists))


def _check_number(root: Node, figures: int) -> None:
    if figures > MOST_FIGURES:
        cause = msg("There are more than {most} figures.", most=MOST_FIGURES)
        raise FileError(root.at("sides").problem(cause, msg("Remove some.")))
