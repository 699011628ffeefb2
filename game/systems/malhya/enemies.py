"""An enemy's activation: it walks to the nearest hero, and attacks if it can (MA-7)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from game.core.board import Ground
from game.core.events import DoorMoved, Stepped
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.paths import Walker, Walks, stops, walks
from game.core.sight import contact_corners
from game.core.state import State, filled_by
from game.core.table import Table, Why
from game.systems.malhya.attack import attack, out_of_reach
from game.systems.malhya.battle import Attack, Battle, Name, Topic
from game.systems.malhya.events import ActivationEnded, AttackLost
from game.systems.malhya.sheet import Reach


@dataclass(frozen=True, slots=True)
class Pursuit:
    """What the enemy does in this activation if it goes for `target`."""

    target: str
    path: tuple[Square, ...]
    attacks: bool
    distance: float


def enemy_acts(table: Table, enemy: Figure) -> None:
    if pursuit := _choose_pursuit(table, enemy):
        for square in pursuit.path:
            for door in table.state.closed_doors_on(enemy.at(square).squares):
                table.emit(DoorMoved(enemy.id, door.id, open=True))
            table.emit(Stepped(enemy.id, square))
        if pursuit.attacks and table.state.part(Battle).fighters[enemy.id].stunned:
            table.emit(AttackLost(enemy.id))
        elif pursuit.attacks:
            attack(table, table.state.figures[enemy.id], Attack(pursuit.target, 0))
    table.emit(ActivationEnded(enemy.id))


def pursuits(state: State, enemy: Figure) -> list[Pursuit]:
    """One for each of the nearest heroes that it has a way to attack. With no such hero, it still closes in (MA-15)."""
    heroes = state.enemies_of(enemy)
    found, beside, far = _survey(state, enemy)
    for distance in sorted(set(far.values())):
        ways = {hero.id: _way_to_attack(state, enemy, hero, found) for hero in heroes if far[hero.id] == distance}
        if chases := [
            _pursuit(state, enemy, hero, way, found, distance) for hero, way in ways.items() if way is not None
        ]:
            return chases
    least = min(far.values(), default=math.inf)
    return [
        replace(_pursuit(state, enemy, hero, found.path_to(square), found, least), attacks=False)
        for hero, square in beside.items()
        if square and far[hero] == least
    ]


def distances(state: State, enemy: Figure) -> dict[str, float]:
    """The walk to each hero, which is infinite where there is no way."""
    return _survey(state, enemy)[2]


def _survey(state: State, enemy: Figure) -> tuple[Walks, dict[str, Square | None], dict[str, float]]:
    """Every walk, then for each hero the nearest square in contact, and how far that is."""
    heroes = state.enemies_of(enemy)
    found = walks(state.ground, (enemy.square,), Walker(enemy.size, blocked=filled_by(heroes), door_cost=1))
    beside = {hero.id: _nearest_contact(state.ground, enemy, hero, found) for hero in heroes}
    return found, beside, {hero: found.costs[square] if square else math.inf for hero, square in beside.items()}


def _choose_pursuit(table: Table, enemy: Figure) -> Pursuit | None:
    state = table.state
    fighters = state.part(Battle).fighters
    # The players break the tie, so its default is the one kindest to them.
    chases = sorted(pursuits(state, enemy), key=lambda chase: (chase.attacks, -fighters[chase.target].life))
    if len(chases) < 2 or state.is_scripted(state.figures[chases[0].target]):
        return next(iter(chases), None)
    options = {Name(chase.target): chase for chase in chases}
    why = Why(Topic.TARGET if chases[-1].attacks else Topic.DISTANT_TARGET, enemy.id)
    seat = state.figures[chases[0].target].side
    return options[table.choose(seat, why, list(options), default=Name(chases[0].target))]


_corners_within = lru_cache(maxsize=256)(Footprint.corners_within)


def _cheapest_first(enemy: Figure, corners: Iterable[Square], found: Walks) -> Iterator[Square]:
    """Those that the enemy can reach. Of two as cheap, the nearer as the crow flies."""
    cost = found.costs.__getitem__
    for _, as_cheap in groupby(sorted(filter(found.costs.__contains__, corners), key=cost), cost):
        yield from sorted(as_cheap, key=lambda square: Metric.MEASURED.distance(enemy.footprint, enemy.at(square)))


def _nearest_contact(ground: Ground, enemy: Figure, hero: Figure, found: Walks) -> Square | None:
    """The square in contact with the hero that is the shortest walk away, free or not."""
    return next(_cheapest_first(enemy, contact_corners(ground, enemy.size, hero.footprint), found), None)


def _way_to_attack(state: State, enemy: Figure, hero: Figure, found: Walks) -> tuple[Square, ...] | None:
    """The walk to the first free square from which it could attack the hero, however long."""
    weapon, ground = state.part(Battle).fighters[enemy.id].sheet.weapon, state.ground
    near = _corners_within(hero.footprint, 1 if weapon.kind is Reach.MELEE else weapon.range, enemy.size)
    heroes, allies = state.enemies_of(enemy), filled_by(state.allies_of(enemy))
    for square in _cheapest_first(enemy, near, found):
        if not allies.isdisjoint(enemy.at(square).squares):
            continue
        path = found.path_to(square)
        crossed = (enemy.at(step).squares for step in path) if ground.closed else ()
        opened = Ground(ground.board, ground.closed.difference(*crossed))
        if not out_of_reach(opened, weapon, enemy.at(square), hero, heroes):
            return path
    return None


def _pursuit(state: State, enemy: Figure, hero: str, way: tuple[Square, ...], found: Walks, distance: float) -> Pursuit:
    move = state.part(Battle).fighters[enemy.id].sheet.move
    ends = stops(
        (square for square in way if found.costs[square] <= move), enemy.size, filled_by(state.allies_of(enemy))
    )
    path = found.path_to(ends[-1]) if ends else ()
    return Pursuit(hero, path, path == way, distance)
