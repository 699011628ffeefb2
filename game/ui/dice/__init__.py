"""Three-dimensional dice, and the tray in which they show a rule at work."""

from game.ui.dice.sprites import die_picture
from game.ui.dice.tray import DiceTray

__all__ = ["DiceTray", "die_picture"]
