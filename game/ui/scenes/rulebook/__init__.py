"""The rulebook on screen."""

from game.ui.scenes.rulebook.scene import RulebookScene

__all__ = ["RulebookScene"]
