"""A game played back over its own screen."""

from game.ui.scenes.replay.scene import ReplayScene

__all__ = ["ReplayScene"]
