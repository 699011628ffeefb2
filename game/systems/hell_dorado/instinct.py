"""How a scripted side fights: each fighter goes for the nearest enemy (HD-24)."""

import math

from game.core.engagement import contact_squares, way_to_contact
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo
from game.core.state import State
from game.core.table import Option, sift
from game.systems.hell_dorado.actions import actions, aims
from game.systems.hell_dorado.battle import fighter_of
from game.systems.hell_dorado.movement import walker_of
from game.systems.hell_dorado.options import Gait, Move, Reload, StandUp, Target, Turn, Wield
from game.systems.hell_dorado.reach import after_move, approaches, reach
from game.systems.hell_dorado.sheet import Category
from game.systems.hell_dorado.targeting import covered_by, distance, template_of


def distance_to_a_fight(state: State, figure: Figure) -> float:
    return min((distance(figure.footprint, enemy.footprint) for enemy in state.enemies_of(figure)), default=math.inf)


def instinct(state: State, figure: Figure) -> tuple[Option, ...]:
    """Its next action, followed by the aim if the action has one."""
    legal, _ = sift(actions(state, figure))
    if StandUp() in legal:
        return (StandUp(),)
    if attack := _attack(state, figure, [option for option in legal if isinstance(option, Wield)]):
        return attack
    if Reload() in legal:
        return (Reload(),)
    return (Move(Gait.WALK) in legal and _advance(state, figure)) or (EndTurn(),)


def _attack(state: State, figure: Figure, wields: list[Wield]) -> tuple[Option, ...]:
    """A contact weapon before any other, and never a template over a friend."""
    weapons = fighter_of(state, figure).sheet.weapons
    for wield in sorted(wields, key=lambda wield: weapons[wield.weapon].category is not Category.CONTACT):
        legal, _ = sift(aims(state, figure, wield))
        if targets := [aim for aim in legal if isinstance(aim, Target)]:
            return wield, min(targets, key=lambda aim: distance(figure.footprint, state.figures[aim.figure].footprint))
        worth = {aim: _worth(state, figure, aim) for aim in legal if isinstance(aim, Turn | GoTo)}
        if any(worth.values()):
            return wield, max(worth, key=worth.__getitem__)
    return ()


def _worth(state: State, figure: Figure, aim: Turn | GoTo) -> int:
    covered = covered_by(state, figure, template_of(figure, aim))
    return 0 if any(other.side == figure.side for other in covered) else len(covered)


def _advance(state: State, figure: Figure) -> tuple[Option, ...]:
    """A shooter walks to the first square from which it can shoot; any other fighter closes in as fast as it can."""
    way = way_to_contact(state, figure, walker_of(state, figure))
    if way is None:
        return ()
    goal, sheet = (figure.square, *way)[-1], fighter_of(state, figure).sheet
    beside = contact_squares(state, figure, state.enemies_of(figure))
    within = reach(state, figure)
    on_the_way = [square for square in way if square in within]
    for square in on_the_way if sheet.shooting else ():
        if within[square] is Gait.WALK and _could_shoot_from(state, figure, square):
            return Move(Gait.WALK), GoTo(square)
    quarry = next(enemy for enemy in state.enemies_of(figure) if goal in contact_squares(state, figure, [enemy]))
    if sheet.fights and (closing := approaches(state, figure, quarry)):
        square = next(iter(closing))
        return Move(closing[square]), GoTo(square)
    short = [square for square in on_the_way if square not in beside]
    return (Move(within[short[-1]]), GoTo(short[-1])) if short else ()


def _could_shoot_from(state: State, figure: Figure, square: Square) -> bool:
    later = after_move(state, figure, Gait.WALK, square)
    shooter, fighter = later.figures[figure.id], fighter_of(state, figure)
    ranged = fighter.sheet.usable(Category.SHOT, Category.CONE, Category.BLAST)
    return bool(_attack(later, shooter, [Wield(index) for index in ranged if index not in fighter.unloaded]))
