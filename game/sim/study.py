"""The games of one run of `simulate`, and the figures that are drawn from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.setup import Phase
from game.core.state import State
from game.core.words import Words
from game.match.carrying import member_of
from game.sim.comparison import Shift, compare
from game.sim.games import GameReport
from game.sim.statistics import Rate
from game.sim.tally import Tally, tally_of
from game.stealth.heist import Cause
from game.storage.scenario import Scenario


@dataclass(frozen=True, slots=True)
class FigureTally:
    """One figure, or the like figures of a group taken together. Damage is the mean for a game."""

    id: str
    name: Words
    side: str
    count: int
    dealt: float
    suffered: float
    survival: float
    """The share of them that has not fallen when a game ends."""


@dataclass(frozen=True)
class Batch:
    """The games of one version of a scenario, in the order of their seeds. There is at least one."""

    scenario: Scenario
    games: Sequence[GameReport]

    @cached_property
    def tally(self) -> Tally:
        return tally_of(self.games, self.scenario.seats)

    @property
    def sneaks(self) -> bool:
        return self.scenario.start.setup.starts_in is Phase.INFILTRATION

    def rate(self, count: int) -> Rate:
        return Rate(count, len(self.games))

    @property
    def lengths(self) -> Counter[int]:
        return Counter(game.rounds for game in self.games)

    @property
    def alarm_rounds(self) -> Counter[int]:
        return Counter(game.alarm_round for game in self.games if game.alarm_round is not None)

    @property
    def alarm_causes(self) -> Counter[Cause]:
        return Counter(game.alarm_cause for game in self.games if game.alarm_cause)

    @property
    def falls(self) -> Counter[Square]:
        return Counter(square for game in self.games for square in game.ledger.falls)

    @property
    def detections(self) -> Counter[Square]:
        """A square counts once in a game."""
        return Counter(square for game in self.games for square in game.ledger.detections)

    @cached_property
    def figures(self) -> list[FigureTally]:
        """Those that the scenario lists, and so none that is summoned in play."""
        return [self._tally_of(alike) for alike in _companies(self.scenario.start)]

    def _tally_of(self, alike: Sequence[Figure]) -> FigureTally:
        first, names, games = alike[0], [figure.id for figure in alike], self.games
        look = self.scenario.start.setup.looks[first.id]
        return FigureTally(
            first.id,
            (look.group if len(alike) > 1 else None) or look.name,
            first.side,
            len(alike),
            dealt=fmean(sum(game.ledger.dealt.get(name, 0) for name in names) for game in games),
            suffered=fmean(sum(game.ledger.suffered.get(name, 0) for name in names) for game in games),
            survival=fmean(name not in game.fallen for game in games for name in names),
        )


@dataclass(frozen=True)
class Study:
    batch: Batch
    """With the changes of `--set`, if there are any."""
    unchanged: Batch | None
    """The same seeds without those changes, for a comparison."""
    first_seed: int
    games_asked: int

    @property
    def batches(self) -> list[Batch]:
        return [self.unchanged, self.batch] if self.unchanged else [self.batch]

    @property
    def interrupted(self) -> bool:
        return len(self.batch.games) < self.games_asked

    @cached_property
    def shifts(self) -> list[Shift]:
        if self.unchanged is None:
            return []
        scenario = self.batch.scenario
        players_first = dict.fromkeys((*scenario.player_sides, *scenario.seats))
        sides = [side for side in players_first if side in self.unchanged.scenario.seats]
        return compare(self.unchanged.games, self.batch.games, sides)


def mean_of(counts: Counter[int]) -> float:
    return fmean(counts.keys(), list(counts.values()))


def _companies(start: State) -> Iterable[list[Figure]]:
    """A hero who has joined a group has another sheet, and is counted apart."""
    companies: list[list[Figure]] = []
    kinds: list[tuple[str, object]] = []
    for figure in start.figures.values():
        kind = figure.group or figure.id, member_of(start, figure.id).sheet
        if kind not in kinds:
            kinds.append(kind)
            companies.append([])
        companies[kinds.index(kind)].append(figure)
    return companies
