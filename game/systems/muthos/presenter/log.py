"""The steps of a fight in words, for the log and for `tocsin resolve`.

A group's name may be singular or plural, so no verb agrees with one.
"""

from collections.abc import Callable
from functools import singledispatch
from typing import NamedTuple

from game.core.events import Fell, Rolled
from game.core.state import State
from game.core.table import Event
from game.systems.muthos.fight_events import (
    Attacking,
    Broke,
    Decided,
    Eliminated,
    FreeStriking,
    FreeStruck,
    Held,
    MeleeBegan,
    Saved,
    Saving,
    Scored,
    Steeling,
    Wounded,
)
from game.systems.muthos.melee import HIT, Band, Pool
from game.systems.muthos.options import Topic
from game.systems.muthos.sheet import Armour
from game.systems.muthos.verdict import Camp
from game.view.cast import group_named, named
from game.view.message import Joined, Text, msg, nmsg

ARMOURS: dict[Armour, Text] = {
    Armour.NONE: msg("No armour"),
    Armour.LIGHT: msg("Light armour"),
    Armour.MEDIUM: msg("Medium armour"),
    Armour.HEAVY: msg("Heavy armour"),
}


class Names(NamedTuple):
    """Each gives a name from an id."""

    figure: Callable[[str], Text]
    group: Callable[[str], Text]

    def pool(self, pool: Pool) -> Text:
        return self.figure(pool.members[0].id) if len(pool.members) == 1 else self.group(pool.group)


def names_in(state: State) -> Names:
    return Names(lambda figure: named(state, figure), lambda group: group_named(state, group))


@singledispatch
def line(event: Event, names: Names) -> Text | None:
    return None


@line.register
def _(event: MeleeBegan, names: Names) -> Text:
    def ranks(band: Band) -> Text:
        who, front = names.group(band.group), len(band.front)
        if band.support:
            return msg("{who} ({front} in contact, {rear} in support)", who=who, front=front, rear=len(band.support))
        return msg("{who} ({front} in contact)", who=who, front=front) if front > 1 else who

    attackers, defenders = (Joined(tuple(map(ranks, it))) for it in (event.melee.attackers, event.melee.defenders))
    return msg("Melee: {attackers} against {defenders}.", attackers=attackers, defenders=defenders)


@line.register
def _(event: Attacking, names: Names) -> Text:
    dice = dice_text(event.dice)
    if support := sum(share.dice for share in event.volley.shares if share.support):
        dice = msg("{dice} ({support} for support)", dice=dice, support=support)
    terms = {"who": names.group(event.volley.group), "target": names.pool(event.pool), "dice": dice}
    if event.needs > HIT:
        return msg("{who} against {target}, in cover: {dice}, hitting on {needs}+.", needs=event.needs, **terms)
    return msg("{who} against {target}: {dice}, hitting on {needs}+.", needs=event.needs, **terms)


@line.register
def _(event: Rolled, names: Names) -> Text:
    faces = Joined(tuple(str(face + 1) for face in event.faces))
    return nmsg("The die shows {faces}.", "The dice show {faces}.", len(event.faces), faces=faces)


@line.register
def _(event: Scored, names: Names) -> Text:
    return nmsg("That is {n} hit.", "That is {n} hits.", event.hits) if event.hits else msg("Nothing hits.")


@line.register
def _(event: Saving, names: Names) -> Text:
    save = ARMOURS[event.pool.sheet.armour] if event.why.topic is Topic.ARMOUR_ROLL else msg("Invulnerability")
    who = names.pool(event.pool)
    return msg(
        "{save} for {who}: {dice}, saving on {needs}+.",
        save=save,
        who=who,
        dice=dice_text(event.dice),
        needs=event.needs,
    )


@line.register
def _(event: Saved, names: Names) -> Text:
    if not event.left:
        return msg("Nothing gets through.")
    return nmsg("{n} hit gets through.", "{n} hits get through.", event.left)


@line.register
def _(event: Wounded, names: Names) -> Text:
    return nmsg("{who} takes {n} wound.", "{who} takes {n} wounds.", event.wounds, who=names.figure(event.figure))


@line.register
def _(event: Fell, names: Names) -> Text:
    return msg("{who} falls.", who=names.figure(event.figure))


@line.register
def _(event: Decided, names: Names) -> Text:
    fewer, more = sorted((event.attackers.wounds, event.defenders.wounds))
    if event.winner is None:
        return nmsg("The melee is a tie, with {n} wound each.", "The melee is a tie, with {n} wounds each.", more)
    bands = event.melee.attackers if event.winner is Camp.ATTACKERS else event.melee.defenders
    return nmsg(
        "The melee goes to {who}, by {n} wound to {fewer}.",
        "The melee goes to {who}, by {n} wounds to {fewer}.",
        more,
        who=Joined(tuple(names.group(band.group) for band in bands)),
        fewer=fewer,
    )


@line.register
def _(event: Steeling, names: Names) -> Text:
    nerve = event.nerve
    test = msg("Bravery test for {who}: {bravery}+.", who=names.group(event.group), bravery=nerve.bravery)
    if not nerve.outnumbering:
        return test
    numbers = msg("Twice the enemy’s numbers: +1.") if nerve.outnumbering > 0 else msg("Half the enemy’s numbers: −1.")
    return Joined((test, msg("Might cancels the outnumbering.") if nerve.cancelled else numbers), " ")


@line.register
def _(event: Held, names: Names) -> Text:
    return msg("Standing firm: {who}.", who=names.group(event.group))


@line.register
def _(event: Broke, names: Names) -> Text:
    return msg("Pushed back: {who}.", who=names.group(event.group))


@line.register
def _(event: Eliminated, names: Names) -> Text:
    return msg("Driven off the table: {who}.", who=names.group(event.group))


@line.register
def _(event: FreeStriking, names: Names) -> Text:
    who, dice = names.pool(event.pool), dice_text(event.dice)
    return msg(
        "Free strike on {who}: {dice}, wounding on {needs}+, with no save.", who=who, dice=dice, needs=event.needs
    )


@line.register
def _(event: FreeStruck, names: Names) -> Text | None:
    return None if event.wounds else msg("Nothing hits.")


def dice_text(count: int) -> Text:
    return nmsg("{n} die", "{n} dice", count)
