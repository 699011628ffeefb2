"""How a bot plays Muthos."""

from game.systems.muthos.tactics.answers import simple

__all__ = ["simple"]
