"""The end of a game."""

from game.ui.scenes.result.report import Report
from game.ui.scenes.result.scene import ResultScene

__all__ = ["Report", "ResultScene"]
