"""A roll for hits, with its rerolls (HD-4, HD-7)."""

from functools import lru_cache
from typing import NamedTuple

from game.core.dice import Die
from game.core.table import Chosen, Table, Why
from game.systems.hell_dorado.attack_events import Reading, Rerolling, Scored, Throwing
from game.systems.hell_dorado.options import Reroll, Topic


class Roller(NamedTuple):
    figure: str
    seat: str
    scripted: bool = False

    def choose(self, table: Table, why: Why, options: tuple[Chosen, ...], default: Chosen) -> Chosen:
        """A scripted fighter takes the default, and asks nobody."""
        return default if self.scripted else table.choose(self.seat, why, options, default=default)


class Score(NamedTuple):
    hits: int
    odd: int


def roll_for_hits(table: Table, roller: Roller, throwing: Throwing) -> Score:
    table.emit(throwing)
    return table.merged(_roll_and_reroll, roller, throwing)


def _roll_and_reroll(table: Table, roller: Roller, throwing: Throwing) -> Score:
    die, why = _die(throwing.needs, throwing.parity), throwing.why
    dice = table.roll(roller.seat, why, (die,) * throwing.dice)
    options = _rerolls(dice, throwing.rerolls)
    topic = Topic.RISKY_REROLL if throwing.parity or why.topic is Topic.DAMAGE_ROLL else Topic.REROLL
    if places := roller.choose(table, Why(topic, why.figure, why.target), options, options[0]).dice:
        table.emit(Rerolling(roller.figure, places))
        again = iter(table.roll(roller.seat, Why(Topic.SECOND_ROLL, why.figure, why.target), (die,) * len(places)))
        dice = tuple(next(again) if place in places else reading for place, reading in enumerate(dice))
    table.emit(Scored(why, dice))
    return Score(*map(sum, zip(*dice, strict=True)))


@lru_cache(maxsize=16)
def _die(needs: int, parity: bool) -> Die[Reading]:
    return Die("d6", tuple(Reading(face >= needs, parity and face % 2 == 1) for face in range(1, 7)))


@lru_cache(maxsize=1024)
def _rerolls(dice: tuple[Reading, ...], rerolls: int) -> tuple[Reroll, ...]:
    """Misses that read alike make one option. The default comes first: as many as may be, odd ones first."""
    odd = [place for place, die in enumerate(dice) if not die.hit and die.odd]
    even = [place for place, die in enumerate(dice) if not die.hit and not die.odd]
    return tuple(
        Reroll(tuple(sorted(odd[:odd_count] + even[:even_count])), odd=odd_count)
        for odd_count in range(min(len(odd), rerolls), -1, -1)
        for even_count in range(min(len(even), rerolls - odd_count), -1, -1)
    )
