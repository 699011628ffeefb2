"""The bots that play the heroes. The monsters are rules, and need none."""

from game.systems.monster_cards.tactics.turn import careful, simple

__all__ = ["careful", "simple"]
