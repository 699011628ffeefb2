"""How hard a game against scripted enemies is."""

from enum import Enum


class Difficulty(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    def reaches(self, level: "Difficulty") -> bool:
        levels = list(Difficulty)
        return levels.index(self) >= levels.index(level)

    @property
    def rewinds(self) -> int | None:
        """How many times a game can be taken back past a die, a card or hidden ground. `None` is no limit."""
        return {Difficulty.EASY: None, Difficulty.NORMAL: 3, Difficulty.HARD: 0}[self]
