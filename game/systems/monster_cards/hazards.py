"""Traps, and pushes into walls, pits and traps (MC-14, MC-15)."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.figures import Figure
from game.core.geometry import Facing, Square
from game.core.handling import walk
from game.core.state import State, filled_by
from game.core.table import Table
from game.systems.monster_cards.attack import suffer
from game.systems.monster_cards.attack_events import Harm, Plunged, Pushed, Slammed, TrapSprung
from game.systems.monster_cards.battle import Battle

SLAM_DAMAGE = 1


@dataclass(frozen=True, slots=True)
class Shove:
    """What a push would do: the squares entered, and the harm at the end."""

    path: tuple[Square, ...] = ()
    harm: Harm | None = None


def trap_under(state: State, figure: Figure, square: Square) -> TrapSprung | None:
    """The trap that the figure would spring there. It steps over one where it could not stop."""
    snares, squares = state.part(Battle).snares, figure.at(square).squares
    for place in squares:
        snare = snares.get(place)
        is_hostile = snare and state.figures[snare.owner].side != figure.side
        if snare and is_hostile and filled_by(state.allies_of(figure)).isdisjoint(squares):
            return TrapSprung(snare.owner, figure.id, snare.damage, place)
    return None


def advance(table: Table, figure: Figure, path: Iterable[Square]) -> bool:
    """Walk, opening doors on the way. Returns whether no trap stopped the figure."""
    for step in path:
        walk(table, figure, (step,))
        if trap := trap_under(table.state, figure, step):
            suffer(table, trap)
            return False
    return True


def shove(state: State, hero: Figure, victim: Figure, distance: int) -> Shove:
    """A large figure does not budge."""
    if victim.size > 1:
        return Shove()
    ground = state.ground
    nearest = min(hero.footprint.squares, key=lambda it: abs(it.x - victim.square.x) + abs(it.y - victim.square.y))
    dx, dy = Facing.towards(nearest, victim.square).step
    solid = ground.board.walls | ground.closed
    taken = filled_by([other for other in state.standing() if other.id != hero.id])
    path: tuple[Square, ...] = ()
    here = victim.square
    for _ in range(distance):
        ahead = here.moved(dx, dy)
        is_walled = ahead not in ground.board or not solid.isdisjoint((ahead, here.moved(dx, 0), here.moved(0, dy)))
        if is_walled or ahead in taken:
            return Shove(path, Slammed(hero.id, victim.id, SLAM_DAMAGE))
        if ahead not in ground.board.passable:
            return Shove(path, Plunged(hero.id, victim.id, state.part(Battle).fighters[victim.id].life, ahead))
        here, path = ahead, (*path, ahead)
        if trap := trap_under(state, victim, here):
            return Shove(path, trap)
    return Shove(path)


def push(table: Table, hero: Figure, victim: Figure, distance: int) -> None:
    result = shove(table.state, hero, victim, distance)
    for square in result.path:
        table.emit(Pushed(hero.id, victim.id, square))
    if result.harm:
        suffer(table, result.harm)
