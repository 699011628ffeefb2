"""How a bot plays Nephilim."""

from game.systems.nephilim.tactics.answers import careful, simple

__all__ = ["careful", "simple"]
