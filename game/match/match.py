"""A game in progress: a checkpoint, the answers given in the current action, and the history."""

from dataclasses import dataclass, replace
from enum import Enum

from game.core.codec import digest
from game.core.state import State
from game.core.table import Event, Option
from game.core.tape import Answer, Request, TapeError, TapeRanOut, TapeTable
from game.match.phases import concede, play_action


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All that is needed to go on from a given moment, in mid-action too."""

    checkpoint: State
    seed: int
    tape: tuple[Answer, ...] = ()


@dataclass(frozen=True, slots=True)
class Action:
    before: State
    tape: tuple[Answer, ...] = ()
    deciders: frozenset[str] = frozenset()
    """The seats that answered in person, and not by a standing order."""
    revealed: bool = False


class Match:
    """If a rule raises, the match is left exactly as it was before the call."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.seed = snapshot.seed
        self.history: list[Action] = []
        self.standing_orders: set[tuple[str, Enum]] = set()
        """The seats and topics whose questions take their default without being asked."""
        self.request: Request | None = None
        self._action = Action(snapshot.checkpoint, snapshot.tape)
        self._delivered = 0

    @property
    def checkpoint(self) -> State:
        """The state after the last whole action. Copy it before changing it."""
        return self._action.before

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.checkpoint, self.seed, self._action.tape)

    @property
    def over(self) -> bool:
        return self.checkpoint.outcome is not None

    @property
    def digest(self) -> str:
        return digest(self.checkpoint)

    def advance(self, *answers: Option) -> list[Event]:
        """Give answers to the pending request and to those after it, then play on to a request or the action's end.

        Returns only the events that no earlier call has returned.
        """
        table, request, seats = self._run(answers)
        events = table.events[self._delivered :]
        revealed = any(event.reveals for event in table.events)
        action = Action(self.checkpoint, tuple(table.tape), self._action.deciders | seats, revealed)
        if request:
            self._action, self._delivered, self.request = action, len(table.events), request
        else:
            self.history.append(action)
            self._begin(Action(table.state))
        return events

    def peek(self, *answers: Option) -> Request | None:
        """The next stage of an action, if these answers were given. Nothing is committed, and no roll is given away."""
        table, request, _ = self._run(answers)
        return None if any(event.reveals for event in table.events[self._delivered :]) else request

    def concede(self, side: str) -> list[Event]:
        """End the game as it stands, in mid-action too."""
        self._refuse_if_over()
        table = TapeTable((self.request.state if self.request else self.checkpoint).copy(), (), self.seed)
        concede(table, side)
        self.history.append(replace(self._action, deciders=self._action.deciders | {side}))
        self._begin(Action(table.state))
        return table.events

    def can_undo(self, seat: str) -> bool:
        """Whether the last decision was this seat's, and nothing has been revealed since."""
        for action in (self._action, *reversed(self.history)):
            if action.revealed or action.deciders:
                return not action.revealed and action.deciders == {seat}
        return False

    def undo(self) -> None:
        """Go back to the start of the action in which the last decision was taken. The same dice will come again."""
        action = self._action
        while not action.deciders and self.history:
            action = self.history.pop()
        self._begin(Action(action.before))

    def _begin(self, action: Action) -> None:
        self._action = action
        self._delivered = 0
        self.request = None

    def _refuse_if_over(self) -> None:
        if self.over:
            raise TapeError("the game is over")

    def _run(self, answers: tuple[Option, ...]) -> tuple[TapeTable, Request | None, set[str]]:
        """Play the action afresh. Also returns the request at which it stopped, and the seats that gave the answers."""
        self._refuse_if_over()
        unused, seats = list(answers), set[str]()

        def answer(request: Request) -> Option | None:
            if unused:
                seats.add(request.seat)
                return unused.pop(0)
            return request.default if (request.seat, request.why.topic) in self.standing_orders else None

        table = TapeTable(self.checkpoint.copy(), self._action.tape, self.seed, answer)
        try:
            play_action(table)
        except TapeRanOut as pause:
            return table, pause.request, seats
        if spare := [*table.tape[table.position :], *unused]:
            raise TapeError(f"the action ended with answers to spare: {spare}")
        return table, None, seats
