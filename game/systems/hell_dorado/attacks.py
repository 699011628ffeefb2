"""The five kinds of attack, from the first die to the last death. The board, duels and odds all run these."""

from dataclasses import dataclass
from typing import TypeAlias

from game.core.board import Ground
from game.core.events import Fell
from game.core.geometry import Footprint
from game.core.table import Table, Why
from game.core.templates import CLOCK, Blast, covers, deviated
from game.systems.hell_dorado.attack_events import Blow, Landed, ParityCounted, Reckoned, RowRead, Throwing
from game.systems.hell_dorado.dice import Roller, Score, roll_for_hits
from game.systems.hell_dorado.options import Row, Topic
from game.systems.hell_dorado.reckoning import HANDFUL, Difficulty, Pool, Victim
from game.systems.hell_dorado.sheet import Weapon

CONE_LENGTH = 6
BLAST_RADIUS = 3
LONGEST_DEVIATION = 5


@dataclass(frozen=True, slots=True)
class Strike:
    """A roll of Combat or Shooting, all worked out."""

    roller: Roller
    weapon: Weapon
    pool: Pool
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class Melee:
    strike: Strike
    defender: Victim
    riposte: Strike | None
    attacker: Victim | None
    """As the riposte finds it."""


@dataclass(frozen=True, slots=True)
class Shot:
    strike: Strike
    target: Victim
    engaged: tuple[Victim, ...]
    """Those that the target engages."""


@dataclass(frozen=True, slots=True)
class ConeAttack:
    strike: Strike
    victims: tuple[Victim, ...]


@dataclass(frozen=True, slots=True)
class BlastAttack:
    strike: Strike
    ground: Ground
    aimed: Blast
    exposed: tuple[tuple[Victim, Footprint], ...]
    """Everyone whom it might cover, wherever it lands."""

    def landing(self, hour: int | None, toises: int) -> Blast:
        return deviated(self.ground, self.aimed, hour, toises) if hour else self.aimed


@dataclass(frozen=True, slots=True)
class Direct:
    roller: Roller
    weapon: Weapon
    target: Victim


Attack: TypeAlias = Melee | Shot | ConeAttack | BlastAttack | Direct


def resolve(table: Table, attack: Attack) -> tuple[Blow, ...]:
    """Every roll is made before anyone is hurt, so the dying still strike back."""
    blows = roll_out(table, attack)
    for blow in blows:
        table.emit(blow)
    for blow in blows:
        if blow.kills:
            table.emit(Fell(blow.victim.figure))
    return blows


def roll_out(table: Table, attack: Attack) -> tuple[Blow, ...]:
    match attack:
        case Melee():
            return _exchange_blows(table, attack)
        case Shot():
            return (_shoot(table, attack),)
        case ConeAttack():
            return _sweep(table, attack)
        case BlastAttack():
            return _bombard(table, attack)
        case Direct():
            return (roll_damage(table, attack.roller, attack.weapon, attack.target),)


def _exchange_blows(table: Table, melee: Melee) -> tuple[Blow, ...]:
    """A passe d'armes. Both roll, then the attacker picks its row first (HD-4)."""
    hits = _roll_pool(table, melee.strike, melee.defender.figure).hits
    if melee.riposte is None or melee.attacker is None:
        return (_place_blow(table, melee.strike, melee.defender, hits),)
    hits_back = _roll_pool(table, melee.riposte, melee.attacker.figure, topic=Topic.RIPOSTE_ROLL).hits
    return (
        _place_blow(table, melee.strike, melee.defender, hits),
        _place_blow(table, melee.riposte, melee.attacker, hits_back),
    )


def _shoot(table: Table, shot: Shot) -> Blow:
    """Into a melee, more odd dice than even send the shot astray with all its hits (HD-7)."""
    strike, roller = shot.strike, shot.strike.roller
    hits, odd = _roll_pool(table, strike, shot.target.figure, parity=bool(shot.engaged))
    even = strike.pool.dice - odd
    if odd > even:
        why = Why(Topic.STRAY_DRAW, roller.figure, shot.target.figure)
        victim = table.draw(roller.seat, why, shot.engaged) if len(shot.engaged) > 1 else shot.engaged[0]
        table.emit(ParityCounted(odd, even, victim.figure))
        return _read_row(table, roller, strike.weapon, victim, hits, hits, strike.pool.automatic_damage)
    if shot.engaged:
        table.emit(ParityCounted(odd, even, shot.target.figure))
    return _place_blow(table, strike, shot.target, hits)


def _sweep(table: Table, cone: ConeAttack) -> tuple[Blow, ...]:
    """Each of the shooter's hits is a reroll against every victim (HD-8)."""
    strike = cone.strike
    rerolls = _roll_pool(table, strike).hits
    return tuple(roll_damage(table, strike.roller, strike.weapon, victim, rerolls) for victim in cone.victims)


def _bombard(table: Table, attack: BlastAttack) -> tuple[Blow, ...]:
    strike = attack.strike
    hour, toises = roll_deviation(table, strike)
    blast = attack.landing(hour, toises)
    victims = [victim for victim, base in attack.exposed if covers(attack.ground, blast, base)]
    table.emit(Landed(attack.aimed, blast, hour, toises, tuple(victim.figure for victim in victims)))
    return tuple(roll_damage(table, strike.roller, strike.weapon, victim) for victim in victims)


def roll_deviation(table: Table, strike: Strike) -> tuple[int | None, int]:
    """The hour towards which a blast deviates, if it does, and how far: each hit takes off a toise."""
    toises = LONGEST_DEVIATION - _roll_pool(table, strike).hits
    if not toises:
        return None, 0
    (hour,) = table.roll(strike.roller.seat, Why(Topic.DIRECTION_ROLL, strike.roller.figure), (CLOCK,))
    return hour, toises


def roll_damage(table: Table, roller: Roller, weapon: Weapon, victim: Victim, rerolls: int = 0) -> Blow:
    """Five dice against the weapon's precision, and the exact row."""
    why = Why(Topic.DAMAGE_ROLL, roller.figure, victim.figure)
    hits = roll_for_hits(table, roller, Throwing(why, HANDFUL, rerolls, weapon.precision, parity=False)).hits
    return _read_row(table, roller, weapon, victim, hits, hits, automatic=0)


def best_row(weapon: Weapon, hits: int) -> int:
    """The most damaging row at or below the hits, the highest on a tie (HD-4)."""
    return max(range(hits + 1), key=lambda row: (weapon.row(row).damage, row))


def _roll_pool(
    table: Table, strike: Strike, target: str | None = None, *, topic: Topic = Topic.ATTACK_ROLL, parity: bool = False
) -> Score:
    why, pool = Why(topic, strike.roller.figure, target), strike.pool
    table.emit(Reckoned(why, pool, strike.difficulty))
    return roll_for_hits(table, strike.roller, Throwing(why, pool.dice, pool.rerolls, strike.difficulty.needs, parity))


def _place_blow(table: Table, strike: Strike, victim: Victim, hits: int) -> Blow:
    """The player may use fewer hits than were rolled, or none."""
    roller, weapon = strike.roller, strike.weapon
    rows, best = range(hits + 1), best_row(weapon, hits)
    forgoes_a_state = any(weapon.row(row).state for row in rows if row != best)
    why = Why(Topic.ROW_OR_STATE if forgoes_a_state else Topic.ROW, roller.figure, victim.figure)
    row = roller.choose(table, why, tuple(map(Row, rows)), Row(best)).hits
    return _read_row(table, roller, weapon, victim, hits, row, strike.pool.automatic_damage)


def _read_row(
    table: Table, roller: Roller, weapon: Weapon, victim: Victim, hits: int, row: int, automatic: int
) -> Blow:
    table.emit(RowRead(roller.figure, victim.figure, weapon, hits, row))
    return Blow(roller.figure, victim, weapon.row(row), victim.bane if row else 0, automatic)
