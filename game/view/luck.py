"""How a rule set says what a roll was worth, and what it could be expected to be worth."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import product
from math import sqrt
from statistics import fmean, pvariance
from typing import Any

from game.core.dice import Die
from game.core.table import Why
from game.view.message import Text


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that players count on their dice, such as hits."""

    name: Text
    icon: str
    wanted: bool = True
    """Whether whoever rolls hopes for more of it."""


@dataclass(frozen=True, slots=True)
class Tally:
    measure: Measure
    rolled: float
    expected: float
    variance: float

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.measure, self.rolled + other.rolled, self.expected + other.expected, self.variance + other.variance
        )

    @property
    def fortune(self) -> float:
        """How much better than expected the dice fell for whoever rolled them, in standard deviations."""
        gap = self.rolled - self.expected if self.measure.wanted else self.expected - self.rolled
        return gap / sqrt(self.variance) if self.variance else 0.0


@dataclass(frozen=True, slots=True)
class Roll:
    """One call of `Table.roll`, and what it returned."""

    seat: str
    why: Why
    pool: tuple[Die[Hashable], ...]
    readings: tuple[Hashable, ...]

    def each_die(self, measure: Measure, worth: Callable[[Any], float]) -> Tally:
        """For what adds up from die to die. `worth` is given one reading."""
        faces = [[float(worth(reading)) for reading in die.readings] for die in self.pool]
        return Tally(measure, sum(map(worth, self.readings)), sum(map(fmean, faces)), sum(map(pvariance, faces)))

    def together(self, measure: Measure, worth: Callable[[Any], float]) -> Tally:
        """For two or three dice read as one, such as a d100. `worth` is given the readings of them all."""
        throws = [float(worth(readings)) for readings in product(*(die.readings for die in self.pool))]
        return Tally(measure, worth(self.readings), fmean(throws), pvariance(throws))
