"""Which hero an enemy goes for, and by what way (MA-7, MA-15)."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.board import Ground
from game.core.distances import DistancesFrom, DistancesTo, distances_from, distances_to
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.paths import Walker, stops
from game.core.sight import contact_corners
from game.core.state import State, filled_by
from game.systems.malhya.attack import out_of_reach, posts
from game.systems.malhya.battle import Battle
from game.systems.malhya.sheet import Reach, Sheet, Weapon


class Pursuit(NamedTuple):
    """What the enemy does in this activation if it goes for `target`."""

    target: str
    attacks: bool
    distance: float


class Hunt:
    """Answers for any enemy, for as long as nothing moves. Those of one side and size share their searches."""

    def __init__(self, state: State) -> None:
        self._state, self._fighters = state, state.part(Battle).fighters
        self._packs: dict[tuple[str, int], _Pack] = {}

    def pursuits(self, enemy: Figure) -> list[Pursuit]:
        """One for each of the nearest heroes that it has a way to attack. With no such hero, it still closes in."""
        pack, sheet, far = self._pack_of(enemy), self._fighters[enemy.id].sheet, self.distances(enemy)
        for distance in sorted(set(far.values())):
            heroes = [hero for hero in pack.heroes if far[hero.id] == distance]
            if chases := [chase for hero in heroes if (chase := pack.pursuit(enemy, sheet, hero, distance))]:
                return chases
        least = min(far.values(), default=math.inf)
        return [Pursuit(hero, False, least) for hero, distance in far.items() if distance == least < math.inf]

    def distances(self, enemy: Figure) -> dict[str, float]:
        """The walk to contact with each hero, which is infinite where there is no way."""
        return {hero: ways.cost(enemy.square) for hero, ways in self._pack_of(enemy).ways.items()}

    def path(self, enemy: Figure, pursuit: Pursuit) -> tuple[Square, ...]:
        """As far as its move takes it towards its post, or with none towards the nearest square in contact."""
        pack, sheet = self._pack_of(enemy), self._fighters[enemy.id].sheet
        hero = self._state.figures[pursuit.target]
        goal = pack.post(enemy, sheet.weapon, hero) or pack.nearest_contact(enemy, hero)
        found = pack.ways_of(enemy).walks_to(goal)
        within_move = (square for square in found.path_to(goal) if found.costs[square] <= sheet.move)
        ends = stops(within_move, enemy.size, pack.allies_of(enemy))
        return found.path_to(ends[-1]) if ends else ()

    def _pack_of(self, enemy: Figure) -> "_Pack":
        kind = enemy.side, enemy.size
        if kind not in self._packs:
            self._packs[kind] = _Pack(self._state, enemy)
        return self._packs[kind]


class _Pack:
    """The enemies that walk alike. A post is a free square from which one of them could attack a hero."""

    def __init__(self, state: State, member: Figure) -> None:
        self._ground, self._doors_open = state.ground, Ground(state.setup.board)
        self._size, self._filled = member.size, filled_by(state.standing(member.side))
        self.heroes = state.enemies_of(member)
        self._walker = Walker(member.size, blocked=filled_by(self.heroes), door_cost=1)
        self.ways = {hero.id: self._ways_to(self._contacts(hero)) for hero in self.heroes}
        self._ways_to_posts: dict[tuple[str, Reach, int], tuple[DistancesTo, DistancesTo]] = {}

    def pursuit(self, enemy: Figure, sheet: Sheet, hero: Figure, distance: float) -> Pursuit | None:
        """If it has a way to a post, however long."""
        weapon = sheet.weapon
        span = max(enemy.footprint.gap(hero.footprint)) - max(1, weapon.range)
        if span <= sheet.move and self.post(enemy, weapon, hero, sheet.move):
            return Pursuit(hero.id, True, distance)
        surely, perhaps = self._to_posts(weapon, hero)
        if surely.reaches(enemy.square) or (perhaps.reaches(enemy.square) and self.post(enemy, weapon, hero)):
            return Pursuit(hero.id, False, distance)
        return None

    def post(self, enemy: Figure, weapon: Weapon, hero: Figure, budget: float = math.inf) -> Square | None:
        """The first that it can walk to, given the doors that it opens on the way."""
        free = stops(self._in_sight(weapon, hero), self._size, self.allies_of(enemy))
        for square in self._cheapest_first(enemy, free, budget):
            refusal = out_of_reach(self._ground, weapon, enemy.at(square), hero, self.heroes)
            # The way there needs finding only if doors make a difference.
            if refusal != out_of_reach(self._doors_open, weapon, enemy.at(square), hero, self.heroes):
                refusal = out_of_reach(self._opened(enemy, square), weapon, enemy.at(square), hero, self.heroes)
            if not refusal:
                return square
        return None

    def nearest_contact(self, enemy: Figure, hero: Figure) -> Square:
        """Free or not. There must be a way to one."""
        return next(self._cheapest_first(enemy, self._contacts(hero)))

    def ways_of(self, enemy: Figure) -> DistancesFrom:
        return distances_from(self._ground, (enemy.square,), self._walker)

    def allies_of(self, enemy: Figure) -> frozenset[Square]:
        return self._filled.difference(enemy.footprint.squares)

    def _contacts(self, hero: Figure) -> tuple[Square, ...]:
        return contact_corners(self._ground, self._size, hero.footprint)

    def _ways_to(self, squares: Iterable[Square]) -> DistancesTo:
        return distances_to(self._ground, frozenset(squares), self._walker)

    def _to_posts(self, weapon: Weapon, hero: Figure) -> tuple[DistancesTo, DistancesTo]:
        """To those that no door can spoil, and to all that could be one: two searches settle most of a crowd."""
        kind = hero.id, weapon.kind, weapon.range
        if kind not in self._ways_to_posts:
            now, later = (posts(it, weapon, self._size, hero, self.heroes) for it in (self._ground, self._doors_open))
            sure = stops(now & later, self._size, self._filled)
            self._ways_to_posts[kind] = self._ways_to(sure), self._ways_to(self._in_sight(weapon, hero))
        return self._ways_to_posts[kind]

    def _in_sight(self, weapon: Weapon, hero: Figure) -> frozenset[Square]:
        """Every post is one of these."""
        return posts(self._doors_open, weapon, self._size, hero, [])

    def _cheapest_first(self, enemy: Figure, corners: Iterable[Square], budget: float = math.inf) -> Iterator[Square]:
        """Of two as cheap, the nearer as the crow flies."""
        for as_cheap in self.ways_of(enemy).cheapest_first(corners, budget):
            yield from sorted(as_cheap, key=lambda square: Metric.MEASURED.distance(enemy.footprint, enemy.at(square)))

    def _opened(self, enemy: Figure, goal: Square) -> Ground:
        """The doors as they stand once it has walked there."""
        crossed = (enemy.at(step).squares for step in self.ways_of(enemy).walks_to(goal).path_to(goal))
        return Ground(self._ground.board, self._ground.closed.difference(*crossed))
