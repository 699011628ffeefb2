"""Distributions of damage, cut into bars that they share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_NEGLIGIBLE = 0.002
"""A tail that is rarer than this shares the last bar."""


class Bin(NamedTuple):
    label: str
    values: range

    def exactly(self, chances: Mapping[int, float]) -> float:
        return round(sum(chance for value, chance in chances.items() if value in self.values), 12)

    def at_least(self, chances: Mapping[int, float]) -> float:
        return round(sum(chance for value, chance in chances.items() if value >= self.values.start), 12)


def bins_for(distributions: Sequence[Mapping[int, float]], most: int) -> list[Bin]:
    """No more than `most`, which hold every value between them. Each has one value if there is room."""
    values = sorted({value for chances in distributions for value in chances})
    end = values[-1] + 1
    if end <= most:
        return [_bin(value, value + 1) for value in range(end)]
    if len(values) <= most:
        return [_bin(value, value + 1) for value in values]

    def is_usual(value: int) -> bool:
        tails = (sum(chance for it, chance in chances.items() if it >= value) for chances in distributions)
        return max(tails) > _NEGLIGIBLE

    last = max(1, *filter(is_usual, values))
    width = max(1, -(-(last - 1) // (most - 2)))
    # No damage at all is an outcome of its own, and is never grouped.
    middle = (_bin(start, min(start + width, last)) for start in range(1, last, width))
    return [_bin(0, 1), *middle, Bin(f"{last}+" if end > last + 1 else str(last), range(last, end))]


def _bin(start: int, end: int) -> Bin:
    return Bin(str(start) if end == start + 1 else f"{start}–{end - 1}", range(start, end))
