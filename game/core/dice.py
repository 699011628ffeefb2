"""Dice, and the seeded chance that rolls them."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

R_co = TypeVar("R_co", bound=Hashable, covariant=True)


@dataclass(frozen=True)
class Die(Generic[R_co]):
    """A die as one rule reads it: what each face means, in the order of the faces."""

    name: str
    readings: tuple[R_co, ...]


def d6(*, needs: int) -> Die[bool]:
    """An ordinary die, read as a success on `needs` or more."""
    return Die("d6", tuple(face >= needs for face in range(1, 7)))


def seeded_index(count: int, *source: int | str) -> int:
    """A number below `count` that depends on `source` alone, on every machine and every Python."""
    key = "/".join(map(str, source)).encode()
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest()) % count
