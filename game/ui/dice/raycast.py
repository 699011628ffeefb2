"""Ray-casts a posed solid into maps that suit any die: which texel each pixel shows, and how it is lit."""

import math
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.dice.solid import Floats, Solid

_RAYS_A_SLICE = 15_000
_SHORT_INDEXES = 2**16 - 1
"""Artwork has at least the size whose texels take all the indexes of 16 bits."""
_NEWTON_STEPS = 4
_TOUCHING = 0.006
_OUTLINE_SHADE = 70
_OPACITIES = np.interp(np.arange(17), (2, 14), (0, 255)).astype(np.uint8)
"""By the sixteenths of a pixel's surroundings that the solid covers."""

# The lamp is nearly square to a resting top face, which is thus by far the brightest. The glints come
# from well to the side of it, so they run along the edges and never wash out the result.
_LAMP = np.array([-0.2, 0.36, 0.911], np.float32)
_GLINT = np.array([-0.5, 0.62, 0.605], np.float32)
_BACK_GLINT = np.array([0.62, -0.3, 0.725], np.float32)


@dataclass(frozen=True, slots=True)
class Frame:
    """A square view of a solid, `2 * solid.reach` across."""

    texels: NDArray[np.uint16 | np.uint32]
    """For each pixel, row by row, an index into the faces' artwork, stacked from top to bottom."""
    face_size: int
    """The side of one face's artwork."""
    levels: NDArray[np.uint8]
    """The shade, the gloss and the outline. As surfaces, they would take nearly three times the memory."""

    @property
    def shade(self) -> pygame.Surface:
        """To multiply by. Its alpha is the outline."""
        return _grey(self.levels[0], self.levels[2])

    @property
    def gloss(self) -> pygame.Surface:
        """To add."""
        return _grey(self.levels[1], self.levels[2])


def cast(solid: Solid, pose: Floats, size: int) -> Generator[None, None, Frame]:
    """Yield after every few milliseconds of work, then return the frame."""
    face_size = max(math.isqrt(_SHORT_INDEXES // len(solid.frames)), round(size * solid.art_reach / solid.reach))
    across = ((np.arange(size, dtype=np.float32) + 0.5) * (2 / size) - 1) * solid.reach
    x, y = np.tile(across, size), np.repeat(-across, size)
    frames = solid.frames @ pose.T
    texels = np.zeros(size * size, np.min_scalar_type(len(frames) * face_size**2))
    shade = np.full(size * size, _OUTLINE_SHADE, np.uint8)
    gloss, covered = np.zeros_like(shade), np.zeros_like(shade)
    for start in range(0, size * size, _RAYS_A_SLICE):
        rays = slice(start, start + _RAYS_A_SLICE)
        hits, points, normals = _trace(frames[:, 2], solid.rounding, x[rays], y[rays])
        texels[rays][hits] = _texels(solid, frames, points, face_size)
        shade[rays][hits], gloss[rays][hits] = _light(points, normals)
        covered[rays][hits] = 1
        yield
    outline = _softened(covered.reshape(size, size))
    return Frame(texels, face_size, np.stack([shade.reshape(size, size), gloss.reshape(size, size), outline]))


def _trace(planes: Floats, rounding: float, x: Floats, y: Floats) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Which rays along -Z meet the solid, where, and the normal there. Vectors are columns."""
    slope = np.where(np.abs(planes[:, 2:]) < 1e-4, np.float32(1e-4), planes[:, 2:])
    crossings = (1 - planes[:, :1] * x - planes[:, 1:2] * y) / slope
    facing = slope[:, 0] > 0
    entry = crossings[facing].min(axis=0)
    rays = np.flatnonzero(entry > crossings[~facing].max(axis=0))
    points = np.stack([x[rays], y[rays], entry[rays]])
    # The rounded solid is all that exceeds the faces of a smaller, sharp one by `rounding` at most. That excess is
    # convex along a ray, so Newton's method closes in on it from the sharp outer solid.
    for _ in range(_NEWTON_STEPS):
        excess = np.maximum(planes @ points - (1 - rounding), 0)
        distance = np.sqrt((excess * excess).sum(axis=0)) + 1e-6
        gradients = planes.T @ excess / distance
        points[2] -= (distance - rounding) / np.maximum(gradients[2], 0.05)
    met = np.flatnonzero(np.abs(distance - rounding) < _TOUCHING)
    normals = gradients.take(met, axis=1)
    return rays[met], points.take(met, axis=1), normals / np.sqrt((normals * normals).sum(axis=0))


def _texels(solid: Solid, frames: Floats, points: Floats, face_size: int) -> NDArray[np.intp]:
    faces = (points.T @ frames[:, 2].T).argmax(axis=1)
    own_face = faces * len(faces) + np.arange(len(faces))
    right, up = (frames[:, 0] @ points).take(own_face), (frames[:, 1] @ points).take(own_face)
    across = 1 + np.stack([right, -up - solid.art_drop]) / solid.art_reach
    column, row = (across * (face_size / 2)).astype(np.intp).clip(0, face_size - 1)
    texels: NDArray[np.intp] = (faces * face_size + row) * face_size + column
    return texels


def _light(points: Floats, normals: Floats) -> tuple[Floats, Floats]:
    """The shade and the gloss, from 0 to 255."""
    lit = np.maximum(_LAMP @ normals, 0)
    # Light fades across a face and towards the felt, which keeps flat faces from looking like paper.
    falloff = 0.86 + 0.1 * points[2] + 0.045 * (points[1] - points[0])
    shade = (0.44 + 0.59 * lit * lit) * falloff
    gloss = 150 * _peak(_GLINT @ normals, 26) + 34 * _peak(_BACK_GLINT @ normals, 12) + 9 * lit
    return np.minimum(shade, 1) * 255, gloss


def _peak(alignment: Floats, sharpness: float) -> Floats:
    return np.asarray(np.exp(sharpness * (alignment - 1)))


def _softened(covered: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Opacity from a mask of 0 and 1, without its staircase."""
    padded = np.pad(covered, 1)
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    sixteenths = rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]
    return np.asarray(_OPACITIES.take(sixteenths))


def _grey(levels: NDArray[np.uint8], alpha: NDArray[np.uint8]) -> pygame.Surface:
    pixels = levels.astype(np.uint32) * 0x010101 | alpha.astype(np.uint32) << 24
    return pygame.image.frombuffer(pixels.data, (len(alpha), len(alpha)), "BGRA")
