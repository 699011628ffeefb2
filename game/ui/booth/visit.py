"""One game at the booth, as the day's figures know it."""

import secrets
from datetime import datetime

from game.storage.booth.figures import Close, Played, note_game
from game.storage.problems import Problem
from game.ui.session import Session


class Visit:
    """`problem` is why it could not be written down. `mishaps` counts the errors that it has met."""

    def __init__(self, session: Session, language: str, *, presented: bool) -> None:
        now = datetime.now().astimezone()
        self.session = session
        self.seats = session.seating.human_sides
        """Those that people had at the start, whoever has them now."""
        self.mishaps = 0
        self.problem: Problem | None = None
        self._day, self._key = now.date(), f"{now:%H}-{secrets.token_hex(6)}"
        self._played = Played(hour=now.hour, scenario=session.scenario.id, language=language, presented=presented)
        self._seconds = 0.0
        self._is_open = True
        self._note()

    def pass_time(self, seconds: float) -> None:
        self._seconds += seconds

    def note_the_host(self) -> None:
        if self._is_open and not self._played.presented:
            self._note(presented=True)

    def close(self, how: Close, unattended_seconds: float = 0.0) -> None:
        """Only the first call counts. A game that is over is finished, even if nobody stayed for its last dice."""
        if self._is_open:
            self._is_open, state = False, self.session.match.checkpoint
            winner = state.outcome.winner if state.outcome else None
            self._note(
                close=Close.FINISHED if state.outcome else how,
                seconds=round(max(0.0, self._seconds - unattended_seconds)),
                phase=state.phase.value,
                round=state.round,
                winner=winner or "",
                visitor_won=winner in self.seats,
            )

    def rate(self, stars: int) -> None:
        self._note(rating=stars)

    def _note(self, **changes: object) -> None:
        self._played = self._played.model_copy(update=changes)
        self.problem = note_game(self._day, self._key, self._played)
