"""A melee, from the sharing of its dice to the last free strike. The board and duels both run it."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import NamedTuple, TypeAlias

from game.core.table import Table, Why
from game.systems.muthos.blows import roll_bravery, roll_free_strike, roll_wounds, suffer
from game.systems.muthos.fight_events import Broke, Decided, DiceShared, Held, MeleeBegan, MeleeEnded, SpareGiven
from game.systems.muthos.melee import Band, Melee, Pool, assaults_on, hands, shares, spare_targets
from game.systems.muthos.options import Pick, Topic
from game.systems.muthos.sheet import Options, PushBack
from game.systems.muthos.verdict import Camp, Nerve, Remnant, nerves, remnant, winner
from game.systems.system import Toll

Push: TypeAlias = Callable[[str], bool]
"""Pushes a group back, and says whether it is still on the table."""


class _Wounds(NamedTuple):
    number: int
    strikers: tuple[str, ...]


class _Mauled(NamedTuple):
    """One camp after its losses."""

    remnant: Remnant
    left: tuple[Pool, ...]
    """What is left of each band."""


def fight(table: Table, melee: Melee, push: Push) -> Toll:
    """Both camps strike before either is hurt, so the dying still hit back."""
    table.emit(MeleeBegan(melee))
    melee = _give_spare_dice(table, melee)
    dealt = _strike(table, melee, melee.attackers, melee.defenders)
    taken = _strike(table, melee, melee.defenders, melee.attackers)
    defenders = _take_losses(table, melee.defenders, dealt)
    attackers = _take_losses(table, melee.attackers, taken)

    won = winner(attackers.remnant, defenders.remnant)
    table.emit(Decided(melee, attackers.remnant, defenders.remnant, won))
    toll = Toll(defenders.remnant.wounds, attackers.remnant.wounds)
    if won is Camp.ATTACKERS:
        toll = toll._replace(defender=toll.defender + _test_losers(table, melee, defenders, attackers, push))
    elif won is Camp.DEFENDERS:
        toll = toll._replace(attacker=toll.attacker + _test_losers(table, melee, attackers, defenders, push))
    table.emit(MeleeEnded())
    return toll


def breaks(table: Table, options: Options, pool: Pool, nerve: Nerve) -> bool:
    """Where a loser is always pushed back, its test would decide nothing and is not rolled."""
    broke = options.push_back is PushBack.ALWAYS or not roll_bravery(table, pool, nerve)
    table.emit(Broke(pool.group) if broke else Held(pool.group))
    return broke


def free_strike(table: Table, striker: str, side: str, pool: Pool) -> int:
    wounds = roll_free_strike(table, striker, side, pool)
    suffer(table, pool, wounds, (striker,))
    return wounds


def _give_spare_dice(table: Table, melee: Melee) -> Melee:
    """Both camps give theirs before any die is rolled."""
    for band in melee.bands:
        for hand in hands(melee, band):
            for _ in range(0 if band.scripted else hand.spare):
                options = [Pick(target) for target in spare_targets(melee, hand)]
                pick = table.choose(band.side, Why(Topic.SPARE_DIE, hand.striker), options, default=options[0])
                melee = melee.with_spare(hand.striker, pick.figure)
                table.emit(SpareGiven(melee.spares[-1]))
    return melee


def _strike(table: Table, melee: Melee, strikers: tuple[Band, ...], struck: tuple[Band, ...]) -> dict[Pool, _Wounds]:
    thrown = {band: shares(melee, band) for band in strikers}
    for band, shared in thrown.items():
        table.emit(DiceShared(band, shared))
    return {it.pool: _Wounds(table.merged(roll_wounds, it), it.strikers) for it in assaults_on(struck, thrown)}


def _take_losses(table: Table, bands: tuple[Band, ...], wounds: dict[Pool, _Wounds]) -> _Mauled:
    remnants = [remnant(band, [wounds[pool].number for pool in band.pools]) for band in bands]
    left = (
        replace(band.whole, members=tuple(it for pool in band.pools for it in suffer(table, pool, *wounds[pool])))
        for band in bands
    )
    return _Mauled(reduce(Remnant.joined, remnants), tuple(left))


def _test_losers(table: Table, melee: Melee, losers: _Mauled, winners: _Mauled, push: Push) -> int:
    """Returns the wounds of the free strikes."""
    wounds = 0
    for pool, nerve in zip(losers.left, nerves(losers.remnant, winners.remnant), strict=True):
        if nerve and breaks(table, melee.options, pool, nerve) and push(pool.group):
            faced = {it for member in melee.band(pool.group).front for it in melee.opponents_of(member.id)}
            able = [(member.id, band.side) for band in winners.left for member in band.members]
            wounds += free_strike(table, *min(able, key=lambda striker: striker[0] not in faced), pool)
    return wounds
