"""The table that takes every branch of a rule, to find its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, TypeAlias, cast

from game.core.dice import Die
from game.core.state import State
from game.core.table import Arguments, C, Event, R, Table, Unattended, Why

_Branches: TypeAlias = Sequence[tuple[Any, float]]


def odds(rule: Callable[[Table], R], state: State | None = None) -> dict[R, float]:
    """The chance of each result of the rule, when every question gets its default answer.

    Dice of one kind are interchangeable here, so the rule must not care which of them shows what.
    A rule that only rolls dice needs no state.
    """
    chances: defaultdict[R, float] = defaultdict(float)
    table = _Explorer(state)
    while True:
        result = rule(table)
        chances[result] += table.chance
        if not table.take_next_branch():
            return dict(chances)


def as_bars(chances: Mapping[int, float]) -> tuple[float, ...]:
    """The chance of every value from 0 to the highest."""
    return tuple(chances.get(value, 0.0) for value in range(max(chances) + 1))


def mean(chances: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in chances.items())


def at_least(chances: Mapping[int, float], least: int) -> float:
    return sum(chance for value, chance in chances.items() if value >= least)


class _Explorer(Unattended):
    """Walks the tree of rolls depth first, by running the rule once for each leaf."""

    def __init__(self, start: State | None) -> None:
        self._start = start
        self._forks: list[_Branches] = []
        self._taken: list[int] = []
        self._restart()

    def _restart(self) -> None:
        self._working = self._start and self._start.copy()
        self._depth = 0
        self.chance = 1.0

    def take_next_branch(self) -> bool:
        while self._taken and self._taken[-1] == len(self._forks[-1]) - 1:
            del self._taken[-1], self._forks[-1]
        if self._taken:
            self._taken[-1] += 1
            self._restart()
        return bool(self._taken)

    def _fork(self, branches: Callable[[], _Branches]) -> Any:
        if self._depth == len(self._forks):
            self._forks.append(branches())
            self._taken.append(0)
        result, chance = self._forks[self._depth][self._taken[self._depth]]
        self._depth += 1
        self.chance *= chance
        return result

    @property
    def state(self) -> State:
        if self._working is None:
            raise LookupError("this rule reads the state: give `odds` one")
        return self._working

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        return cast(tuple[R, ...], self._fork(lambda: _distinct_rolls(tuple(pool))))

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        return cast(C, self._fork(lambda: [(card, 1 / len(pile)) for card in pile]))

    def emit(self, event: Event) -> None:
        if self._working is not None:
            event.apply(self._working)

    def merged(self, rule: Callable[[Table, *Arguments], R], *arguments: *Arguments) -> R:
        return cast(R, self._fork(lambda: _merged_results(rule, arguments)))


@lru_cache(maxsize=2048)
def _merged_results(rule: Callable[..., Hashable], arguments: tuple[Hashable, ...]) -> _Branches:
    return tuple(odds(lambda table: rule(table, *arguments)).items())


@lru_cache(maxsize=256)
def _distinct_rolls(pool: tuple[Die[Hashable], ...]) -> _Branches:
    kinds = Counter(pool)
    branches = []
    for handfuls in product(*(_multisets(die, count) for die, count in kinds.items())):
        left = {die: iter(readings) for die, (readings, _) in zip(kinds, handfuls, strict=True)}
        branches.append((tuple(next(left[die]) for die in pool), prod(chance for _, chance in handfuls)))
    return branches


def _multisets(die: Die[Hashable], count: int) -> _Branches:
    """What `count` such dice can read, whatever their order."""
    first_faces = [die.readings.index(reading) for reading in die.readings]
    ways: Counter[tuple[int, ...]] = Counter({(): 1})
    for _ in range(count):
        grown: Counter[tuple[int, ...]] = Counter()
        for (faces, number), face in product(ways.items(), first_faces):
            grown[tuple(sorted((*faces, face)))] += number
        ways = grown
    total = len(die.readings) ** count
    return [(tuple(die.readings[face] for face in faces), number / total) for faces, number in ways.items()]
