"""The free table."""

from game.ui.scenes.table.scene import TableScene

__all__ = ["TableScene"]
