"""The screen on which a side picks its figures."""

from game.ui.scenes.muster.scene import MusterScene

__all__ = ["MusterScene"]
