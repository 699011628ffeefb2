"""The game screen."""

from game.ui.scenes.play.scene import PlayScene

__all__ = ["PlayScene"]
