"""The places in a history at which a replay can stop."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import pairwise

from game.core.setup import Phase
from game.match.cup import Cup
from game.match.match import Match
from game.ui.scenes.play.chronicle import is_public


class Reel:
    """A place is an index of `match.states`. What nobody decided and no die changed rides with the action before it."""

    def __init__(self, match: Match) -> None:
        self._match = match
        states, self.last = match.states, len(match.history)
        self.first = next((place for place, state in enumerate(states) if is_public(state)), self.last)
        shown = range(self.first, self.last + 1)
        self.rounds = {
            after: states[after].round
            for before, after in pairwise(shown)
            if states[after].round > states[before].round
        }
        """The first place of each round, and its number."""
        rings = (before for before, after in pairwise(shown) if states[after].phase is Phase.ALARM)
        self.alarm = next(rings, None)
        """Just before the action that raises it."""
        notable = (at for at in shown[:-1] if (it := match.history[at]).deciders or it.revealed or it.edit)
        edited = (at + 1 for at in shown[:-1] if match.history[at].edit)
        self.stops = sorted({self.first, *notable, *edited, *self.rounds, self.alarm or self.first, self.last})

    def step(self, place: int, direction: int) -> int:
        return _neighbour(self.stops, place, direction)

    def step_round(self, place: int, direction: int) -> int:
        return _neighbour([self.first, *self.rounds, self.last], place, direction)

    def branch(self, place: int) -> Match:
        """A new game that has this past, the same seed, and all its rewinds."""
        match = self._match
        cup = Cup(match.cup.real)
        game = Match(
            replace(
                match.snapshot, checkpoint=match.states[place], tape=(), deciders=frozenset(), rewinds_used=0, cup=cup
            )
        )
        game.history, game.states = match.history[:place], match.states[: place + 1]
        return game


def _neighbour(places: list[int], place: int, direction: int) -> int:
    index = bisect_right(places, place) if direction > 0 else bisect_left(places, place) - 1
    return places[max(0, min(index, len(places) - 1))]
