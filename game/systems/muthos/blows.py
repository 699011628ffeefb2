"""The rolls of a fight, and the wounds that they cause (MU-4 to MU-7)."""

from dataclasses import replace

from game.core.dice import d6
from game.core.events import Fell
from game.core.table import Table, Why
from game.systems.muthos.fight_events import (
    Attacking,
    FreeStriking,
    FreeStruck,
    Saved,
    Saving,
    Scored,
    Steeling,
    Throwing,
    Wounded,
)
from game.systems.muthos.melee import HIT, Assault, Member, Pool, Volley
from game.systems.muthos.options import Pick, Topic
from game.systems.muthos.sheet import Armour, Trait
from game.systems.muthos.verdict import Nerve

SAVE = 4
FREE_STRIKE_DICE = 2


def roll_wounds(table: Table, assault: Assault) -> int:
    """The attack dice, then the saves. Nobody is hurt yet."""
    hits = sum(_roll_hits(table, volley, assault.pool) for volley in assault.volleys)
    return table.merged(_roll_saves, assault.pool, hits)


def roll_bravery(table: Table, pool: Pool, nerve: Nerve) -> bool:
    why = Why(Topic.BRAVERY_ROLL, pool.members[0].id)
    return bool(_throw(table, pool.side, Steeling(why, 1, nerve.needs, pool.group, nerve)))


def roll_free_strike(table: Table, striker: str, side: str, pool: Pool) -> int:
    """No save of any kind applies."""
    why = Why(Topic.FREE_STRIKE_ROLL, striker, pool.members[0].id)
    wounds = _throw(table, side, FreeStriking(why, FREE_STRIKE_DICE, HIT, pool))
    table.emit(FreeStruck(pool, wounds))
    return wounds


def suffer(table: Table, pool: Pool, wounds: int, strikers: tuple[str, ...]) -> tuple[Member, ...]:
    """Wounds finish one figure before they start on the next. Returns those that are left."""
    while wounds and pool.members:
        victim = _next_victim(table, pool, wounds)
        taken = min(wounds, victim.life)
        wounds -= taken
        table.emit(Wounded(victim.id, taken, victim.life - taken, strikers))
        if taken == victim.life:
            table.emit(Fell(victim.id))
        after = (it._replace(life=it.life - taken) if it is victim else it for it in pool.members)
        pool = replace(pool, members=tuple(member for member in after if member.life))
    return pool.members


def _next_victim(table: Table, pool: Pool, wounds: int) -> Member:
    """The worst hurt. Among equals the owner picks, unless all will fall anyway."""
    hurt = [member for member in pool.members if member.life < member.sheet.resistance]
    candidates = [it for it in hurt if it.life == min(member.life for member in hurt)] or pool.members
    victims = {Pick(member.id): member for member in candidates}
    pick = next(iter(victims))
    if not pool.scripted and wounds < pool.life:
        pick = table.choose(pool.side, Why(Topic.CASUALTY, pick.figure), list(victims), default=pick)
    return victims[pick]


def _roll_hits(table: Table, volley: Volley, pool: Pool) -> int:
    why = Why(Topic.ATTACK_ROLL, volley.shares[0].striker, volley.shares[0].target)
    hits = _throw(table, volley.side, Attacking(why, volley.dice, volley.needs, volley, pool))
    table.emit(Scored(volley.group, pool, hits))
    return hits


def _roll_saves(table: Table, pool: Pool, hits: int) -> int:
    sheet = pool.sheet
    if hits and sheet.armour is not Armour.NONE:
        hits = _save(table, Topic.ARMOUR_ROLL, pool, hits, hits + sheet.armour.extra_dice)
    if hits and Trait.INVULNERABLE in sheet.traits:
        hits = _save(table, Topic.INVULNERABLE_ROLL, pool, hits, hits)
    return hits


def _save(table: Table, topic: Topic, pool: Pool, hits: int, dice: int) -> int:
    why = Why(topic, pool.members[0].id)
    cancelled = min(hits, _throw(table, pool.side, Saving(why, dice, SAVE, pool, hits)))
    table.emit(Saved(why, pool, cancelled, hits - cancelled))
    return hits - cancelled


def _throw(table: Table, side: str, throwing: Throwing) -> int:
    table.emit(throwing)
    return sum(table.roll(side, throwing.why, (d6(needs=throwing.needs),) * throwing.dice))
