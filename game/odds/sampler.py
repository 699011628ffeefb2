"""The table that tries a rule many times, where it has too many branches to take them all."""

import hashlib
import struct
from collections import Counter
from collections.abc import Callable, Generator, Sequence

from game.core.dice import Die
from game.core.state import State
from game.core.table import Arguments, C, Event, R, Table, Unattended, Why

SAMPLES = 2000
"""Enough for a chance to be right within about two points."""


def sampling(rule: Callable[[Table], R], state: State | None) -> Generator[None, None, dict[R, float]]:
    """The share of the tries that gave each result. The dice are the same on every call and every machine."""
    results: Counter[R] = Counter()
    for number in range(SAMPLES):
        results[rule(_Sampler(number, state))] += 1
        yield
    return {result: count / SAMPLES for result, count in results.items()}


class Trial(Unattended):
    """A run of a rule on a copy of the state, if it has one."""

    def __init__(self, start: State | None) -> None:
        self._working = start and start.copy()

    @property
    def state(self) -> State:
        if self._working is None:
            raise LookupError("this rule reads the state: give `odds` one")
        return self._working

    def emit(self, event: Event) -> None:
        if self._working is not None:
            event.apply(self._working)


class _Sampler(Trial):
    def __init__(self, number: int, start: State | None) -> None:
        super().__init__(start)
        self._number, self._rolls = number, 0

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        lots = self._lots(len(pool))
        return tuple([die.readings[lot % len(die.readings)] for die, lot in zip(pool, lots, strict=True)])

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        return pile[self._lots(1)[0] % len(pile)]

    def merged(self, rule: Callable[[Table, *Arguments], R], *arguments: *Arguments) -> R:
        return rule(self, *arguments)

    def _lots(self, count: int) -> tuple[int, ...]:
        """One hash serves a whole pool, since a pool that needs sampling is a large one."""
        self._rolls += 1
        noise = hashlib.shake_128(f"{self._number}/{self._rolls}".encode()).digest(4 * count)
        return struct.unpack(f"<{count}I", noise)
