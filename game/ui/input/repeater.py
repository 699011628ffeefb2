"""Repeats an arrow, a zoom or an erasure while it is held."""

from collections.abc import Hashable, Iterator

from game.ui.input.inputs import Command

_DELAY = 0.35
_INTERVAL = 0.09


class Repeater:
    """Only the latest key, button or stick repeats."""

    def __init__(self) -> None:
        self._source: Hashable = None
        self._command: Command | None = None
        self._wait = 0.0

    def hold(self, source: Hashable, command: Command, *, repeats: bool = False) -> Command:
        repeats |= command.direction is not None or command in (Command.ZOOM_IN, Command.ZOOM_OUT)
        self._source, self._command, self._wait = source, command if repeats else None, _DELAY
        return command

    def release(self, source: Hashable) -> None:
        if source == self._source:
            self.let_go()

    def let_go(self) -> None:
        self._command = None

    def tick(self, seconds: float) -> Iterator[Command]:
        self._wait -= seconds
        if self._command and self._wait <= 0:
            self._wait = _INTERVAL
            yield self._command
