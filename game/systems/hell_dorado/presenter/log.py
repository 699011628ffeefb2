"""The steps of an attack in words, for the log and for `tocsin resolve`. No line needs the state."""

from collections.abc import Callable
from functools import singledispatch
from typing import TypeAlias

from game.core.events import Fell, Rolled
from game.core.table import Event
from game.systems.hell_dorado.attack_events import Blow, Landed, ParityCounted, Reckoned, RowRead, Scored, Throwing
from game.systems.hell_dorado.options import Topic
from game.systems.hell_dorado.reckoning import Cause, Modifier, total
from game.systems.hell_dorado.sheet import Condition, PowerRow
from game.view.message import Joined, Text, msg, nmsg, pmsg

Namer: TypeAlias = Callable[[str], Text]
"""Gives a figure's name from its id."""

CAUSES: dict[Cause, Text] = {
    Cause.COMBAT: pmsg("modifier", "Combat"),
    Cause.SHOOTING: pmsg("modifier", "Shooting"),
    Cause.SUPPORT: pmsg("modifier", "support"),
    Cause.CHARGE: pmsg("modifier", "charge"),
    Cause.RUN: pmsg("modifier", "run"),
    Cause.AIM: pmsg("modifier", "aim"),
    Cause.PAIN: pmsg("modifier", "pain"),
    Cause.STUNNED: pmsg("modifier", "stunned"),
    Cause.VAE: pmsg("modifier", "Vae order"),
    Cause.BONUS: pmsg("modifier", "bonus"),
    Cause.DEFENCE: pmsg("modifier", "Defence"),
    Cause.LOWERED_DEFENCE: pmsg("modifier", "Defence when down"),
    Cause.ENGAGED_DEFENCE: pmsg("modifier", "Defence in the melee"),
    Cause.RANGE: pmsg("modifier", "range"),
    Cause.CONE: pmsg("modifier", "cone"),
    Cause.ENEMIES_COVERED: pmsg("modifier", "enemies covered"),
    Cause.PROTECTION: pmsg("modifier", "Protection"),
    Cause.COVER: pmsg("modifier", "cover"),
    Cause.IGNORED: pmsg("modifier", "ignored by the weapon"),
    Cause.RESISTANCE: pmsg("modifier", "resistance"),
}
_BASES = {
    Cause.COMBAT,
    Cause.SHOOTING,
    Cause.DEFENCE,
    Cause.LOWERED_DEFENCE,
    Cause.ENGAGED_DEFENCE,
    Cause.CONE,
    Cause.PROTECTION,
}
"""These are values, and are written with no sign."""


def modifier_text(modifier: Modifier) -> Text:
    """As in "Combat 4" and "support +1"."""
    cause, amount = modifier
    if cause is Cause.RANGE:  # A bare number would read as the distance.
        return Joined((CAUSES[cause], f"{amount}+"), "\u00a0")
    return Joined((CAUSES[cause], str(amount) if cause in _BASES else f"{amount:+}".replace("-", "−")), "\u00a0")


def modifiers_text(modifiers: tuple[Modifier, ...]) -> Text:
    return Joined(tuple(map(modifier_text, modifiers)))


def condition_text(condition: Condition, turns: int) -> Text:
    match condition:
        case Condition.PAIN:
            return msg("Pain {turns}", turns=max(1, turns))
        case Condition.STUNNED:
            return msg("Stunned {turns}", turns=max(1, turns))
        case Condition.KNOCKED_DOWN:
            return msg("Knocked down")


def row_text(row: PowerRow) -> Text:
    damage = nmsg("{n} damage", "{n} damage", row.damage)
    return Joined((damage, condition_text(row.state, row.turns)), " + ") if row.state else damage


@singledispatch
def line(event: Event, name: Namer) -> Text | None:
    return None


@line.register
def _(event: Reckoned, name: Namer) -> Text:
    pool = {
        "who": name(event.why.figure or ""),
        "dice": nmsg("{n} die", "{n} dice", event.pool.size),
        "modifiers": modifiers_text(event.pool.modifiers),
    }
    if event.why.topic is Topic.RIPOSTE_ROLL:
        sentences = [msg("{who} ripostes with {dice} ({modifiers}).", **pool)]
    else:
        sentences = [msg("{who} attacks with {dice} ({modifiers}).", **pool)]
    if rerolls := event.pool.rerolls:
        sentences.append(nmsg("Five are rolled, with {n} reroll.", "Five are rolled, with {n} rerolls.", rerolls))
    if factors := event.difficulty.factors:
        needs = event.difficulty.needs
        sentences.append(msg("A hit needs {needs} or more ({factors}).", needs=needs, factors=modifiers_text(factors)))
    return Joined(tuple(sentences), " ")


@line.register
def _(event: Throwing, name: Namer) -> Text | None:
    if event.why.topic is not Topic.DAMAGE_ROLL:
        return None
    roll = msg(
        "Five dice against {who}: a hit needs {needs} or more.", who=name(event.why.target or ""), needs=event.needs
    )
    rerolls = nmsg("{n} miss may be rerolled.", "{n} misses may be rerolled.", event.rerolls)
    return Joined((roll, rerolls), " ") if event.rerolls else roll


@line.register
def _(event: Rolled, name: Namer) -> Text:
    who, faces = name(event.why.figure or ""), Joined(tuple(str(face + 1) for face in event.faces))
    if event.why.topic is Topic.DIRECTION_ROLL:
        return msg("The direction die shows {faces}.", faces=faces)
    if event.why.topic is Topic.SECOND_ROLL:
        rerolled = len(event.faces)
        return nmsg(
            "{who} rerolls {n} miss: {faces}.", "{who} rerolls {n} misses: {faces}.", rerolled, who=who, faces=faces
        )
    return msg("{who} rolls {faces}.", who=who, faces=faces)


@line.register
def _(event: Scored, name: Namer) -> Text:
    who = name(event.why.figure or "")
    if event.why.topic is Topic.DAMAGE_ROLL and event.why.target:
        victim = name(event.why.target)
        return nmsg("{n} hit on {victim}.", "{n} hits on {victim}.", event.hits, victim=victim)
    if not event.hits:
        return msg("{who} scores no hit.", who=who)
    return nmsg("{who} scores {n} hit.", "{who} scores {n} hits.", event.hits, who=who)


@line.register
def _(event: ParityCounted, name: Namer) -> Text:
    odd, even = nmsg("{n} odd die", "{n} odd dice", event.odd), nmsg("{n} even", "{n} even", event.even)
    if event.strays:
        return msg("{odd} against {even}: the shot strays towards {who}.", odd=odd, even=even, who=name(event.victim))
    return msg("{odd} against {even}: the shot stays on {who}.", odd=odd, even=even, who=name(event.victim))


@line.register
def _(event: Landed, name: Namer) -> Text:
    flight = msg("The blast lands where it was aimed.")
    if event.hour:
        flight = nmsg(
            "The blast deviates {n} toise towards {hour} o’clock.",
            "The blast deviates {n} toises towards {hour} o’clock.",
            event.toises,
            hour=event.hour,
        )
    victims = Joined(tuple(map(name, event.covered)))
    catch = msg("It covers: {victims}.", victims=victims) if event.covered else msg("It covers nobody.")
    return Joined((flight, catch), " ")


@line.register
def _(event: RowRead, name: Namer) -> Text | None:
    who, effect = name(event.striker), row_text(event.weapon.row(event.row))
    if not event.row:
        return msg("{who} holds back the blow.", who=who) if event.hits else None
    if event.row < event.hits:
        return msg("{who} settles for row {row}: {effect}.", who=who, row=event.row, effect=effect)
    return msg("{who} reads row {row}: {effect}.", who=who, row=event.row, effect=effect)


@line.register
def _(event: Blow, name: Namer) -> Text:
    who = name(event.victim.figure)
    sums: list[Text] = [msg("{damage} inflicted", damage=event.inflicted)] if event.inflicted else []
    if event.bane:
        sums.append(msg("{damage} of it as a bane", damage=event.bane))
    if event.inflicted and total(event.victim.protection):
        sums.append(modifiers_text(event.victim.protection))
    if event.automatic:
        sums.append(nmsg("+{n} for a die past the tenth", "+{n} for dice past the tenth", event.automatic))
    wound: Text = msg("{who} is unhurt.", who=who)
    if event.inflicted and len(sums) == 1:
        wound = nmsg("{who} suffers {n} damage.", "{who} suffers {n} damage.", event.suffered, who=who)
    elif sums:
        wound = nmsg(
            "{who} suffers {n} damage ({sums}).",
            "{who} suffers {n} damage ({sums}).",
            event.suffered,
            who=who,
            sums=Joined(tuple(sums)),
        )
    if event.row.state is None or event.kills:
        return wound
    return Joined((wound, msg("New state: {state}.", state=condition_text(event.row.state, event.turns))), " ")


@line.register
def _(event: Fell, name: Namer) -> Text:
    return msg("{who} falls.", who=name(event.figure))
