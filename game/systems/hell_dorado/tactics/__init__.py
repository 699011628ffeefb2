"""How a bot plays Hell Dorado."""

from game.systems.hell_dorado.tactics.answers import careful, simple

__all__ = ["careful", "simple"]
