"""What `tocsin check` finds: all that the game refuses, then what would only show in play."""

from game.storage.inspection.verdict import Verdict, inspect

__all__ = ["Verdict", "inspect"]
