"""The actions that are neither moves, attacks nor spells."""

from game.core.engagement import engaged_with
from game.core.events import Drank
from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.nephilim.actions import box_to_clear
from game.systems.nephilim.aftermath import befall
from game.systems.nephilim.approaches import choose_approach
from game.systems.nephilim.battle import fighter_of, roller_of, rules_of
from game.systems.nephilim.d100 import Grade
from game.systems.nephilim.events import BoxCleared, Prepared, TookAim
from game.systems.nephilim.options import Topic
from game.systems.nephilim.resolving import oppose, take_test
from game.systems.nephilim.result_events import Executed
from game.systems.nephilim.results import Care, Escape, FatalCare, Flight
from game.systems.nephilim.scores import first_aid_score, flee_score, grip_score, struggle_score
from game.systems.nephilim.tables import (
    BREAKING_FREE,
    FIRST_AID,
    MANOEUVRES,
    MELEE_DEFENCES,
    Consequence,
    Defence,
    Manoeuvre,
)
from game.systems.nephilim.wounds import die


def take_aim(table: Table, figure: Figure, target: str) -> None:
    aiming = fighter_of(table.state, figure).aiming
    table.emit(TookAim(figure.id, target, aiming.rounds + 1 if aiming and aiming.target == target else 1))


def prepare_spell(table: Table, figure: Figure, spell: int) -> None:
    fighter = fighter_of(table.state, figure)
    rounds = fighter.casting.rounds + 1 if fighter.casting and fighter.casting.spell == spell else 1
    table.emit(Prepared(figure.id, spell, rounds, fighter.sheet.spells[spell].rounds_to_prepare))


def tend(table: Table, healer: Figure, consequence: Consequence, patient: Figure) -> None:
    """A fumble on a grave consequence kills the patient."""
    state = table.state
    choose_approach(table, healer, FIRST_AID)
    why, score = Why(Topic.FIRST_AID_TEST, healer.id, patient.id), first_aid_score(fighter_of(state, healer))
    reading = take_test(table, roller_of(state, healer), why, score)
    if reading.succeeds:
        befall(table, Care(patient.id, healer.id, consequence))
    elif reading.grade is Grade.FUMBLE and consequence is Consequence.GRAVE:
        befall(table, FatalCare(patient.id, healer.id))


def drink(table: Table, figure: Figure, item: str) -> None:
    box = box_to_clear(fighter_of(table.state, figure), table.state.setup.items[item].heals)
    table.emit(Drank(figure.id, item))
    if box is not None:
        table.emit(BoxCleared(figure.id, box))


def execute(table: Table, figure: Figure, victim: Figure) -> None:
    agony = fighter_of(table.state, victim).ka.earth
    table.emit(Executed(victim.id, figure.id, agony))
    if not agony:
        die(table, victim)


def break_free(table: Table, figure: Figure, holder: Figure) -> None:
    """Opposed by the holder's grip, which keeps a tie (NE-21)."""
    state, rules = table.state, rules_of(table.state)
    choose_approach(table, figure, BREAKING_FREE)
    why, score = Why(Topic.STRUGGLE_TEST, figure.id, holder.id), struggle_score(fighter_of(state, figure), rules)
    struggle = take_test(table, roller_of(state, figure), why, score)
    if not struggle.succeeds:
        return
    choose_approach(table, holder, MANOEUVRES[Manoeuvre.HOLD].approaches)
    why, score = Why(Topic.GRIP_TEST, holder.id, figure.id), grip_score(fighter_of(state, holder), rules)
    if not oppose(table, roller_of(state, holder), why, score, struggle).holds:
        befall(table, Escape(figure.id, holder.id))


def concede(table: Table, figure: Figure) -> None:
    """An engaged fighter must first get away (NE-11)."""
    if not engaged_with(table.state, figure) or _gets_away(table, figure):
        befall(table, Flight(figure.id, figure.id))


def _gets_away(table: Table, figure: Figure) -> bool:
    state = table.state
    choose_approach(table, figure, MELEE_DEFENCES[Defence.FLEE].approaches)
    why, score = Why(Topic.FLEE_TEST, figure.id), flee_score(fighter_of(state, figure), rules_of(state))
    return take_test(table, roller_of(state, figure), why, score).succeeds
