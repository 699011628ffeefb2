"""What every tool works with: the position and its history, and the stack of modes that the hand is in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.state import State
from game.core.table import Option
from game.match.free_table.skirmish import Skirmish
from game.match.free_table.tabletop import EDITS, Change, RefusedError, Tabletop
from game.match.history import EditKind
from game.ui.app import App
from game.ui.scenes.table.modes import Choice, Gesture, Mode, Step
from game.ui.scenes.table.player import Player
from game.ui.session import Session
from game.view.cues import Log
from game.view.message import Text, Tone, Toned, msg
from game.view.panels import Slot
from game.view.stage import Mark


class Desk:
    """`fight` plays an ordered attack on screen, from its first answers."""

    def __init__(
        self, app: App, session: Session, player: Player, fight: Callable[[Skirmish, tuple[Option, ...]], object]
    ) -> None:
        self.app, self.session, self.player, self.fight = app, session, player, fight
        self.tool = ""
        self.pool: list[str] = []
        """The dice of the last loose roll, or of the next."""
        self.on_show: str | None = None
        """The figure whose card is on show."""
        self.recruiting_side = ""
        """The side that was last given a figure."""
        self._steps: list[Step] = []
        self._mode: Mode | None = None

    @property
    def state(self) -> State:
        return self.session.match.checkpoint

    @property
    def seed(self) -> int:
        return self.session.match.seed

    @property
    def mode(self) -> Mode:
        self._mode = self._mode or self._steps[-1]()
        return self._mode

    @property
    def is_nested(self) -> bool:
        return len(self._steps) > 1

    @property
    def can_undo(self) -> bool:
        match = self.session.match
        return any(state.find_part(Tabletop) for state in match.states[-2:-1]) and not match.history[-1].is_final

    def take(self, tool: str, step: Step) -> None:
        self.tool, self._steps, self._mode = tool, [step], None

    def enter(self, step: Step) -> None:
        self._steps, self._mode = [*self._steps, step], None

    def stay(self, step: Step | None = None) -> None:
        """Make the mode afresh, from another step if one is given."""
        self._steps[-1], self._mode = step or self._steps[-1], None

    def leave(self) -> None:
        self._steps, self._mode = self._steps[:-1] or self._steps, None

    def unwind(self) -> None:
        """Go back to the tool's first step."""
        self.take(self.tool, self._steps[0])

    def apply(self, change: Change, *, leaving: bool = False) -> None:
        self.session.match.edit(change.state, EditKind.TABLE, by=self.session.seating.human_sides)
        self.player.play(change)
        if leaving:
            self.leave()
        else:
            self.stay()

    def undo(self) -> None:
        match = self.session.match
        match.back_to(len(match.history) - 1)
        self.unwind()
        self.player.play(Change(self.state, (Log(Toned(msg("The last change is taken back."), Tone.MUTED), EDITS),)))
        self.player.bill = None

    def gesture(self, edit: Callable[[], Change], hint: Text = "", *marks: Mark, leaving: bool = False) -> Gesture:
        """The edit is worked out now, so that a refusal shows before the click."""
        try:
            return Gesture(partial(self.apply, edit(), leaving=leaving), hint, marks)
        except RefusedError as error:
            return Gesture(None, error.reason, refused=True)

    def offer(self, slot: Slot, edit: Callable[[], Change], *, leaving: bool = False) -> Choice:
        gesture = self.gesture(edit, leaving=leaving)
        return Choice(replace(slot, refusal=gesture.hint) if gesture.refused else slot, gesture)
