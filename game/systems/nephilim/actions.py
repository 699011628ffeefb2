"""What a fighter may do at this point of its turn, and why not the rest."""

import math
from collections.abc import Iterable, Iterator

from game.core.figures import Figure
from game.core.geometry import Footprint
from game.core.handling import Drink, EndTurn, Force, GoTo, Obstacle, Swing, Use, handling_options
from game.core.sight import in_contact
from game.core.state import State
from game.core.table import Option, Refusal
from game.systems.nephilim.battle import fighter_of, rules_of
from game.systems.nephilim.combinations import no_time_for
from game.systems.nephilim.exchange import arm_for
from game.systems.nephilim.fighter import Arm, Fighter
from game.systems.nephilim.movement import DOOR_COST, allowances, destinations, has_room, move_left, pace_so_far
from game.systems.nephilim.options import (
    Aim,
    Aimed,
    Attack,
    BreakFree,
    Candidates,
    Cast,
    Concede,
    Draw,
    Execute,
    Hindrance,
    Move,
    Prepare,
    Reload,
    StandUp,
    Tend,
    refuse_if,
)
from game.systems.nephilim.tables import MANOEUVRES, RATES, Consequence, Manoeuvre, Rate, WeaponKind
from game.systems.nephilim.targeting import GRAPPLES, targets

COSTS: dict[type[Option], int] = {Swing: DOOR_COST, Force: 0, Use: 0}
"""In metres. Forcing a lock and using an object take the action instead (NE-16)."""
_NEED_A_RANGED_WEAPON = (Manoeuvre.INSTINCTIVE_SHOT, Manoeuvre.THROW, Manoeuvre.SHOOT)


def actions(state: State, figure: Figure) -> Candidates:
    """For a fighter that is not the one acting, what it could do if its turn began now."""
    if fighter_of(state, figure).held_by:
        return {BreakFree(): no_time_for(state, figure, BreakFree()), EndTurn(): None}
    return moves(state, figure) | attacks(state, figure) | _common_actions(state, figure) | {EndTurn(): None}


def aims(state: State, figure: Figure, action: Aimed) -> Candidates:
    """The second stage of an action: its square, or its target."""
    if isinstance(action, Move):
        return {GoTo(square): None for square in destinations(state, figure, action.pace)}
    return targets(state, figure, action)


def moves(state: State, figure: Figure) -> Candidates:
    paces = [Move(pace) for pace in allowances(state, figure)]
    if fighter_of(state, figure).prone:
        return {StandUp(): None, **dict.fromkeys(paces, Refusal(Hindrance.PRONE))}
    return {
        it: no_time_for(state, figure, it) or refuse_if(not has_room(state, figure, it.pace), Obstacle.NO_ROOM)
        for it in paces
    }


def attacks(state: State, figure: Figure) -> Candidates:
    """Only those that its kind and its weapon could ever make."""
    fighter = fighter_of(state, figure)
    listed = dict(_simplified_attacks(state, fighter) if rules_of(state).simplified else _full_attacks(fighter))
    aimless = _aimless_manoeuvres(state, figure, (attack.manoeuvre for attack in listed))
    candidates: Candidates = {}
    for attack, refusal in listed.items():
        candidates[attack] = no_time_for(state, figure, attack) or refusal or aimless[attack.manoeuvre]
    if any(attack.spread for attack in listed):
        alone = list(targets(state, figure, Attack(Manoeuvre.SHOOT)).values()).count(None) < 2
        candidates |= {it: candidates[it] or refuse_if(alone, Hindrance.NO_TARGET) for it in listed if it.spread}
    return candidates


def box_to_clear(fighter: Fighter, heals: int) -> int | None:
    """The best ticked box that a remedy of this strength clears (NE-27)."""
    health = fighter.physical
    return max((place for place in health.ticked if health.boxes[place] <= heals), default=None)


def _simplified_attacks(state: State, fighter: Fighter) -> Iterator[tuple[Attack, Refusal | None]]:
    yield Attack(Manoeuvre.STANDARD), None
    if fighter.weapon(arm_for(fighter, Manoeuvre.SHOOT, rules_of(state))).ranged:
        yield Attack(Manoeuvre.SHOOT), None


def _full_attacks(fighter: Fighter) -> Iterator[tuple[Attack, Refusal | None]]:
    for manoeuvre, row in MANOEUVRES.items():
        if manoeuvre not in _NEED_A_RANGED_WEAPON and (fighter.is_nephilim or not row.nephilim_only):
            yield Attack(manoeuvre), None
    arm = fighter.arm
    if arm is None or not arm.weapon.ranged:
        return
    if arm.weapon.kind is not WeaponKind.FIREARM:
        yield Attack(Manoeuvre.SHOOT if arm.weapon.shoots else Manoeuvre.THROW), _cannot_fire(arm, 1)
        return
    yield Attack(Manoeuvre.INSTINCTIVE_SHOT), _cannot_fire(arm, 1)
    for rate, row_of_fire in RATES.items():
        for shots in range(row_of_fire.fewest, len(row_of_fire.penalties) + 1):
            for spread in (False, True) if shots > 1 or rate is Rate.CONTINUOUS_BURST else (False,):
                yield Attack(Manoeuvre.SHOOT, rate, shots, spread), _cannot_fire(arm, shots * row_of_fire.cartridges)
        if rate is arm.weapon.fastest_rate:
            return


def _cannot_fire(arm: Arm, cartridges: int) -> Refusal | None:
    short = arm.left is not None and arm.left < cartridges
    return refuse_if(arm.jammed, Hindrance.JAMMED) or refuse_if(short, Hindrance.LACKS_AMMUNITION, cartridges)


def _common_actions(state: State, figure: Figure) -> Candidates:
    listed = _magic(state, figure) | _chores(state, figure)
    if not rules_of(state).simplified:
        listed = _weapon_drill(state, figure) | listed | _first_aid(state, figure)
    if targets(state, figure, Execute()):
        listed[Execute()] = _aimless(state, figure, Execute())
    listed[Concede()] = None
    return {option: no_time_for(state, figure, option) or refusal for option, refusal in listed.items()}


def _weapon_drill(state: State, figure: Figure) -> Candidates:
    fighter = fighter_of(state, figure)
    candidates: Candidates = {}
    if (held := fighter.arm) and held.weapon.ranged:
        candidates[Aim()] = _cannot_fire(held, 1) or _aimless(state, figure, Aim())
        if held.weapon.shoots and (held.jammed or (held.fired and held.weapon.magazine)):
            candidates[Reload()] = None
    for place, arm in enumerate(fighter.arms):
        if place != fighter.in_hand and arm.weapon.kind is not WeaponKind.NATURAL:
            afar = arm.dropped and not in_contact(state.ground, figure.footprint, Footprint(arm.dropped))
            candidates[Draw(place)] = refuse_if(afar, Hindrance.WEAPON_DROPPED)
    return candidates | ({Draw(None): None} if held else {})


def _magic(state: State, figure: Figure) -> Candidates:
    fighter, simplified = fighter_of(state, figure), rules_of(state).simplified
    candidates: Candidates = {}
    for index in range(len(fighter.sheet.spells)):
        spent = refuse_if(index in fighter.invoked, Hindrance.ALREADY_INVOKED)
        if simplified or index == fighter.ready_spell:
            candidates[Cast(index)] = spent or _aimless(state, figure, Cast(index))
        else:
            candidates[Prepare(index)] = spent
    return candidates


def _first_aid(state: State, figure: Figure) -> Candidates:
    cares = map(Tend, Consequence) if fighter_of(state, figure).sheet.first_aid else ()
    return {care: _aimless(state, figure, care) for care in cares if targets(state, figure, care)}


def _chores(state: State, figure: Figure) -> Candidates:
    """A door is paid for out of the pace that the fighter is already at."""
    fighter = fighter_of(state, figure)
    metres = 0 if fighter.prone else math.floor(move_left(state, figure, pace_so_far(state, figure)))
    chores = handling_options(state, figure, COSTS, metres)
    for item in figure.carrying:
        if heals := state.setup.items[item].heals:
            chores[Drink(item)] = refuse_if(box_to_clear(fighter, heals) is None, Hindrance.NOTHING_TO_MEND)
    return chores


def _aimless_manoeuvres(
    state: State, figure: Figure, manoeuvres: Iterable[Manoeuvre]
) -> dict[Manoeuvre, Refusal | None]:
    """The Nephilim's manoeuvres reach as far as the standard attack, and no grapple reaches farther."""
    standard = _aimless(state, figure, Attack(Manoeuvre.STANDARD))
    found = {Manoeuvre.STANDARD: standard}
    for it in manoeuvres:
        if it not in found:
            alike = MANOEUVRES[it].nephilim_only or (standard and it in GRAPPLES)
            found[it] = standard if alike else _aimless(state, figure, Attack(it))
    return found


def _aimless(state: State, figure: Figure, action: Attack | Aim | Cast | Tend | Execute) -> Refusal | None:
    """If nobody can be its target, what is wrong with the nearest."""
    refusals = list(targets(state, figure, action).values())
    return None if None in refusals else next(iter(refusals), Refusal(Hindrance.NO_TARGET))
