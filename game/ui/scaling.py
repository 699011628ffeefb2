"""The sizes of the interface that a surface has room for."""

from game.ui.theme import scale_for

_PERCENTAGES = (80, 90, 100, 125, 150, 175, 200)
_MOST_OFFERED = 4
_ROOMY = 1.5
"""Beyond this scale, the automatic size leaves half of the further room to the board."""


def offered_scales(size: tuple[int, int]) -> list[int]:
    """In per cent, the largest few at which 1280×720 design units still fit."""
    return [percent for percent in _PERCENTAGES if percent <= 100 * scale_for(size)][-_MOST_OFFERED:]


def nearest_scale(size: tuple[int, int], wanted: int | None) -> int | None:
    """`None` is the automatic size."""
    if wanted is None:
        return None
    return min(offered_scales(size), key=lambda percent: abs(percent - wanted), default=None)


def interface_scale(size: tuple[int, int], wanted: int | None) -> float:
    """Pixels to a design unit."""
    if percent := nearest_scale(size, wanted):
        return percent / 100
    largest = scale_for(size)
    return min(largest, (largest + _ROOMY) / 2)
