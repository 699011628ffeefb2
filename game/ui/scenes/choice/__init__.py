"""The choice of a scenario, and of who plays it."""

from game.ui.scenes.choice.scene import ChoiceScene

__all__ = ["ChoiceScene"]
