"""The best way to aim a weapon or an order from where a fighter stands, by the exact odds."""

import math
from collections.abc import Iterable, Iterator

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.ideas import Idea
from game.core.state import State
from game.core.table import sift
from game.core.templates import centre_of, nearest_bearing
from game.systems.hell_dorado.actions import aims
from game.systems.hell_dorado.attacks import BLAST_RADIUS, CONE_LENGTH
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.options import Give, Target, Turn, Wield
from game.systems.hell_dorado.orders import life_restored
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.sheet import Category, Weapon
from game.systems.hell_dorado.tactics.scales import Scales
from game.systems.hell_dorado.targeting import blast_refusal, covered_by, distance, marks, template_of

_TARGETS_WEIGHED = 4
_SWINGS = (0, -20, 20)
"""Degrees off an enemy, to catch a second one or to miss a friend."""
_OFFSETS = [(dx, dy) for dx in (0, -2, 2) for dy in (0, -2, 2)]
_CENTRES_TRIED = 12
_USUAL_DEVIATION = 3


def uses_of(scales: Scales, state: State, figure: Figure, means: Wield | Give) -> Iterator[Idea]:
    """A few legal aims, among which is a good one. The state may be one in which the fighter has already moved."""
    for aim in _likely_aims(scales, state, figure, means):
        yield Idea(aim_worth(scales, state, Intent(figure.id, means, aim)), (means, aim))


def aim_worth(scales: Scales, state: State, intent: Intent) -> float:
    if isinstance(intent.means, Wield):
        return scales.worth(plan(state, intent))
    order = scales.fighters[intent.attacker].sheet.orders[intent.means.order]
    if order.direct or not isinstance(intent.aim, Target):
        return scales.worth(plan(state, intent)) - scales.price(order.cost)
    life = life_restored(state, state.figures[intent.aim.figure], order.heals)
    return scales.relief(intent.aim.figure, life, rallied=order.rallies) - scales.price(order.cost)


def _likely_aims(scales: Scales, state: State, figure: Figure, means: Wield | Give) -> Iterable[Target | Turn | GoTo]:
    weapon = scales.fighters[figure.id].sheet.weapons[means.weapon] if isinstance(means, Wield) else None
    if weapon and weapon.category is Category.CONE:
        return _bearings(state, figure)
    if weapon and weapon.category is Category.BLAST:
        return _centre(scales, state, figure, weapon)
    targets = [aim for aim in sift(aims(state, figure, means))[0] if isinstance(aim, Target)]
    return sorted(targets, key=lambda aim: scales.fighters[aim.figure].life)[:_TARGETS_WEIGHED]


def _bearings(state: State, shooter: Figure) -> Iterable[Turn]:
    """One for each set of figures that the cone can cover."""
    base = shooter.footprint
    near = [it for it in marks(state, shooter) if distance(base, it.footprint) <= CONE_LENGTH + 1]
    turns: dict[tuple[str, ...], Turn] = {}
    for enemy in near[:_TARGETS_WEIGHED]:
        for swing in _SWINGS:
            turn = Turn((nearest_bearing(base, centre_of(enemy.footprint)) + swing) % 360)
            covered = tuple(it.id for it in covered_by(state, shooter, template_of(shooter, turn)))
            if enemy.id in covered:
                turns.setdefault(covered, turn)
    return turns.values()


def _centre(scales: Scales, state: State, shooter: Figure, weapon: Weapon) -> list[GoTo]:
    """The exact odds of a blast are dear, so only the most promising legal centre gets them."""
    base, reach = shooter.footprint, weapon.longest_range
    near = sorted(marks(state, shooter), key=lambda it: distance(base, it.footprint))[:_TARGETS_WEIGHED]
    stakes = [(it.square, scales.sign(it.id)) for it in state.standing()]

    def promise(centre: Square) -> float:
        """A figure counts in full at the centre, and less and less out to where the blast may stray."""
        spread = BLAST_RADIUS + _USUAL_DEVIATION
        return sum(sign * max(0, 1 - math.dist(centre, square) / spread) for square, sign in stakes)

    centres = dict.fromkeys(enemy.square.moved(*offset) for enemy in near for offset in _OFFSETS)
    ranked = sorted((it for it in centres if math.dist(shooter.square, it) <= reach + 1), key=promise, reverse=True)
    legal = (centre for centre in ranked[:_CENTRES_TRIED] if not blast_refusal(state, shooter, weapon, centre))
    return [GoTo(centre)] if (centre := next(legal, None)) else []
