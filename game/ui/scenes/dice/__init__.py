"""Real dice: the pad on which their faces are given, and the page that says who rolls them."""

from game.ui.scenes.dice.scene import DiceScene

__all__ = ["DiceScene"]
