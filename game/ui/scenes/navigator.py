"""The ways from one screen to another, so that no scene imports the next."""

from typing import Protocol

from game.storage.scenario import Scenario
from game.ui.session import Seating, Session
from game.view.cues import Log


class Navigator(Protocol):
    def show_title(self) -> None: ...

    def show_scenarios(self) -> None: ...

    def show_calculator(self) -> None: ...

    def show_tables(self) -> None:
        """Open the choice of what to put on the free table."""

    def open_table(self, session: Session) -> None:
        """Put the game's position on the free table."""

    def start(self, scenario: Scenario, seating: Seating) -> None:
        """Open the muster of the next person who has figures to pick, over this screen, or else the briefing."""

    def brief(self, scenario: Scenario, seating: Seating, in_place: frozenset[str] = frozenset()) -> None:
        """Open the briefing of a new game. The sides `in_place` are not asked to deploy."""

    def begin(self, session: Session) -> None:
        """Open the board."""

    def pause(self, session: Session) -> None:
        """Open the pause menu over the board."""

    def resume(self, line: Log) -> None:
        """Close all that is over the board, whose match has been taken back, and say why in the log."""

    def restart(self, session: Session) -> None:
        """Play the same game from its start, with the same seed."""

    def show_result(self, session: Session) -> None:
        """The game is over, and its last animation has been played."""

    def play_again(self, session: Session, seating: Seating) -> None:
        """Play the same scenario with a new seed."""
