"""The posts and the deployment on screen. Cards and tips stay those of the game to come."""

from game.match.deployment.presenter.menus import menu
from game.match.deployment.presenter.narration import narrate
from game.match.deployment.presenter.stage import stage, track

__all__ = ["menu", "narrate", "stage", "track"]
