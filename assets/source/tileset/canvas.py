"""A picture painted with bevelled solids, all lit from the north-west.

A shape is a field of signed distances in pixels, negative inside: adding to it shrinks it, and adding noise frays it.
"""

import math
import random
import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .fields import SAMPLES, TILE, Field, periodic_noise, ramp, union
from .materials import BLACK, Colour, Material

Point = tuple[float, float]

LIGHT = (-0.38, -0.56, 0.74)
HALFWAY = (-0.21, -0.30, 0.93)  # between the light and the eye
AMBIENT = 0.36


class Canvas:
    """Starts transparent. The same name always gives the same picture."""

    def __init__(self, name: str, columns: int = 1, rows: int = 1) -> None:
        self.width, self.height = columns * TILE, rows * TILE
        self.random = random.Random(zlib.crc32(name.encode()))
        samples = np.indices((self.height * SAMPLES, self.width * SAMPLES))
        self.y: Field = (samples[0] + 0.5) / SAMPLES
        self.x: Field = (samples[1] + 0.5) / SAMPLES
        self._premultiplied = np.zeros((*self.x.shape, 4))
        self._inside = ramp(self.box(0, 0, self.width, self.height), 0, -5)

    def noise(self, width: float, height: float | None = None) -> Field:
        """Fresh noise of deviation 1."""
        shift = [self.random.randrange(side) for side in self.x.shape]
        return np.roll(periodic_noise(self.x.shape, width, height or width), shift, (0, 1))

    def seamless_noise(self, size: float) -> Field:
        """Noise that is the same on every tile, and so runs on from one to the next."""
        return periodic_noise(self.x.shape, size, size)

    def varied_noise(self, size: float) -> Field:
        """Noise that is seamless at the picture's edges and fresh in its middle, which hides the repeat."""
        turn = ramp(self.box(0, 0, self.width, self.height), -1, -26) * math.pi / 2
        return np.asarray(self.seamless_noise(size) * np.cos(turn) + self.noise(size) * np.sin(turn))

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0, turn: float = 0) -> Field:
        """A rounded rectangle, turned clockwise about its centre by `turn` degrees."""
        x, y = self.x - (left + right) / 2, self.y - (top + bottom) / 2
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        across = np.abs(x * cos + y * sin) - (right - left) / 2 + radius
        down = np.abs(y * cos - x * sin) - (bottom - top) / 2 + radius
        outside = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)

    def disc(self, x: float, y: float, radius: float, squash: float = 1) -> Field:
        """A circle, or an ellipse whose height is `squash` times its width."""
        return np.asarray(np.sqrt((self.x - x) ** 2 + ((self.y - y) / squash) ** 2) - radius)

    def line(self, points: Sequence[Point], width: float) -> Field:
        return union(*(self._segment(start, end) for start, end in pairwise(points))) - width / 2

    def polygon(self, points: Sequence[Point]) -> Field:
        """A convex polygon, whose corners are given clockwise."""
        sides = [
            ((self.x - ax) * (by - ay) - (self.y - ay) * (bx - ax)) / math.hypot(bx - ax, by - ay)
            for (ax, ay), (bx, by) in pairwise([*points, points[0]])
        ]
        return np.asarray(np.maximum.reduce(sides))

    def stain(self, opacity: Field, colour: Colour) -> None:
        self._premultiplied += (np.array([*colour, 255]) - self._premultiplied) * np.clip(opacity, 0, 1)[..., None]

    def fill(self, shape: Field, colour: Colour, opacity: float = 1) -> None:
        self.stain(ramp(shape, 0.4, -0.4) * opacity, colour)

    def flood(self, colour: Colour) -> None:
        self.stain(np.ones_like(self.x), colour)

    def engrave(self, shape: Field, depth: float = 0.6) -> None:
        """Cut a groove, whose lower lip catches the light."""
        self.fill(np.roll(shape, SAMPLES, 0), (255, 250, 240), depth * 0.4)
        self.fill(shape, (24, 20, 22), depth)

    def erase(self, share: Field) -> None:
        self._premultiplied *= 1 - np.clip(share, 0, 1)[..., None]

    def solid(
        self, shape: Field, material: Material, bevel: float = 3, lift: float = 0, relief: Field | None = None
    ) -> None:
        """Paint a shape whose edge is rounded over `bevel` pixels, and whose shadow puts it `lift` pixels high.

        `relief` adds to the height of its surface.
        """
        if lift:
            self._cast_shadow(shape, lift)
        rows, columns = np.nonzero(shape < 1)
        if not rows.size:
            return
        area = np.s_[max(rows.min() - 1, 0) : rows.max() + 2, max(columns.min() - 1, 0) : columns.max() + 2]
        rim = 1 - np.clip(-shape[area] / bevel, 0, 1)
        height = (1 - rim**2) * bevel * 0.7 + self.noise(*material.grain)[area] * material.rough
        if relief is not None:
            height += relief[area]
        tone = 1 + material.mottle * (self.noise(*material.grain)[area] + 0.4 * self.noise(1.5)[area])
        diffuse, shine = _light(height)
        colour = (tone * diffuse * (1 - 0.22 * rim**3))[..., None] * material.colour
        colour += (shine * material.gloss * 170)[..., None]
        paint = np.dstack([np.clip(colour, 0, 255), np.full_like(rim, 255)])
        self._premultiplied[area] += (paint - self._premultiplied[area]) * ramp(shape[area], 0.4, -0.4)[..., None]

    def pixels(self) -> NDArray[np.uint8]:
        """Rows of RGBA pixels."""
        mean = self._premultiplied.reshape(self.height, SAMPLES, self.width, SAMPLES, 4).mean((1, 3))
        alpha = mean[..., 3:].round()
        colour = np.where(alpha > 0, mean[..., :3] * 255 / np.maximum(mean[..., 3:], 0.5), 0)
        return np.asarray(np.dstack([colour.round(), alpha]).clip(0, 255), np.uint8)

    def _segment(self, start: Point, end: Point) -> Field:
        x, y, run, rise = self.x - start[0], self.y - start[1], end[0] - start[0], end[1] - start[1]
        along = np.clip((x * run + y * rise) / (run**2 + rise**2), 0, 1)
        return np.asarray(np.sqrt((x - along * run) ** 2 + (y - along * rise) ** 2))

    def _cast_shadow(self, shape: Field, lift: float) -> None:
        """The shadow fades out at the picture's edge, where it would otherwise be cut square."""
        down, right = round(lift * 0.7 * SAMPLES), round(lift * 0.45 * SAMPLES)
        moved = np.pad(shape, ((down, 0), (right, 0)), "edge")[: shape.shape[0], : shape.shape[1]]
        soft = ramp(moved, lift + 1, -lift * 0.6) * 0.62
        self.stain(np.maximum(soft, ramp(shape, 2, 0) * 0.6) * self._inside, BLACK)


def _light(height: Field) -> tuple[Field, Field]:
    """The diffuse light (1 on the flat) and the highlight of a relief."""
    down, across = np.gradient(height, 1 / SAMPLES)
    length = np.sqrt(across**2 + down**2 + 1)
    facing, mirrored = (np.maximum((z - across * x - down * y) / length, 0) for x, y, z in (LIGHT, HALFWAY))
    return AMBIENT + (1 - AMBIENT) * facing / LIGHT[2], mirrored**36
