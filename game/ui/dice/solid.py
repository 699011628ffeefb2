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
    thickness: float = 1.0
    """From face to face, beside a cube that takes up as much of the felt."""
    art_reach: float = 1.0
    """Half the side of a face's artwork."""
    art_drop: float = 0.0
    """How far down its face the artwork sits."""
    fading: float = 0.0
    """How much the other faces' artwork fades, where it would vie with that of the top one."""

    @property
    def breadth(self) -> float:
        """The side of a picture that holds it in any pose, in the edges of a cube."""
        return self.reach * self.thickness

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


def _crown(tilt: float, count: int = 5) -> list[Floats]:
    """Frames round the Z axis, each leaning `tilt` degrees away from it, with its artwork's up towards it."""
    return [turn(X, -tilt) @ turn(Z, 360 / count * place) for place in range(count)]


def _with_opposites(half: list[Floats]) -> Floats:
    """Frames turned so that the first looks along Z, then those that face them, so that opposite numbers add up."""
    frames = np.stack([*half, *(turn(X, 180) @ frame for frame in reversed(half))])
    return np.asarray(frames @ frames[0].T, np.float32)


TRAPEZOHEDRON = Solid(
    _with_opposites([_crown(48)[place] for place in (0, 2, 4, 1, 3)]),
    rounding=0.1,
    reach=1.5,
    thickness=0.88,
    art_reach=0.66,
    art_drop=0.24,
    fading=0.45,
)
# Each pentagon's artwork has a corner at its top, so the five round the first face stand on it.
DODECAHEDRON = Solid(
    _with_opposites([turn(X, 0), *(turn(Z, 180) @ frame for frame in _crown(math.degrees(math.atan(2))))]),
    rounding=0.12,
    reach=1.28,
    art_reach=0.68,
)
OCTAHEDRON = Solid(
    _with_opposites(_crown(math.degrees(math.atan(math.sqrt(2))), 4)),
    rounding=0.14,
    reach=1.66,
    thickness=0.82,
    art_reach=0.84,
)
ICOSAHEDRON = Solid(
    _with_opposites([*_crown(37.37737), *(turn(Z, 180) @ frame for frame in _crown(79.18768))]),
    rounding=0.05,
    reach=1.26,
    thickness=1.12,
    art_reach=0.42,
    fading=0.6,
)
# A tetrahedron rests with no face up, so a d4 is an octahedron that carries each number twice.
_BY_FACES = {4: OCTAHEDRON, 8: OCTAHEDRON, 10: TRAPEZOHEDRON, 12: DODECAHEDRON, 20: ICOSAHEDRON}


def solid_with(faces: int) -> Solid:
    """The solid for a die of so many faces, or else the cube."""
    return _BY_FACES.get(faces, CUBE)
