"""The few ways in which a die spins to rest. Each ends with face 0 on top, and is ray-cast only once."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.ui.dice.raycast import Frame, cast
from game.ui.dice.solid import CUBE, DODECAHEDRON, ICOSAHEDRON, OCTAHEDRON, TRAPEZOHEDRON, Floats, Solid, X, Z, turn

VIEW = turn(X, -16)
"""From the table to the screen: the viewer leans back just enough to see a die's near side."""
REST = 42
"""The number of a tumble's last frame."""

_MOVING_SIZE = 112
_RESTING_SIZES = (144, 224)
_ROCKS_FROM = 0.8
_ROUGH_STEP = 4


@dataclass(frozen=True, slots=True)
class Tumble:
    """Angles are in degrees. A positive `roll` is that of a die that travels to the right."""

    solid: Solid
    roll: float
    lean: float
    """How far the axis of the roll is from square to the travel."""
    twirl: float
    yaw: float
    """How far from straight it comes to rest."""

    def pose(self, progress: float) -> Floats:
        """The rotation relative to the table: the final one, less a spin that dies away."""
        to_roll = max(0.0, 1 - progress / _ROCKS_FROM) ** 1.35
        rocking = max(0.0, progress - _ROCKS_FROM) / (1 - _ROCKS_FROM)
        overshoot = math.copysign(13, self.roll) * math.sin(2 * math.pi * rocking) * (1 - rocking)
        rolled = turn((self.lean * to_roll, 1, 0), overshoot - self.roll * to_roll)
        return turn(Z, self.yaw + self.twirl * (1 - progress) ** 2) @ rolled


RIGHTWARDS = (
    Tumble(CUBE, roll=560, lean=0.7, twirl=70, yaw=-13),
    Tumble(CUBE, roll=660, lean=-0.6, twirl=-95, yaw=9),
    Tumble(CUBE, roll=480, lean=-0.9, twirl=120, yaw=-5),
    Tumble(CUBE, roll=610, lean=0.4, twirl=-60, yaw=16),
)
LEFTWARDS = (
    Tumble(CUBE, roll=-580, lean=-0.7, twirl=-80, yaw=12),
    Tumble(CUBE, roll=-650, lean=0.5, twirl=100, yaw=-8),
    Tumble(CUBE, roll=-500, lean=0.9, twirl=-110, yaw=4),
    Tumble(CUBE, roll=-620, lean=-0.4, twirl=65, yaw=-16),
)
# Rarer dice have one tumble each way, which spares memory, and rest nearly straight, for their numerals.
_USUAL = (
    *RIGHTWARDS,
    *LEFTWARDS,
    Tumble(DODECAHEDRON, roll=620, lean=0.6, twirl=80, yaw=-6),
    Tumble(DODECAHEDRON, roll=-600, lean=-0.5, twirl=-90, yaw=5),
    Tumble(TRAPEZOHEDRON, roll=580, lean=-0.7, twirl=-85, yaw=7),
    Tumble(TRAPEZOHEDRON, roll=-630, lean=0.6, twirl=75, yaw=-6),
)
# Only the free table rolls these, so they are not cast ahead of time.
TUMBLES = (
    *_USUAL,
    Tumble(OCTAHEDRON, roll=570, lean=0.6, twirl=85, yaw=-7),
    Tumble(OCTAHEDRON, roll=-610, lean=-0.6, twirl=-80, yaw=6),
    Tumble(ICOSAHEDRON, roll=640, lean=-0.5, twirl=-90, yaw=5),
    Tumble(ICOSAHEDRON, roll=-620, lean=0.7, twirl=70, yaw=-5),
)

_baked: dict[tuple[Tumble, int, int], Frame] = {}


def tumbles_of(solid: Solid, *, leftwards: bool) -> list[Tumble]:
    return [tumble for tumble in TUMBLES if tumble.solid is solid and (tumble.roll < 0) == leftwards]


def frame(tumble: Tumble, number: int, shown_size: int) -> Frame:
    """A frame from 0 to `REST`, or a close one if `bake_all` has not come to it. Failing both, it is cast now.

    A resting one is well over the size at which it will be shown, so that reducing it smooths it.
    """
    sizes = _sizes(tumble.solid, number)
    size = next((size for size in sizes if size >= 1.5 * shown_size), sizes[-1])
    for near in _stand_ins(number):
        if baked := _baked.get((tumble, near, size)):
            return baked
    for _ in _bake(tumble, number, size):
        pass
    return _baked[tumble, number, size]


def bake_all() -> Iterator[None]:
    """Cast every frame, a few milliseconds at a time: first the resting ones, then a stand-in for every other."""
    rough = range(REST - 1, -1, -_ROUGH_STEP)
    for number, tumble in product((REST, *rough, *range(REST)), _USUAL):
        for size in _sizes(tumble.solid, number):
            yield from _bake(tumble, number, size)


def _stand_ins(number: int) -> list[int]:
    """The nearest first. A die at rest has none, since its face must be read."""
    moving = range(max(0, number - _ROUGH_STEP // 2), min(REST, number + _ROUGH_STEP // 2 + 1))
    return [REST] if number == REST else sorted(moving, key=lambda other: abs(other - number))


def _sizes(solid: Solid, number: int) -> list[int]:
    sizes = _RESTING_SIZES if number == REST else (_MOVING_SIZE,)
    return [round(size * solid.breadth / CUBE.breadth) for size in sizes]


def _bake(tumble: Tumble, number: int, size: int) -> Iterator[None]:
    if (tumble, number, size) not in _baked:
        _baked[tumble, number, size] = yield from cast(tumble.solid, VIEW @ tumble.pose(number / REST), size)
