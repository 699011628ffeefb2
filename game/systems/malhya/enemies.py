"""An enemy's activation: it walks to the nearest hero, and attacks if it can (MA-7)."""

import math
from dataclasses import dataclass, replace

from game.core.board import Ground
from game.core.events import DoorMoved, Stepped
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.paths import Walker, Walks, stops, walks
from game.core.sight import in_contact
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
    found = walks(state.ground, (enemy.square,), Walker(enemy.size, blocked=filled_by(heroes), door_cost=1))
    beside = {hero.id: _nearest_contact(state.ground, enemy, hero, found) for hero in heroes}
    distances = {hero: found.costs[square] if square else math.inf for hero, square in beside.items()}
    for distance in sorted(set(distances.values())):
        ways = {hero.id: _way_to_attack(state, enemy, hero, found) for hero in heroes if distances[hero.id] == distance}
        if chases := [
            _pursuit(state, enemy, hero, way, found, distance) for hero, way in ways.items() if way is not None
        ]:
            return chases
    least = min(distances.values(), default=math.inf)
    return [
        replace(_pursuit(state, enemy, hero, found.path_to(square), found, least), attacks=False)
        for hero, square in beside.items()
        if square and distances[hero] == least
    ]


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


def _corners_near(enemy: Figure, hero: Figure, distance: int, found: Walks) -> list[Square]:
    """The squares reached that lie within a counted distance of the hero, cheapest first."""
    span = range(-distance - enemy.size + 1, distance + hero.size)
    near = (square for dy in span for dx in span if (square := hero.square.moved(dx, dy)) in found.costs)
    return sorted(
        near, key=lambda square: (found.costs[square], Metric.MEASURED.distance(enemy.footprint, enemy.at(square)))
    )


def _nearest_contact(ground: Ground, enemy: Figure, hero: Figure, found: Walks) -> Square | None:
    """The square in contact with the hero that is the shortest walk away, free or not."""
    near = _corners_near(enemy, hero, 1, found)
    return next((square for square in near if in_contact(ground, enemy.at(square), hero.footprint)), None)


def _way_to_attack(state: State, enemy: Figure, hero: Figure, found: Walks) -> tuple[Square, ...] | None:
    """The walk to the first free square from which it could attack the hero, however long."""
    weapon, ground = state.part(Battle).fighters[enemy.id].sheet.weapon, state.ground
    near = _corners_near(enemy, hero, 1 if weapon.kind is Reach.MELEE else weapon.range, found)
    heroes = state.enemies_of(enemy)
    for square in stops(near, enemy.size, filled_by(state.allies_of(enemy))):
        path = found.path_to(square)
        opened = Ground(ground.board, ground.closed.difference(*(enemy.at(step).squares for step in path)))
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
