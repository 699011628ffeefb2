"""The table that takes every branch of a rule, to find its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import Any, TypeAlias, TypeVar, cast

from game.core.dice import Die
from game.core.state import State
from game.core.table import Arguments, C, R, Table, Why
from game.odds.sampler import Trial, sampling

MOST_BRANCHES = 10_000

V = TypeVar("V")
Work: TypeAlias = Generator[None, None, V]
"""A reckoning that can be spread over frames: each `next` runs the rule once at most."""
_Branches: TypeAlias = Sequence[tuple[Any, float]]


class Estimate(dict[R, float]):
    """Chances that come from a sample, and are to be shown as "about"."""


def odds(rule: Callable[[Table], R], state: State | None = None) -> dict[R, float]:
    """The chance of each result of the rule, when every question gets its default answer.

    Dice of one kind are interchangeable here, so the rule must not care which of them shows what.
    A rule that only rolls dice needs no state. Past `MOST_BRANCHES`, the result is an `Estimate`.
    """
    return finished(exploring(rule, state))


def exploring(rule: Callable[[Table], R], state: State | None = None) -> Work[dict[R, float]]:
    """`odds`, a little at a time."""
    try:
        return (yield from _Explorer(state, _Budget()).explore(rule))
    except _OverBudgetError:
        return Estimate((yield from sampling(rule, state)))


def finished(work: Work[V]) -> V:
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(V, end.value)


def is_exact(chances: Mapping[Any, float]) -> bool:
    return not isinstance(chances, Estimate)


def as_bars(chances: Mapping[int, float]) -> tuple[float, ...]:
    """The chance of every value from 0 to the highest."""
    return tuple(chances.get(value, 0.0) for value in range(max(chances) + 1))


def mean(chances: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in chances.items())


def at_least(chances: Mapping[int, float], least: int) -> float:
    return sum(chance for value, chance in chances.items() if value >= least)


@dataclass(eq=False)
class _Subtree:
    """A merged rule. It remembers its cost, so that what is cached has no say in whether odds are exact."""

    rule: Callable[[Table], Any]
    results: _Branches | None = None
    branches: int = 0
    parts: "set[_Subtree]" = field(default_factory=set)


class _OverBudgetError(Exception):
    pass


class _UnexploredError(Exception):
    """Stops a run at a merged rule whose results are not known yet. The run is made again once they are."""

    def __init__(self, subtree: _Subtree) -> None:
        self.subtree = subtree


class _Budget:
    """A merged rule is paid for once, however often it is used."""

    def __init__(self) -> None:
        self._left = MOST_BRANCHES
        self.paid: set[_Subtree] = set()

    def spend(self, branches: int) -> None:
        self._left -= branches
        if self._left < 0:
            raise _OverBudgetError

    def pay_for(self, subtree: _Subtree) -> None:
        if subtree not in self.paid:
            self.paid.add(subtree)
            self.spend(subtree.branches)
            for part in subtree.parts:
                self.pay_for(part)


class _Explorer(Trial):
    """Walks the tree of rolls depth first, by running the rule once for each leaf."""

    def __init__(self, start: State | None, budget: _Budget) -> None:
        self._start, self._budget = start, budget
        self._forks: list[_Branches] = []
        self._taken: list[int] = []
        self._branches = 0
        self._parts: set[_Subtree] = set()

    def explore(self, rule: Callable[[Table], R]) -> Work[dict[R, float]]:
        chances: defaultdict[R, float] = defaultdict(float)
        while True:
            self._restart()
            try:
                result = rule(self)
            except _UnexploredError as stop:
                yield from _Explorer(None, self._budget)._fill(stop.subtree)
                continue
            chances[result] += self._chance
            if not self._take_next_branch():
                return dict(chances)
            yield

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        if self._is_at_a_new_fork:
            self._spend(_count_rolls(tuple(pool)))  # Before listing them, which may be the longest part.
            self._open(_distinct_rolls(tuple(pool)))
        return cast(tuple[R, ...], self._follow())

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        if self._is_at_a_new_fork:
            self._spend(len(pile))
            self._open([(card, 1 / len(pile)) for card in pile])
        return cast(C, self._follow())

    def merged(self, rule: Callable[[Table, *Arguments], R], *arguments: *Arguments) -> R:
        if self._is_at_a_new_fork:
            subtree = _subtree(rule, arguments)
            if subtree.results is None:
                raise _UnexploredError(subtree)
            self._parts.add(subtree)
            self._budget.pay_for(subtree)
            self._spend(len(subtree.results))
            self._open(subtree.results)
        return cast(R, self._follow())

    def _fill(self, subtree: _Subtree) -> Work[None]:
        chances = yield from self.explore(subtree.rule)
        subtree.results, subtree.branches, subtree.parts = tuple(chances.items()), self._branches, self._parts
        self._budget.paid.add(subtree)

    def _restart(self) -> None:
        self._working = self._start and self._start.copy()
        self._depth = 0
        self._chance = 1.0

    def _take_next_branch(self) -> bool:
        while self._taken and self._taken[-1] == len(self._forks[-1]) - 1:
            del self._taken[-1], self._forks[-1]
        if self._taken:
            self._taken[-1] += 1
        return bool(self._taken)

    @property
    def _is_at_a_new_fork(self) -> bool:
        return self._depth == len(self._forks)

    def _spend(self, branches: int) -> None:
        self._branches += branches
        self._budget.spend(branches)

    def _open(self, branches: _Branches) -> None:
        self._forks.append(branches)
        self._taken.append(0)

    def _follow(self) -> Any:
        result, chance = self._forks[self._depth][self._taken[self._depth]]
        self._depth += 1
        self._chance *= chance
        return result


@lru_cache(maxsize=2048)
def _subtree(rule: Callable[..., Hashable], arguments: tuple[Hashable, ...]) -> _Subtree:
    return _Subtree(lambda table: rule(table, *arguments))


@lru_cache(maxsize=256)
def _count_rolls(pool: tuple[Die[Hashable], ...]) -> int:
    return prod(comb(len(set(die.readings)) + count - 1, count) for die, count in Counter(pool).items())


@lru_cache(maxsize=256)
def _distinct_rolls(pool: tuple[Die[Hashable], ...]) -> _Branches:
    kinds = Counter(pool)
    # Where each die of the pool is, once those of a kind have been put together.
    kind_of = {die: place for place, die in enumerate(kinds)}
    grouped = sorted(range(len(pool)), key=lambda die: kind_of[pool[die]])
    places = sorted(range(len(pool)), key=grouped.__getitem__)
    branches = []
    for handfuls in product(*(_multisets(die, count) for die, count in kinds.items())):
        readings = [reading for handful, _ in handfuls for reading in handful]
        branches.append((tuple(map(readings.__getitem__, places)), prod(chance for _, chance in handfuls)))
    return branches


def _multisets(die: Die[Hashable], count: int) -> _Branches:
    """What `count` such dice can read, whatever their order."""
    faces, total = Counter(die.readings), len(die.readings) ** count
    branches = []
    for readings in combinations_with_replacement(faces, count):
        shown = Counter(readings)
        orders = factorial(count) // prod(map(factorial, shown.values()))
        branches.append((readings, orders * prod(faces[reading] ** times for reading, times in shown.items()) / total))
    return branches
