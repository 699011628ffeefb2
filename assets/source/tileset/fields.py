"""Arrays that hold one number for each sample of a picture, and the noise and filters that work on them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]

TILE = 96
SAMPLES = 2  # along each side of a pixel


def ramp(field: Field, start: float, end: float) -> Field:
    """Ease from 0 where the field is `start` to 1 where it is `end`."""
    part = np.clip((field - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def union(*shapes: Field) -> Field:
    return np.asarray(np.minimum.reduce(shapes))


def overlap(*shapes: Field) -> Field:
    return np.asarray(np.maximum.reduce(shapes))


def outline(shape: Field, width: float) -> Field:
    """A band centred on the shape's edge."""
    return np.abs(shape) - width / 2


@cache
def periodic_noise(shape: tuple[int, ...], width: float, height: float) -> Field:
    """Noise of deviation 1 that wraps round, with blotches of about the given size in pixels and finer detail."""
    down = np.fft.fftfreq(shape[0])[:, None] * height * SAMPLES
    across = np.fft.rfftfreq(shape[1])[None, :] * width * SAMPLES
    spectrum = (1 + 4 * (down**2 + across**2)) ** -1.4
    spectrum[0, 0] = 0
    white = np.random.default_rng([int(width * 10), int(height * 10)]).standard_normal(shape)
    noise = np.fft.irfft2(np.fft.rfft2(white) * spectrum, (shape[0], shape[1]))
    return np.asarray(noise / noise.std())
