"""How a bot plays the intruders."""

from game.stealth.tactics.turn import careful, simple

__all__ = ["careful", "simple"]
