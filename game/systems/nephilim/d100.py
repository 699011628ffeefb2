"""A test: two d10, read against a score (NE-2, NE-3)."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.core.dice import Die
from game.core.table import Table, Why

_FACES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
TENS = Die("d10_tens", _FACES)
UNITS = Die("d10_units", _FACES)
"""As on a real d10, the tenth face is the 0."""


class Grade(Enum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"


@dataclass(frozen=True, slots=True)
class Reading:
    grade: Grade
    margin: int
    """0 on a failure."""
    number: int = field(compare=False)
    """From 1 to 100. The odds merge rolls that differ only in it: no default choice has a roll read again."""

    @property
    def succeeds(self) -> bool:
        return self.grade is Grade.SUCCESS or self.grade is Grade.CRITICAL

    @property
    def over_ten(self) -> int:
        return max(0, self.margin - 10)

    def holds_against(self, attack: "Reading") -> bool:
        """A critical beats a success, then the higher margin wins, and a tie goes to this one."""
        if not (self.succeeds and attack.succeeds):
            return self.succeeds
        return (self.grade is Grade.CRITICAL, self.margin) >= (attack.grade is Grade.CRITICAL, attack.margin)


@dataclass(frozen=True, slots=True)
class Reply:
    """A test that opposes another, reduced to what the rules go on to use, so that the odds have few branches."""

    holds: bool
    succeeds: bool
    over_ten: int
    reading: Reading = field(compare=False)

    @staticmethod
    def to(attack: Reading, reading: Reading) -> "Reply":
        return Reply(reading.holds_against(attack), reading.succeeds, reading.over_ten, reading)


class Throw(NamedTuple):
    """Who rolls, and against what."""

    seat: str
    why: Why
    score: int


def read(number: int, score: int) -> Reading:
    double = number % 11 == 0
    if number == 1 or (number < 100 and number <= 10 * score):
        return Reading(Grade.CRITICAL if double else Grade.SUCCESS, number // 10 + max(0, score - 10), number)
    return Reading(Grade.FUMBLE if double or number == 100 else Grade.FAILURE, 0, number)


def number_of(tens: int, units: int) -> int:
    return 10 * tens + units or 100


def roll(table: Table, throw: Throw) -> Reading:
    return table.merged(_roll, throw)


def reply(table: Table, throw: Throw, attack: Reading) -> Reply:
    return table.merged(_reply, throw, attack)


def _roll(table: Table, throw: Throw) -> Reading:
    return read(number_of(*table.roll(throw.seat, throw.why, (TENS, UNITS))), throw.score)


def _reply(table: Table, throw: Throw, attack: Reading) -> Reply:
    return Reply.to(attack, roll(table, throw))
