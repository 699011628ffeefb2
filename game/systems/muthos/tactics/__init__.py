"""How a bot plays Muthos."""

from game.systems.muthos.tactics.answers import careful, simple

__all__ = ["careful", "simple"]
