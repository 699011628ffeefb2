"""The ways from one screen to another, so that no scene imports the next."""

from typing import Protocol

from game.ui.session import Session


class Navigator(Protocol):
    def pause(self, session: Session) -> None:
        """Open the pause menu over the board."""

    def show_result(self, session: Session) -> None:
        """The game is over, and its last animation has been played."""
