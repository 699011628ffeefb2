"""How a scripted side fights: each fighter goes for the nearest enemy (NE-29)."""

from game.core.engagement import engaged_with, way_to_contact
from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.handling import EndTurn, GoTo
from game.core.sight import sees
from game.core.state import State
from game.core.table import Option, sift
from game.systems.nephilim.actions import actions, aims
from game.systems.nephilim.battle import Attempt, fighter_of, rules_of
from game.systems.nephilim.combinations import Forfeit, gives_up
from game.systems.nephilim.exchange import arm_for
from game.systems.nephilim.movement import destinations, walker_of
from game.systems.nephilim.options import Aim, Attack, BreakFree, Cast, Draw, Move, Reload, StandUp, Target
from game.systems.nephilim.planning import plan
from game.systems.nephilim.sheet import Weapon
from game.systems.nephilim.tables import MANOEUVRES, Manoeuvre
from game.systems.nephilim.terms import total

_WORTH_A_SHOT = 3
"""Under this score, it aims first."""
_NEVER_BY_INSTINCT = (Manoeuvre.HOLD, Manoeuvre.TRIP)


def instinct(state: State, figure: Figure) -> tuple[Option, ...]:
    """Its next action, followed by the aim if the action has one."""
    legal, _ = sift(actions(state, figure))
    for reflex in (StandUp(), BreakFree()):
        if reflex in legal:
            return (reflex,)
    return (
        _spell(state, figure, legal)
        or _attack(state, figure, legal)
        or _rearm(state, figure, legal)
        or _advance(state, figure, legal)
        or (EndTurn(),)
    )


def _nearest(state: State, figure: Figure, action: Attack | Aim | Cast) -> Target:
    """The enemy that it is aiming at comes before any other."""
    legal = [aim for aim in sift(aims(state, figure, action))[0] if isinstance(aim, Target)]
    aiming = fighter_of(state, figure).aiming
    return next((aim for aim in legal if aiming and aim.figure == aiming.target), legal[0])


def _spell(state: State, figure: Figure, legal: list[Option]) -> tuple[Option, ...]:
    """It prepares none, but casts one that is ready."""
    spell = fighter_of(state, figure).ready_spell
    return (Cast(spell), _nearest(state, figure, Cast(spell))) if spell is not None and Cast(spell) in legal else ()


def _attack(state: State, figure: Figure, legal: list[Option]) -> tuple[Option, ...]:
    """The best score times damage, among the manoeuvres that do not cost it its defence."""
    worth: dict[tuple[Attack, Target], tuple[bool, int, int]] = {}
    for attack in legal:
        if isinstance(attack, Attack) and attack.shots == 1 and not attack.spread:
            target = _nearest(state, figure, attack)
            assault = plan(state, Attempt(figure.id, attack, target.figure))
            score, damage = total(assault.score), total(assault.impact.reckon())
            if attack.manoeuvre not in _NEVER_BY_INSTINCT and not MANOEUVRES[attack.manoeuvre].forfeits_defence:
                worth[attack, target] = (score > 0, min(10, max(1, score)) * damage, score)
    if not worth:
        return ()
    attack, target = best = max(worth, key=worth.__getitem__)
    poor = attack.manoeuvre.ranged and worth[best][2] < _WORTH_A_SHOT and not engaged_with(state, figure)
    if poor and Aim() in legal and target in sift(aims(state, figure, Aim()))[0]:
        return Aim(), target
    return best


def _rearm(state: State, figure: Figure, legal: list[Option]) -> tuple[Option, ...]:
    fighter = fighter_of(state, figure)
    arm = fighter.arm
    if arm and not arm.jammed and arm.left != 0:
        return ()
    spares = (Draw(place) for place, spare in enumerate(fighter.arms) if spare.left != 0)
    return next(((option,) for option in (Reload(), *spares) if option in legal), ())


def _advance(state: State, figure: Figure, legal: list[Option]) -> tuple[Option, ...]:
    """A shooter walks until an enemy is in range. Any other fighter closes in, at a double move if need be."""
    weapon = _ranged_weapon(state, figure)
    if weapon and _could_shoot_from(state, figure, weapon, figure.square):
        return ()
    way = way_to_contact(state, figure, walker_of(state, figure)) or ()
    moves = [it for it in legal if isinstance(it, Move) and Forfeit.DEFENCE not in gives_up(state, figure, it)]
    within = {square: move for move in moves for square in destinations(state, figure, move.pace)}
    on_the_way = [square for square in way if square in within]
    if not on_the_way:
        return ()
    in_range = (it for it in on_the_way if weapon and _could_shoot_from(state, figure, weapon, it))
    square = next(in_range, on_the_way[-1])
    return within[square], GoTo(square)


def _ranged_weapon(state: State, figure: Figure) -> Weapon | None:
    fighter = fighter_of(state, figure)
    weapon = fighter.weapon(arm_for(fighter, Manoeuvre.SHOOT, rules_of(state)))
    return weapon if weapon.ranged and not (fighter.arm and fighter.arm.left == 0) else None


def _could_shoot_from(state: State, figure: Figure, weapon: Weapon, square: Square) -> bool:
    ground, base = state.ground, figure.at(square)
    enemies = [enemy.footprint for enemy in state.enemies_of(figure)]
    return any(Metric.MEASURED.distance(base, it) <= weapon.range and sees(ground, base, it) for it in enemies)
