"""Where a match can go back to: the points of a rewind, and the real dice that can be corrected."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.match.deployment.plan import is_arranging
from game.match.history import Tossed, tosses_of
from game.match.match import Match

_ROUNDS_OFFERED = 2


@dataclass(frozen=True, slots=True)
class Point:
    index: int
    """For `Match.rewind`."""
    round: int


def rewind_points(match: Match, seats: Collection[str]) -> list[Point]:
    """The last decision of these seats that Undo cannot reach, then their first of that round and of the one before."""
    decisions = list(_decisions_past_undo(match, seats))
    firsts = {match.states[index].round: index for index in decisions}
    indexes = dict.fromkeys((*decisions[:1], *list(firsts.values())[:_ROUNDS_OFFERED]))
    return [Point(index, match.states[index].round) for index in indexes]


def can_rewind(match: Match, seats: Collection[str]) -> bool:
    return match.rewinds_left != 0 and next(_decisions_past_undo(match, seats), None) is not None


def last_decision(match: Match, seats: Collection[str]) -> int | None:
    entries = match.entries
    return next((index for index in _within_reach(match) if not entries[index].deciders.isdisjoint(seats)), None)


def rolled_by_hand(match: Match) -> Iterator[tuple[int, Tossed]]:
    """From the latest, each with the index that `Match.correct` takes."""
    entries = match.entries
    for index in _within_reach(match):
        tosses = reversed(list(tosses_of(match.states[index], entries[index])))
        yield from ((index, tossed) for tossed in tosses if not tossed.given.staged)


def _decisions_past_undo(match: Match, seats: Collection[str]) -> Iterator[int]:
    """From the latest. The arrangements before the first round are not among them, since some are secret."""
    entries, revealed, deciders = match.entries, False, set[str]()
    for index in _within_reach(match):
        entry = entries[index]
        revealed |= entry.revealed
        deciders |= entry.deciders
        is_past_undo = revealed or match.over or deciders != {match.request.seat if match.request else None}
        if is_past_undo and not entry.deciders.isdisjoint(seats) and not is_arranging(match.states[index]):
            yield index


def _within_reach(match: Match) -> Iterator[int]:
    for index, entry in reversed(list(enumerate(match.entries))):
        if entry.is_final:
            return
        yield index
