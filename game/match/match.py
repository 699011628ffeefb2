"""A game in progress: a checkpoint, the answers given in the current action, and the history."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from game.core.codec import digest
from game.core.state import State
from game.core.table import Event, Option
from game.core.tape import Answer, Faces, Given, Request, TapeError, TapeRanOut, TapeTable, Toss
from game.match.cup import Cup
from game.match.history import Edit, EditKind, Entry, Retraced, Tossed, tosses_of
from game.match.phases import concede, play_action
from game.match.snapshot import Snapshot, named_orders, orders_of

__all__ = ["Match", "Snapshot"]


@dataclass(frozen=True, slots=True)
class _Run:
    """The current action, played afresh."""

    table: TapeTable
    stopped_at: Request | Toss | None
    deciders: set[str]
    cup: Cup


class Match:
    """If a rule raises, the match is left exactly as it was before the call."""

    def __init__(self, snapshot: Snapshot, past: Iterable[Retraced] = ()) -> None:
        """`past` comes from `retrace`. If it falls short of the snapshot, an edit bridges the gap."""
        self.seed = snapshot.seed
        self.rewinds_used = snapshot.rewinds_used
        self.standing_orders = orders_of(snapshot)
        """The seats and topics whose questions take their default without being asked."""
        self.cup = snapshot.cup
        steps = list(past)
        self.history = [step.entry for step in steps]
        self.states = [*(step.before for step in steps), snapshot.checkpoint]
        """The state before each entry of the history, and then the checkpoint."""
        if steps and digest(steps[-1].after) != digest(snapshot.checkpoint):
            self.history.append(Entry(edit=Edit(EditKind.RESUMED, snapshot.checkpoint)))
            self.states.insert(-1, steps[-1].after)
        self._action = Entry(snapshot.tape, snapshot.deciders)
        self._delivered = 0
        self._stopped_at: Request | Toss | None = None

    @property
    def checkpoint(self) -> State:
        """The state after the last whole action. Copy it before changing it."""
        return self.states[-1]

    @property
    def present(self) -> State:
        """The working state where the action has stopped, or else the checkpoint."""
        return self._stopped_at.state if self._stopped_at else self.checkpoint

    @property
    def request(self) -> Request | None:
        """The choice at which the action has stopped."""
        return self._stopped_at if isinstance(self._stopped_at, Request) else None

    @property
    def toss(self) -> Toss | None:
        """The real dice that the action waits for. `give` answers, and `advance` leaves this one roll to the seed."""
        stop = self._stopped_at
        return stop if isinstance(stop, Toss) and self.cup.wants_a_hand(stop) else None

    @property
    def snapshot(self) -> Snapshot:
        action, orders = self._action, named_orders(self.standing_orders)
        return Snapshot(self.checkpoint, self.seed, action.tape, action.deciders, self.rewinds_used, orders, self.cup)

    @property
    def entries(self) -> list[Entry]:
        """The history and then the unfinished action: one for each of `states`."""
        return [*self.history, self._action]

    @property
    def over(self) -> bool:
        return self.checkpoint.outcome is not None

    @property
    def digest(self) -> str:
        return digest(self.checkpoint)

    @property
    def rewinds_left(self) -> int | None:
        """`None` is no limit."""
        allowed = self.checkpoint.setup.difficulty.rewinds
        return None if allowed is None else max(0, allowed - self.rewinds_used)

    def advance(self, *answers: Option) -> list[Event]:
        """Give answers to the pending request and to those after it, then play on to a request or the action's end.

        Returns only the events that no earlier call has returned.
        """
        return self._commit(self._run(self._action.tape, answers))

    def give(self, faces: Faces) -> list[Event]:
        """Answer the pending toss with what the real dice show, and play on like `advance`."""
        return self._commit(self._run((*self._action.tape, Given(faces)), ()))

    def peek(self, *answers: Option) -> Request | None:
        """The next stage of an action, if these answers were given. Nothing is committed, and no roll is given away."""
        run = self._run(self._action.tape, answers)
        revealed = any(event.reveals for event in run.table.events[self._delivered :])
        return run.stopped_at if isinstance(run.stopped_at, Request) and not revealed else None

    def stage(self, *rolls: Faces) -> None:
        """Fix the next rolls and draws, one tuple each, in place of any still staged.

        A die whose face is left out, or impossible, rolls as usual: `()` lets a whole roll go by.
        """
        self.cup = replace(self.cup, staged=rolls)

    def use_real_dice(self, seats: Iterable[str]) -> None:
        self.cup = replace(self.cup, real=frozenset(seats))

    def edit(self, state: State, kind: EditKind, by: Collection[str] = ()) -> None:
        """Make `state` the checkpoint, and drop the unfinished action. It counts as a decision of the seats `by`."""
        self._close(Entry(deciders=frozenset(by), edit=Edit(kind, state)), state)

    def concede(self, side: str) -> list[Event]:
        """End the game as it stands, in mid-action too."""
        self._refuse_if_over()
        table = TapeTable(self.present.copy(), (), self.seed)
        concede(table, side)
        edit = Edit(EditKind.CONCEDED, table.state)
        self._close(replace(self._action, deciders=self._action.deciders | {side}, edit=edit), table.state)
        return table.events

    def can_undo(self, seat: str) -> bool:
        """Whether the last decision was this seat's, and nothing has been revealed since."""
        for entry in reversed(self.entries):
            if entry.revealed or entry.deciders or entry.is_final:
                return not (entry.revealed or entry.is_final) and entry.deciders == {seat}
        return False

    def undo(self) -> None:
        """Go back to the start of the action in which the last decision was taken. The same dice will come again."""
        self.back_to(max((index for index, entry in enumerate(self.entries) if entry.deciders), default=0))

    def rewind(self, index: int) -> None:
        """Spend a rewind to go `back_to` an entry."""
        if self.rewinds_left == 0:
            raise TapeError("no rewind is left")
        self.back_to(index)
        self.rewinds_used += 1

    def back_to(self, index: int) -> None:
        """Go back to the state before this one of `entries`. A roll that comes again shows the same faces."""
        undone = zip(self.states[index:], self.entries[index:], strict=True)
        seen = {tossed.toss.key: tossed.given for before, entry in undone for tossed in tosses_of(before, entry)}
        self.cup = replace(self.cup, seen=self.cup.seen | seen)
        del self.history[index:], self.states[index + 1 :]
        self._begin(Entry())

    def correct(self, index: int, tossed: Tossed, faces: Faces) -> None:
        """Change what was given for a roll of this one of `entries`. The next `advance` plays on from that roll."""
        entry = self.entries[index]
        self.back_to(index)
        self._begin(Entry((*entry.tape[: tossed.position], Given(faces)), entry.deciders, revealed=True))

    def _commit(self, run: _Run) -> list[Event]:
        table = run.table
        events = table.events[self._delivered :]
        revealed = any(event.reveals for event in table.events)
        action = Entry(tuple(table.tape), self._action.deciders | run.deciders, revealed)
        self.cup = run.cup
        if run.stopped_at:
            self._action, self._delivered, self._stopped_at = action, len(table.events), run.stopped_at
        else:
            self._close(action, table.state)
        return events

    def _close(self, entry: Entry, after: State) -> None:
        self.history.append(entry)
        self.states.append(after)
        self._begin(Entry())

    def _begin(self, action: Entry) -> None:
        self._action, self._delivered, self._stopped_at = action, 0, None

    def _refuse_if_over(self) -> None:
        if self.over:
            raise TapeError("the game is over")

    def _run(self, tape: tuple[Answer, ...], answers: tuple[Option, ...]) -> _Run:
        self._refuse_if_over()
        unused, deciders, cup = list(answers), set[str](), self.cup

        def answer(request: Request) -> Option | None:
            if unused:
                deciders.add(request.seat)
                return unused.pop(0)
            return request.default if (request.seat, request.why.topic) in self.standing_orders else None

        def roll(toss: Toss, seeded: Faces) -> Faces | Given | None:
            nonlocal cup
            if cup.wants_a_hand(toss) and not (self.toss and self.toss.key == toss.key):
                return None
            faces, cup = cup.pour(toss, seeded)
            return faces

        table = TapeTable(self.checkpoint.copy(), tape, self.seed, answer, roll)
        try:
            play_action(table)
        except TapeRanOut as pause:
            return _Run(table, pause.wanted, deciders, cup)
        if spare := [*table.tape[table.position :], *unused]:
            raise TapeError(f"the action ended with answers to spare: {spare}")
        return _Run(table, None, deciders, cup)
