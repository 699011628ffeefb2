"""The queue between the rules, which run ahead, and the screen, which catches up one beat at a time."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from typing import TypeAlias

from game.core.state import State
from game.core.table import Event
from game.match.presenting import narrate
from game.view.cues import Aside, Cue, Show, Sound
from game.view.dice import Throw
from game.view.jotter import Jotter

LONGEST_WALK = 2.4
"""However far the figures go, walking side by side takes no more seconds than this."""


@dataclass(frozen=True, slots=True)
class Moment:
    """Events that the picture takes in together."""

    events: tuple[Event, ...]
    seconds: float = 0.0
    movers: tuple[str, ...] = ()
    sounds: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Walk:
    """Several figures' moves, side by side. `events` is the order in which the rules played them."""

    moments: tuple[Moment, ...]
    events: tuple[Event, ...]
    asides: tuple[Aside, ...] = ()


Beat: TypeAlias = Cue | Walk


@dataclass(frozen=True, slots=True)
class _Shown:
    event: Event
    show: Show


class Script:
    def __init__(self, state: State) -> None:
        self._narrated = state.copy()
        self._jotter = Jotter()
        self._queue: deque[Cue | _Shown] = deque()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            cues = self._jotter.gather(narrate(event, self._narrated))
            if not any(isinstance(cue, Show) for cue in cues):
                cues = [*cues, Show()]
            self._queue.extend(_Shown(event, cue) if isinstance(cue, Show) else cue for cue in cues)
            event.apply(self._narrated)

    def next_is(self, *kinds: type) -> bool:
        return bool(self._queue) and isinstance(self._queue[0], kinds)

    def take(self, *, more_coming: bool) -> Beat | None:
        """The next beat, or `None` if there is none, or if moves still to come could join it."""
        quiet = list(takewhile(lambda item: isinstance(item, _Shown | Sound | Aside), self._queue))
        if not self._queue or (more_coming and len(quiet) == len(self._queue)):
            return None
        if not quiet:
            cue = self._queue.popleft()
            assert not isinstance(cue, _Shown)
            return self._with_dice_that_join(cue) if isinstance(cue, Throw) else cue
        for _ in quiet:
            self._queue.popleft()
        return _side_by_side(quiet)

    def _with_dice_that_join(self, throw: Throw) -> Throw:
        while len(self._queue) > 1 and isinstance(later := self._queue[1], Throw) and later.joins:
            throw = Throw(throw.handfuls + later.handfuls)
            del self._queue[1]
        return throw


def _side_by_side(items: list[Cue | _Shown]) -> Walk:
    """Each figure's steps keep their order; whatever takes no time rides with the step before it."""
    lanes: dict[str | None, list[Moment]] = {None: [Moment(())]}
    lane: str | None = None
    sounds: set[str] = set()
    for item in items:
        if isinstance(item, Sound):
            sounds.add(item.name)
        elif isinstance(item, _Shown):
            lane = item.show.lane or lane
            movers = (lane,) if lane and item.show.seconds else ()
            moment, steps = (
                Moment((item.event,), item.show.seconds, movers, frozenset(sounds)),
                lanes.setdefault(lane, []),
            )
            if steps and not (moment.seconds and steps[-1].seconds):
                moment = _together((steps.pop(), moment))
            steps.append(moment)
            sounds.clear()
    moments = [_together(filter(None, beside)) for beside in zip_longest(*lanes.values())]
    moments[-1] = _together((moments[-1], Moment((), sounds=frozenset(sounds))))
    haste = max(1.0, sum(moment.seconds for moment in moments) / LONGEST_WALK)
    return Walk(
        tuple(Moment(moment.events, moment.seconds / haste, moment.movers, moment.sounds) for moment in moments),
        tuple(item.event for item in items if isinstance(item, _Shown)),
        tuple(item for item in items if isinstance(item, Aside)),
    )


def _together(moments: Iterable[Moment]) -> Moment:
    parts = list(moments)
    return Moment(
        tuple(event for part in parts for event in part.events),
        max(part.seconds for part in parts),
        tuple(mover for part in parts for mover in part.movers),
        frozenset[str]().union(*(part.sounds for part in parts)),
    )
