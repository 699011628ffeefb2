"""Muthos in the calculator. A melee has no manoeuvres, so the table sets numbers against armour."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.events import Rolled
from game.core.table import Event
from game.systems.calculating import Calculating, Referee, Way
from game.systems.muthos.duel import MuthosDuel, resolve
from game.systems.muthos.fight_events import Broke, FreeStruck, Held, Saved, Saving, Scored, Throwing
from game.systems.muthos.options import Topic
from game.systems.muthos.presenter import tray
from game.systems.muthos.presenter.log import ARMOURS
from game.systems.muthos.presenter.wording import PLAIN_DIE, toned_die
from game.systems.muthos.sheet import Armour
from game.systems.system import ATTACKER
from game.view.dice import Handful, TrayStep, Verdict
from game.view.message import Tone, msg, nmsg

_COUNTS = range(1, 13)


def attacks(duel: MuthosDuel) -> list[Way]:
    return [Way(nmsg("{n} attacker", "{n} attackers", count), partial(_numbering, count)) for count in _COUNTS]


def defences(duel: MuthosDuel) -> list[Way]:
    return [Way(ARMOURS[armour], partial(_wearing, armour)) for armour in Armour]


def play_round(referee: Referee, duel: MuthosDuel) -> None:
    """Both groups strike in the one melee, so it holds its own answer."""
    referee.declare(duel)
    resolve(referee, duel)


def handful(roll: Rolled, duel: MuthosDuel) -> Handful:
    is_a_blow = roll.why.topic in (Topic.ATTACK_ROLL, Topic.FREE_STRIKE_ROLL)
    tone = Tone.FRIEND if (roll.why.figure or "").startswith(ATTACKER) else Tone.FOE
    return tray.handful_of(roll, toned_die(tone) if is_a_blow else PLAIN_DIE)


def stage(event: Event, earlier: Sequence[Event], duel: MuthosDuel) -> list[TrayStep]:
    match event:
        case Rolled():
            throwing = next(it for it in reversed(earlier) if isinstance(it, Throwing))
            hits = throwing.hits if isinstance(throwing, Saving) else 0
            return tray.throw_of(event, handful(event, duel), throwing.needs, hits)
        case Scored() | Saved() | FreeStruck():
            return tray.judged(event)
        case Held():
            return [Verdict(msg("Stands firm"), Tone.GOOD)]
        case Broke():
            return [Verdict(msg("Rout!"), Tone.DANGER)]
    return []


def _numbering(count: int, duel: MuthosDuel) -> MuthosDuel:
    return replace(duel, attacker=replace(duel.attacker, count=count))


def _wearing(armour: Armour, duel: MuthosDuel) -> MuthosDuel:
    return replace(duel, defender=replace(duel.defender, armour=armour))


CALCULATING = Calculating("heracles", attacks, defences, play_round, handful, stage, has_house_rules=True)
