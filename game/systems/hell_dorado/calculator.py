"""Hell Dorado in the calculator: each kind of attack, in the open and against cover."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.events import Rolled
from game.core.table import Event
from game.systems.calculating import Calculating, Referee, Way, damage_verdict, situated
from game.systems.hell_dorado.attack_events import Blow, Rerolling, RowRead, Throwing
from game.systems.hell_dorado.duel import HellDuel, Kind, Situation, Terms, check, fight
from game.systems.hell_dorado.options import Topic
from game.systems.hell_dorado.presenter import working
from game.systems.hell_dorado.presenter.wording import power_table
from game.systems.rounds import blow_for_blow, turned_round
from game.systems.system import ATTACKER
from game.view.dice import LATEST, Consult, Judge, Reroll, Throw, ThrowBeside, TrayStep
from game.view.message import Joined, Text, msg
from game.view.vocabulary import worded


def attacks(duel: HellDuel) -> list[Way]:
    return [Way(worded(kind.value), partial(_making, kind)) for kind in Kind]


def defences(duel: HellDuel) -> list[Way]:
    return [situated(msg("In the open"), cover=False), situated(msg("In cover"), cover=True)]


def play_round(referee: Referee, duel: HellDuel) -> None:
    blow_for_blow(referee, duel, fight, _answer)


def refusal(duel: HellDuel) -> Text | None:
    routes = [flaw.route for flaw in check(duel)]
    if (ATTACKER,) in routes:
        return msg("The attacker has no weapon, or no dice, for this kind of attack.")
    if duel.terms.attack is Kind.DIRECT:
        return msg("No order of the attacker makes a direct attack. Describe one in the situation, with its precision.")
    return None


def stage(event: Event, earlier: Sequence[Event], duel: HellDuel) -> list[TrayStep]:
    match event:
        case Rolled():
            return _thrown(event, earlier)
        case RowRead():
            return [Consult(power_table(event.weapon), event.row, 0 if event.striker == ATTACKER else LATEST)]
        case Blow():
            verdict = damage_verdict(event.suffered)
            name = duel.names.get(event.victim.figure) or msg("Bystander {number}", number=event.victim.figure)
            return [replace(verdict, text=Joined((name, verdict.text), "  "))]
    return []


def _making(kind: Kind, duel: HellDuel) -> HellDuel:
    """A direct attack that the situation does not describe is that of the attacker's first order which makes one."""
    situation = duel.terms.situation
    if kind is Kind.DIRECT and not situation.direct.precision:
        orders = (order.direct for order in duel.attacker.orders if order.direct)
        situation = replace(situation, direct=next(orders, situation.direct))
    return replace(duel, terms=Terms(kind, situation))


def _answer(duel: HellDuel) -> HellDuel | None:
    """A melee is answered with another, and any other attack from as far away."""
    kinds = (Kind.MELEE,) if duel.terms.attack is Kind.MELEE else (Kind.SHOT, Kind.BLAST)
    answers = (turned_round(duel, Terms(kind, Situation(distance=duel.terms.situation.distance))) for kind in kinds)
    return next((answer for answer in answers if not any(check(answer))), None)


def _thrown(roll: Rolled, earlier: Sequence[Event]) -> list[TrayStep]:
    topic, dice = roll.why.topic, working.dice(roll)
    if topic is Topic.DIRECTION_ROLL:
        return [ThrowBeside(dice)]
    if topic is Topic.SECOND_ROLL:
        return [Reroll(next(it.dice for it in reversed(earlier) if isinstance(it, Rerolling)), roll.faces)]
    needs = next(it.needs for it in reversed(earlier) if isinstance(it, Throwing))
    return [ThrowBeside(dice) if topic is Topic.RIPOSTE_ROLL else Throw((dice,)), Judge(needs)]


CALCULATING = Calculating(
    "two-captains", attacks, defences, play_round, lambda roll, _: working.dice(roll), stage, refusal
)
