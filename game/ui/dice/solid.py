"""The shape of a die, and its rotations. X points right, Y up the screen and Z at the viewer."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Direction: TypeAlias = tuple[float, float, float]

X: Direction = (1, 0, 0)
Y: Direction = (0, 1, 0)
Z: Direction = (0, 0, 1)


@dataclass(frozen=True, slots=True, eq=False)
class Solid:
    """A convex solid whose faces are all alike, and lie at distance 1 from its centre. Face 0 looks along Z."""

    frames: Floats
    """For each face, three rows: the right and the up of its artwork, and its normal."""
    rounding: float
    """The radius of its edges."""
    reach: float
    """No point is further than this from the centre."""

    @property
    def normals(self) -> Floats:
        return self.frames[:, 2]

    def symmetry(self, face: int) -> Floats:
        """The rotation that leaves the shape as it was, with `face` where face 0 was."""
        rotation: Floats = self.frames[0].T @ self.frames[face]
        return rotation

    def face_towards(self, direction: Floats) -> int:
        return int(np.argmax(self.normals @ direction))

    def relabelled(self, face: int) -> Iterator[tuple[int, int]]:
        """For each place on the solid, the face that `symmetry(face)` brings there, and its turn in degrees."""
        rotation = self.symmetry(face)
        for right, up, normal in self.frames:
            arrival = self.face_towards(normal @ rotation)
            its_right = rotation @ self.frames[arrival, 0]
            yield arrival, round(math.degrees(math.atan2(its_right @ up, its_right @ right)))


def turn(axis: Direction, degrees: float) -> Floats:
    """The anticlockwise rotation about an axis."""
    x, y, z = np.divide(axis, math.hypot(*axis))
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    angle = math.radians(degrees)
    return np.asarray(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross, np.float32)


# In this order, the pips of opposite faces add up to seven.
CUBE = Solid(
    np.stack([turn(X, 0), turn(X, -90), turn(Y, -90), turn(Y, 90), turn(X, 90), turn(X, 180)]).round(),
    rounding=0.28,
    reach=1.6,
)
