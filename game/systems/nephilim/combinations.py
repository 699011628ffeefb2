"""The five ways to share a round between moving, acting and defending, and what each choice gives up (NE-7, NE-19)."""

from enum import Enum
from typing import NamedTuple

from game.core.figures import Figure
from game.core.handling import EndTurn, Leave, Swing
from game.core.state import State
from game.core.table import Option, Refusal
from game.systems.nephilim.battle import captive_of, fighter_of, rules_of, turn_of
from game.systems.nephilim.movement import pace_so_far
from game.systems.nephilim.options import (
    Aim,
    Attack,
    Candidates,
    Cast,
    Combination,
    Declare,
    Defend,
    Hindrance,
    Move,
    Pace,
    Prepare,
    StandUp,
    refuse_if,
)
from game.systems.nephilim.tables import MANOEUVRES, Defence

FREE = Move | StandUp | Swing | Leave | EndTurn
"""What does not take the round's action."""


class CombinationRow(NamedTuple):
    paces: tuple[Pace, ...]
    attacks: bool = False
    common_action: bool = False
    defends: bool = True


COMBINATIONS = {
    Combination.OPEN: CombinationRow(tuple(Pace), attacks=True, common_action=True),
    Combination.STANDARD: CombinationRow((Pace.WALK,), attacks=True),
    Combination.COMMON_ACTION: CombinationRow((Pace.WALK,), common_action=True),
    Combination.DEFENSIVE_DOUBLE: CombinationRow((Pace.WALK, Pace.DOUBLE)),
    Combination.OFFENSIVE_DOUBLE: CombinationRow((Pace.WALK, Pace.DOUBLE), attacks=True, defends=False),
    Combination.SPRINT: CombinationRow(tuple(Pace), defends=False),
}


class Forfeit(Enum):
    DEFENCE = "defence"
    """All of it, until the fighter's next turn."""
    ACTION = "action"
    ATTACK_OR_DEFENCE = "attack_or_defence"
    """A double move: the fighter may still attack, but then has no defence."""
    NEXT_ACTION = "next_action"
    MORE_DAMAGE_ON_FAILURE = "more_damage_on_failure"
    THE_FIGHT = "the_fight"
    AIM = "aim"
    SPELL = "spell"
    HOLD = "hold"


_DEFENCE_FORFEITS = {
    Defence.ELABORATE: Forfeit.NEXT_ACTION,
    Defence.DISARM: Forfeit.MORE_DAMAGE_ON_FAILURE,
    Defence.COUNTER: Forfeit.MORE_DAMAGE_ON_FAILURE,
    Defence.FLEE: Forfeit.THE_FIGHT,
}


def declarations(state: State, figure: Figure) -> Candidates:
    owed = refuse_if(fighter_of(state, figure).owes_action, Hindrance.ACTION_OWED)
    return {Declare(it): None if it is Combination.OPEN else owed for it in Combination}


def gives_up(state: State, figure: Figure, option: Option) -> tuple[Forfeit, ...]:
    """For an action, a `Declare` or a `Defend`. The turn's own rules go by this."""
    fighter = fighter_of(state, figure)
    match option:
        case Defend(defence):
            return (_DEFENCE_FORFEITS[defence],) if defence in _DEFENCE_FORFEITS else ()
        case Declare(combination):
            row = COMBINATIONS[combination]
            lost = {Forfeit.ACTION: not (row.attacks or row.common_action), Forfeit.DEFENCE: not row.defends}
        case _:
            hurried, full = _pace_after(state, figure, option), not rules_of(state).simplified
            doubled = isinstance(option, Attack) and hurried is Pace.DOUBLE
            sprints = hurried is Pace.SPRINT and isinstance(option, Move)
            closes = not isinstance(option, Move | StandUp | Swing)
            lost = {
                Forfeit.ACTION: sprints,
                Forfeit.DEFENCE: full and (sprints or doubled or _forfeits_defence(option)),
                Forfeit.ATTACK_OR_DEFENCE: option == Move(Pace.DOUBLE),
                Forfeit.AIM: closes and bool(fighter.aiming) and not _uses_aim(option),
                Forfeit.SPELL: closes and fighter.casting is not None and not _goes_on(option, fighter.casting.spell),
                Forfeit.HOLD: not isinstance(option, EndTurn) and captive_of(state, figure) is not None,
            }
    return tuple(forfeit for forfeit, applies in lost.items() if applies)


def no_time_for(state: State, figure: Figure, option: Option) -> Refusal | None:
    """What the declared combination, the move so far and earlier forfeits have to say against an action."""
    fighter, combination = fighter_of(state, figure), turn_of(state, figure).combination
    row, pace = COMBINATIONS[combination], pace_so_far(state, figure)
    if isinstance(option, Move):
        owed = refuse_if(fighter.owes_action and option.pace is not Pace.WALK, Hindrance.ACTION_OWED)
        return owed or refuse_if(option.pace not in row.paces, Hindrance.NOT_DECLARED)
    if isinstance(option, FREE):
        return None
    attacks = isinstance(option, Attack)
    declared = (row.attacks and isinstance(option, Attack | Aim)) or (row.common_action and not attacks)
    paid_with_defence = pace is Pace.DOUBLE or not row.defends
    return (
        refuse_if(fighter.owes_action, Hindrance.ACTION_OWED)
        or refuse_if(not declared, Hindrance.NOT_DECLARED)
        or refuse_if(pace is Pace.SPRINT or (pace is Pace.DOUBLE and not attacks), Hindrance.ACTION_SPENT)
        or refuse_if(paid_with_defence and _forfeits_defence(option), Hindrance.ALREADY_FORFEITED)
        or refuse_if(attacks and fighter.ready_spell is not None, Hindrance.CASTING)
    )


def _pace_after(state: State, figure: Figure, option: Option) -> Pace:
    return option.pace if isinstance(option, Move) else pace_so_far(state, figure)


def _forfeits_defence(option: Option) -> bool:
    return isinstance(option, Aim) or (isinstance(option, Attack) and MANOEUVRES[option.manoeuvre].forfeits_defence)


def _uses_aim(option: Option) -> bool:
    return isinstance(option, Aim) or (isinstance(option, Attack) and option.manoeuvre.ranged)


def _goes_on(option: Option, spell: int) -> bool:
    return option in (Prepare(spell), Cast(spell))
