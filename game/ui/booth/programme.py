"""What the attract loop shows next."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from game.bots.highlights import Feat, Highlight, scout
from game.match.free_table.tabletop import laid_out
from game.storage.scenario import Scenario

_MOMENTS_A_TURN = 3


class _Repertoire:
    """One scenario's best moment of each feat so far."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario = scenario
        self._best: dict[Feat, Highlight] = {}
        self._turns = 0
        self._scouting: Iterator[Highlight | None] = iter(())
        if scenario.system.has_rules:
            self._scouting = scout(scenario.start, seed)

    @property
    def is_ready(self) -> bool:
        """Whether it has dice to open on."""
        return bool(self._best.keys() - {Feat.ALARM})

    def scout(self) -> bool:
        """Play one step. Returns whether there was one left."""
        for found in self._scouting:
            if found and (found.feat not in self._best or found.score > self._best[found.feat].score):
                self._best[found.feat] = found
            return True
        return False

    def moments(self) -> list[Highlight]:
        """A few, from a different one at each turn. With none found, the table and its dice."""
        if not self._best:
            state = laid_out(self.scenario.start)
            return [Highlight(Feat.TABLE, state, (), 0, tuple(figure.square for figure in state.standing()[:1]))]
        moments = deque(self._best[feat] for feat in Feat if feat in self._best)
        moments.rotate(-self._turns)
        self._turns += 1
        return list(moments)[:_MOMENTS_A_TURN]


class Programme:
    """The scenarios take turns. Their games are played a step a frame, behind the moment that is on screen."""

    def __init__(self, scenarios: Sequence[Scenario], seed: int) -> None:
        shown = [scenario for scenario in scenarios if not scenario.lesson] or scenarios
        self._queue = deque(_Repertoire(scenario, seed) for scenario in shown)
        self.suspect: Scenario | None = None
        """The one that an error would be due to: that which is being scouted, or else that on show."""

    def scout(self) -> None:
        """The next to be shown is served first."""
        on_show = self.suspect
        for entry in self._queue:
            self.suspect = entry.scenario
            if entry.scout():
                break
        self.suspect = on_show

    def warm_up(self) -> None:
        """Search the first scenario to the end, so that the booth opens on its best. This takes many frames."""
        for entry in islice(self._queue, 1):
            self.suspect = entry.scenario
            while entry.scout():
                pass

    def take_turn(self) -> tuple[Scenario, list[Highlight]] | None:
        """`None` once every scenario is struck off."""
        if not self._queue:
            return None
        entry = self._queue[0]
        self.suspect = entry.scenario
        self._queue.rotate(-1)
        while not entry.is_ready and entry.scout():
            pass
        return entry.scenario, entry.moments()

    def strike_the_suspect(self) -> None:
        self._queue = deque(entry for entry in self._queue if entry.scenario is not self.suspect)
