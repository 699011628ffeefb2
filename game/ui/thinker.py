"""The bots think in another process, since one hard decision would hold up ten frames."""

import io
import multiprocessing
import pickle
import signal
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from game.bots.players import Player, decide, decide_at, moment_of
from game.core.board import Board
from game.core.table import Option
from game.core.tape import Request
from game.match.match import Match
from game.sim.interrupts import children_born_deaf


class Thinker:
    """Gives the answers of `decide`. What the other process fails at is decided here, where an error shows."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._line: Connection | None = None
        self._is_thinking = False
        self._request: Request | None = None
        self._answers: tuple[Option, ...] | None = None

    def wake(self) -> None:
        """Start the process, unless that has been tried. It takes about a second to load."""
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            line, far_end = context.Pipe()
            self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
            with suppress(OSError), far_end, children_born_deaf():
                self._process.start()
                self._line, self._is_thinking = line, True  # It reports when it has loaded.

    def answers(self, player: Player, match: Match, request: Request) -> tuple[Option, ...] | None:
        """`None` while it thinks: ask again in the next frame. What it was asked before is dropped."""
        self.wake()
        if self._line:
            try:
                self._exchange(self._line, player, match, request)
            except (OSError, EOFError):
                self.close()
        if self._is_thinking:
            return None
        if self._request is not request or not self._answers:
            self._request, self._answers = request, decide(player, match, request)
        return self._answers

    def close(self) -> None:
        """From now on, every decision is taken at once."""
        if self._line and self._process:
            self._line.close()
            self._process.kill()
            self._process.join()
        self._line, self._is_thinking = None, False

    def _exchange(self, line: Connection, player: Player, match: Match, request: Request) -> None:
        """One message at a time, so that neither end ever waits for the other to read."""
        if self._is_thinking and line.poll():
            self._answers, self._is_thinking = line.recv(), False
        if not self._is_thinking and request is not self._request:
            question = io.BytesIO()
            _Packer(question).dump((player, moment_of(match), request))
            line.send_bytes(question.getvalue())
            self._request, self._answers, self._is_thinking = request, None, True


def _serve(line: Connection) -> None:
    """Ends when the game does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError, EOFError):
        line.send(None)
        while True:
            line.send(_attempt(line.recv_bytes()))


def _attempt(question: bytes) -> tuple[Option, ...] | None:
    with suppress(Exception):
        return decide_at(*pickle.loads(question))
    return None


class _Packer(pickle.Pickler):
    """A board arrives as the same object each time, so that the caches of sight and paths stay warm."""

    def reducer_override(self, value: object) -> Any:
        return (_unpacked, (_packed(value),)) if isinstance(value, Board) else NotImplemented


@lru_cache(maxsize=1)
def _packed(board: Board) -> bytes:
    return pickle.dumps(replace(board))  # The copy has none of the cached properties.


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Board:
    board: Board = pickle.loads(packed)
    return board
