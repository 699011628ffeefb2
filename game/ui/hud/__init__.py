"""The panels round the board. They know no game system: they show the records of `game.view.panels`."""

from game.ui.hud.hud import Hud
from game.ui.hud.prompt import Prompt
from game.ui.hud.strip import Decision

__all__ = ["Decision", "Hud", "Prompt"]
