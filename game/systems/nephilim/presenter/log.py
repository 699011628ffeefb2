"""The steps of a test and of an attack in words, for the log and for `tocsin resolve`. No line needs the state."""

from collections.abc import Callable
from functools import singledispatch
from typing import TypeAlias

from game.core.table import Event
from game.systems.nephilim.attack_events import Concluded, Engaged, MarginSpent, Reckoned, Tested
from game.systems.nephilim.d100 import Grade, Reading
from game.systems.nephilim.options import Topic
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.terms import Cause, Term, Terms, total
from game.view.message import Joined, Text, msg, nmsg, pmsg

Namer: TypeAlias = Callable[[str], Text]
"""Gives a figure's name from its id."""

_VALUES: dict[Cause, Text] = {
    Cause.SKILL: pmsg("term", "skill"),
    Cause.THREAT: pmsg("term", "threat"),
    Cause.ORICHALCUM: pmsg("term", "orichalcum"),
    Cause.VIRULENCE: pmsg("term", "virulence"),
    Cause.WEAPON: pmsg("term", "weapon"),
    Cause.SPELL: pmsg("term", "spell"),
}
"""These open a sum, and are written with no sign."""
CAUSES: dict[Cause, Text] = _VALUES | {
    Cause.FIRE: pmsg("term", "Fire"),
    Cause.WATER: pmsg("term", "Water"),
    Cause.AIR: pmsg("term", "Air"),
    Cause.EARTH: pmsg("term", "Earth"),
    Cause.MOON: pmsg("term", "Moon"),
    Cause.SUN: pmsg("term", "Sun"),
    Cause.WOUNDS: pmsg("term", "consequences"),
    Cause.FUMBLE: pmsg("term", "earlier fumble"),
    Cause.UNSETTLED: pmsg("term", "unsettled"),
    Cause.CURSE: pmsg("term", "curse"),
    Cause.MANOEUVRE: pmsg("term", "manoeuvre"),
    Cause.PRONE: pmsg("term", "prone"),
    Cause.TARGET_PRONE: pmsg("term", "prone target"),
    Cause.FROM_BEHIND: pmsg("term", "from behind"),
    Cause.TERRAIN: pmsg("term", "terrain"),
    Cause.VISIBILITY: pmsg("term", "visibility"),
    Cause.AIM: pmsg("term", "aim"),
    Cause.UNAIMED: pmsg("term", "unaimed"),
    Cause.RATE: pmsg("term", "rate of fire"),
    Cause.SEVERAL_TARGETS: pmsg("term", "several targets"),
    Cause.LONG_RANGE: pmsg("term", "long range"),
    Cause.WIND: pmsg("term", "wind"),
    Cause.MOVING_TARGET: pmsg("term", "moving target"),
    Cause.SIZE: pmsg("term", "size"),
    Cause.COVER: pmsg("term", "cover"),
    Cause.EARLIER_DEFENCES: pmsg("term", "earlier defences"),
    Cause.SUBTLE_ATTACK: pmsg("term", "subtle attack"),
    Cause.DISARMING: pmsg("term", "disarming"),
    Cause.MARGIN: pmsg("term", "attacker’s margin"),
    Cause.AMMUNITION: pmsg("term", "ammunition"),
    Cause.DAMAGE_BONUS: pmsg("term", "damage bonus"),
    Cause.POINT_BLANK: pmsg("term", "point blank"),
    Cause.FAILED_DEFENCE: pmsg("term", "failed defence"),
    Cause.ARMOUR: pmsg("term", "armour"),
    Cause.WARD: pmsg("term", "ward"),
    Cause.MINIMUM: pmsg("term", "minimum"),
    Cause.DEFENCE: pmsg("term", "defence"),
    Cause.DEFENCE_MARGIN: pmsg("term", "defender’s margin"),
    Cause.CRITICAL: pmsg("term", "critical"),
}
DEFENCES: dict[Defence, Text] = {
    Defence.NONE: pmsg("defence", "No defence"),
    Defence.STANDARD: pmsg("defence", "Standard defence"),
    Defence.DODGE: pmsg("defence", "Dodge"),
    Defence.PARRY: pmsg("defence", "Parry"),
    Defence.BLOCK: pmsg("defence", "Block"),
    Defence.ELABORATE: pmsg("defence", "Elaborate defence"),
    Defence.DISARM: pmsg("defence", "Disarm"),
    Defence.COUNTER: pmsg("defence", "Counter-attack"),
    Defence.FLEE: pmsg("defence", "Flee"),
}


def term_text(term: Term) -> Text:
    """As in "skill 4" and "Fire +6"."""
    cause, amount = term
    return Joined((CAUSES[cause], str(amount) if cause in _VALUES else f"{amount:+}".replace("-", "−")), "\u00a0")


def terms_text(terms: Terms) -> Text:
    return Joined(tuple(map(term_text, terms)))


def number_text(reading: Reading) -> str:
    """As the two dice show it, from 01 to 00."""
    return f"{reading.number % 100:02}"


def grade_text(reading: Reading) -> Text:
    match reading.grade:
        case Grade.FUMBLE:
            return pmsg("test", "a fumble")
        case Grade.FAILURE:
            return pmsg("test", "a failure")
        case Grade.SUCCESS:
            return pmsg("test", "a success, margin {margin}", margin=reading.margin)
        case Grade.CRITICAL:
            return pmsg("test", "a critical, margin {margin}", margin=reading.margin)


@singledispatch
def line(event: Event, name: Namer) -> Text | None:
    return None


@line.register
def _(event: Engaged, name: Namer) -> Text | None:
    exchange = event.exchange
    who = name(exchange.defender.figure)
    if exchange.always_critical:
        return msg("{who} is defenceless: any success is a critical.", who=who)
    if exchange.defence is Defence.NONE:
        return None
    return msg("{who} chooses a defence: {defence}.", who=who, defence=DEFENCES[exchange.defence])


@line.register
def _(event: Reckoned, name: Namer) -> Text:
    score = str(total(event.score)).replace("-", "−")
    values = {"who": name(event.why.figure or ""), "score": score, "terms": terms_text(event.score)}
    match event.why.topic:
        case Topic.ATTACK_TEST:
            return msg("{who} attacks with a score of {score} ({terms}).", **values)
        case Topic.DEFENCE_TEST:
            return msg("{who} defends with a score of {score} ({terms}).", **values)
    return msg("{who} has a score of {score} ({terms}).", **values)


@line.register
def _(event: Tested, name: Namer) -> Text:
    who, reading = name(event.why.figure or ""), event.reading
    return msg("{who} rolls {number}: {grade}.", who=who, number=number_text(reading), grade=grade_text(reading))


@line.register
def _(event: MarginSpent, name: Namer) -> Text:
    who, other = name(event.figure), name(event.opponent)
    spent = msg("{who} spends the margin: −{penalty} for {other}.", who=who, penalty=event.penalty, other=other)
    if event.reread is None:
        return spent
    return Joined((spent, msg("The attack is now {grade}.", grade=grade_text(event.reread))), " ")


@line.register
def _(event: Concluded, name: Namer) -> Text:
    blow, who = event.blow, name(event.target)
    if blow.returned:
        won = msg("{who} has the better of it.", who=who)
        return Joined((won, _damage_text(name(event.attacker), blow.returned)), " ")
    if not blow.hits:
        return msg("{who} fails.", who=name(event.attacker))
    sentences: list[Text] = []
    if blow.foiled:
        sentences.append(msg("The defence works."))
    elif event.defence is not Defence.NONE:
        sentences.append(msg("The defence is beaten."))
    if blow.reckoning:
        sentences.append(_damage_text(who, blow.reckoning))
    elif blow.foiled:
        sentences.append(msg("{who} is unhurt.", who=who))
    else:
        sentences.append(msg("{who} succeeds.", who=name(event.attacker)))
    return Joined(tuple(sentences), " ")


def _damage_text(who: Text, reckoning: Terms) -> Text:
    return nmsg(
        "{who} takes {n} degree of damage ({terms}).",
        "{who} takes {n} degrees of damage ({terms}).",
        total(reckoning),
        who=who,
        terms=terms_text(reckoning),
    )
