"""Whom an action can be aimed at, and why not the others."""

from game.core.figures import Figure
from game.core.sight import in_contact, sees
from game.core.state import State
from game.core.table import Refusal
from game.systems.nephilim.battle import fighter_of, rules_of
from game.systems.nephilim.exchange import arm_for
from game.systems.nephilim.fighter import Fate
from game.systems.nephilim.options import Aim, Attack, Candidates, Cast, Execute, Hindrance, Target, Tend, refuse_if
from game.systems.nephilim.planning import as_found_by, distance
from game.systems.nephilim.tables import MOST_AIM, Manoeuvre, WeaponKind

GRAPPLES = (Manoeuvre.HOLD, Manoeuvre.TRIP, Manoeuvre.INSTINCTIVE_SHOT)


def targets(state: State, figure: Figure, action: Attack | Aim | Cast | Tend | Execute) -> Candidates:
    """Nearest first."""
    match action:
        case Attack(manoeuvre):
            found = {it: _cannot_attack(state, figure, manoeuvre, it) for it in state.enemies_of(figure)}
        case Aim():
            found = {it: _cannot_aim(state, figure, it) for it in state.enemies_of(figure)}
        case Cast(index):
            spell = fighter_of(state, figure).sheet.spells[index]
            friends = [figure] if spell.summons else state.standing(figure.side)
            open_to_it = state.enemies_of(figure) if spell.hostile else friends
            found = {it: _out_of_range(state, figure, it, spell.range) for it in open_to_it}
        case Tend(consequence):
            hurt = (it for it in state.standing(figure.side) if consequence in fighter_of(state, it).physical.untended)
            found = {it: _out_of_contact(state, figure, it) for it in hurt}
        case Execute():
            found = {it: _out_of_contact(state, figure, it) for it in _at_its_mercy(state, figure)}
    return {Target(it.id): found[it] for it in sorted(found, key=lambda it: distance(figure, it))}


def out_of_reach(state: State, figure: Figure, manoeuvre: Manoeuvre, target: Figure) -> Refusal | None:
    """In melee: contact, or else a long weapon and a clear line."""
    fighter, target = fighter_of(state, figure), as_found_by(state, figure, target)
    reach = 0 if manoeuvre in GRAPPLES else fighter.weapon(arm_for(fighter, manoeuvre, rules_of(state))).reach
    if distance(figure, target) <= reach and sees(state.ground, figure.footprint, target.footprint):
        return None
    return _out_of_contact(state, figure, target)


def _cannot_attack(state: State, figure: Figure, manoeuvre: Manoeuvre, target: Figure) -> Refusal | None:
    if not manoeuvre.ranged:
        held = manoeuvre is Manoeuvre.HOLD and fighter_of(state, target).held_by
        return out_of_reach(state, figure, manoeuvre, target) or refuse_if(held, Hindrance.ALREADY_HELD)
    fighter, rules = fighter_of(state, figure), rules_of(state)
    weapon = fighter.weapon(arm_for(fighter, manoeuvre, rules))
    aimed = fighter.aiming is not None and fighter.aiming.target == target.id
    hasty = weapon.kind is WeaponKind.FIREARM and not aimed and not rules.simplified
    too_close = hasty and not _out_of_contact(state, figure, as_found_by(state, figure, target))
    return _out_of_range(state, figure, target, 2 * weapon.range) or refuse_if(too_close, Hindrance.TOO_CLOSE)


def _cannot_aim(state: State, figure: Figure, target: Figure) -> Refusal | None:
    fighter = fighter_of(state, figure)
    longest = 2 * fighter.weapon(fighter.in_hand).range
    done = fighter.aiming == (target.id, MOST_AIM)
    return _out_of_range(state, figure, target, longest) or refuse_if(done, Hindrance.FULLY_AIMED)


def _out_of_range(state: State, figure: Figure, target: Figure, longest: int) -> Refusal | None:
    target = as_found_by(state, figure, target)
    if not sees(state.ground, figure.footprint, target.footprint):
        return Refusal(Hindrance.OUT_OF_SIGHT)
    too_far = distance(figure, target) > longest and _out_of_contact(state, figure, target)
    return refuse_if(too_far, Hindrance.OUT_OF_RANGE, longest)


def _out_of_contact(state: State, figure: Figure, target: Figure) -> Refusal | None:
    near = max(figure.footprint.gap(target.footprint)) <= 1
    return refuse_if(
        not (near and in_contact(state.ground, figure.footprint, target.footprint)), Hindrance.OUT_OF_REACH
    )


def _at_its_mercy(state: State, figure: Figure) -> list[Figure]:
    """Enemy simulacra that are out of the fight, and not yet dying."""
    fallen = ((it, fighter_of(state, it)) for it in state.figures.values() if it.fallen and it.side != figure.side)
    return [it for it, body in fallen if body.is_nephilim and body.fate is Fate.OUT_OF_THE_FIGHT and body.agony is None]
