"""The log, opened: each line's arithmetic and rule, and the recap."""

from game.ui.scenes.log.scene import LogScene, RecapScene

__all__ = ["LogScene", "RecapScene"]
