"""Kinds of ground, and what each does to movement and sight (B-6)."""

from enum import IntFlag, auto


class Terrain(IntFlag):
    """A square can be several kinds at once, such as noisy and in shadow."""

    FLOOR = 0
    WALL = auto()
    PIT = auto()
    DIFFICULT = auto()
    FURNITURE = auto()
    SHADOW = auto()
    COVER = auto()
    HIGH = auto()
    NOISY = auto()


IMPASSABLE = Terrain.WALL | Terrain.PIT
SLOW = Terrain.DIFFICULT | Terrain.FURNITURE | Terrain.COVER
HIDING = Terrain.FURNITURE | Terrain.SHADOW
COVERING = Terrain.FURNITURE | Terrain.COVER
