"""How a bot plays Malhya's heroes."""

from game.systems.malhya.tactics.turn import careful, simple

__all__ = ["careful", "simple"]
