"""Whom a weapon may be used on, and where a template may be laid (HD-6, HD-8)."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.board import Ground
from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import GoTo
from game.core.sight import has_cover, in_contact, sees
from game.core.state import State
from game.core.table import Option, Refusal
from game.core.templates import BEARINGS, Blast, Cone, Template, covers, figures_under
from game.systems.hell_dorado.attacks import BLAST_RADIUS, CONE_LENGTH
from game.systems.hell_dorado.battle import fighter_of
from game.systems.hell_dorado.options import Hindrance, Target, Turn
from game.systems.hell_dorado.reckoning import COVER
from game.systems.hell_dorado.sheet import Category, Weapon

distance = Metric.MEASURED.distance


def aims(state: State, attacker: Figure, weapon: Weapon) -> dict[Option, Refusal | None]:
    """Every way to aim the weapon. A blast lists only its legal squares: `blast_refusal` explains any other."""
    ground, base, enemies = state.ground, attacker.footprint, state.enemies_of(attacker)
    match weapon.category:
        case Category.CONTACT:
            too_far = Refusal(Hindrance.OUT_OF_REACH)
            return {Target(it.id): None if in_contact(ground, base, it.footprint) else too_far for it in enemies}
        case Category.SHOT:
            return dict(_shots(state, attacker, weapon))
        case Category.CONE:
            legal = frozenset[int]().union(*(_bearings(ground, base, it.footprint) for it in marks(state, attacker)))
            return {Turn(turn): None if turn in legal else Refusal(Hindrance.NO_ENEMY_COVERED) for turn in BEARINGS}
        case Category.BLAST:
            near = dict.fromkeys(square for it in marks(state, attacker) for square in _centres(ground, it.footprint))
            return {GoTo(square): None for square in near if not _out_of_throw(ground, base, weapon, square)}


def blast_refusal(state: State, shooter: Figure, weapon: Weapon, square: Square) -> Refusal | None:
    ground = state.ground
    if not _is_open(ground, square):
        return Refusal(Hindrance.IN_A_WALL)
    holds_an_enemy = any(square in _centres(ground, enemy.footprint) for enemy in marks(state, shooter))
    empty = None if holds_an_enemy else Refusal(Hindrance.NO_ENEMY_COVERED)
    return _out_of_throw(ground, shooter.footprint, weapon, square) or empty


def template_of(shooter: Figure, aim: Turn | GoTo) -> Template:
    if isinstance(aim, Turn):
        return Cone.from_base(shooter.footprint, aim.bearing, CONE_LENGTH)
    return Blast.on(aim.square, BLAST_RADIUS)


def covered_by(state: State, shooter: Figure, template: Template) -> list[Figure]:
    """Friend and foe alike. A cone never covers its shooter."""
    spared = shooter.id if isinstance(template, Cone) else None
    return [it for it in figures_under(state, template) if it.id != spared]


def marks(state: State, shooter: Figure) -> list[Figure]:
    """The enemies that the shooter can take for a target, nearest or not."""
    return [enemy for enemy in state.enemies_of(shooter) if not _must_ignore(state, shooter, enemy)]


def unseen(state: State, viewer: Figure, target: Figure) -> Refusal | None:
    """Why the target cannot be picked out from a distance, if it cannot."""
    if not sees(state.ground, viewer.footprint, target.footprint):
        return Refusal(Hindrance.OUT_OF_SIGHT)
    veil = fighter_of(state, target).sheet.abilities.untargetable_beyond
    if viewer.side != target.side and 0 < veil < distance(viewer.footprint, target.footprint):
        return Refusal(Hindrance.UNTARGETABLE, veil)
    return None


def is_in_cover(state: State, shooter: Figure, target: Figure) -> bool:
    return has_cover(state.ground, shooter.footprint, target.footprint)


def _shots(state: State, shooter: Figure, weapon: Weapon) -> Iterator[tuple[Option, Refusal | None]]:
    """Nearest first. The first enemy that may not be ignored bars all those beyond it."""
    bar: tuple[float, str] | None = None
    for enemy in sorted(state.enemies_of(shooter), key=lambda it: distance(shooter.footprint, it.footprint)):
        toises = distance(shooter.footprint, enemy.footprint)
        refusal = _must_ignore(state, shooter, enemy) or _beyond(weapon, toises)
        if not refusal and bar and bar[0] < toises:
            refusal = Refusal(Hindrance.NOT_THE_NEAREST, subject=bar[1])
        if not refusal and not bar and not _may_ignore(state, shooter, enemy):
            bar = toises, enemy.id
        yield Target(enemy.id), refusal


def _must_ignore(state: State, shooter: Figure, enemy: Figure) -> Refusal | None:
    if in_contact(state.ground, shooter.footprint, enemy.footprint):
        return Refusal(Hindrance.TARGET_IN_CONTACT)
    return unseen(state, shooter, enemy)


def _may_ignore(state: State, shooter: Figure, enemy: Figure) -> bool:
    is_sheltered = fighter_of(state, enemy).sheet.protection <= COVER and is_in_cover(state, shooter, enemy)
    return is_sheltered or any(other.side == shooter.side for other in engaged_with(state, enemy))


def _beyond(weapon: Weapon, toises: float) -> Refusal | None:
    return Refusal(Hindrance.OUT_OF_RANGE, int(weapon.longest_range)) if toises > weapon.longest_range else None


def _is_open(ground: Ground, square: Square) -> bool:
    return square in ground.board and square not in ground.board.walls and square not in ground.closed


def _out_of_throw(ground: Ground, base: Footprint, weapon: Weapon, square: Square) -> Refusal | None:
    centre = Footprint(square)
    if too_far := _beyond(weapon, distance(base, centre)):
        return too_far
    return None if sees(ground, base, centre) else Refusal(Hindrance.OUT_OF_SIGHT)


@lru_cache(maxsize=2048)
def _bearings(ground: Ground, shooter: Footprint, target: Footprint) -> tuple[int, ...]:
    """Those along which a cone covers the target."""
    if distance(shooter, target) > CONE_LENGTH + shooter.size + target.size:
        return ()
    return tuple(turn for turn in BEARINGS if covers(ground, Cone.from_base(shooter, turn, CONE_LENGTH), target))


@lru_cache(maxsize=512)
def _centres(ground: Ground, target: Footprint) -> tuple[Square, ...]:
    """The squares on which a blast covers the target."""
    span = range(-BLAST_RADIUS, BLAST_RADIUS + target.size)
    near = (target.corner.moved(dx, dy) for dy in span for dx in span)
    return tuple(it for it in near if _is_open(ground, it) and covers(ground, Blast.on(it, BLAST_RADIUS), target))
