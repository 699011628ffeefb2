"""The table that plays an action from the answers given so far."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.core.dice import Die, seeded_index
from game.core.events import Drawn, Rolled
from game.core.state import State
from game.core.table import Arguments, C, Chosen, Event, Option, R, Refusal, Table, Why

Answer: TypeAlias = str | tuple[int, ...]
"""An option's key, or faces counted from 0."""


@dataclass(frozen=True, slots=True)
class Request:
    """A question waiting for a seat, with the working state at that moment."""

    seat: str
    why: Why
    options: Mapping[str, Option]
    default: Option
    refused: Mapping[Option, Refusal]
    state: State


Answerer: TypeAlias = Callable[[Request], Option | None]
Tactics: TypeAlias = Callable[[Request], tuple[Option, ...]]
"""A bot's answer to a request, followed by its answers to the further stages of the same action."""


class TapeRanOut(Exception):  # noqa: N818 (it is how an action pauses, and no error)
    def __init__(self, request: Request) -> None:
        super().__init__(request.why)
        self.request = request


class TapeError(ValueError):
    """An answer on the tape does not fit what the rules ask at that point."""


class TapeTable:
    """Past the end of the tape, dice come from the seed and decisions from `answerer`; both join the tape.

    When `answerer` has no answer, the action stops with `TapeRanOut`. To go on, run it again on a fresh copy of the
    checkpoint, with one more answer.
    """

    def __init__(self, state: State, tape: Sequence[Answer], seed: int, answerer: Answerer | None = None) -> None:
        self.state = state
        self.tape = list(tape)
        self.events: list[Event] = []
        self.position = 0
        self._seed = seed
        self._answerer = answerer

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        if not pool:
            return ()
        faces = self._faces([len(die.readings) for die in pool])
        self.emit(Rolled(why, tuple(die.name for die in pool), faces))
        return tuple(die.readings[face] for die, face in zip(pool, faces, strict=True))

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        (index,) = self._faces([len(pile)])
        self.emit(Drawn(why, index))
        return pile[index]

    def choose(
        self,
        seat: str,
        why: Why,
        options: Sequence[Chosen],
        *,
        default: Chosen,
        refused: Mapping[Chosen, Refusal] | None = None,
        staged: bool = False,
    ) -> Chosen:
        if len(options) == 1 and not staged:
            return options[0]
        by_key = {option.key: option for option in options}
        if len(by_key) < len(options):
            raise ValueError(f"two options of {why} share a key")
        if self.position == len(self.tape):
            request = Request(seat, why, by_key, default, dict((refused or {}).items()), self.state)
            answer = self._answerer(request) if self._answerer else None
            if answer is None:
                raise TapeRanOut(request)
            self.tape.append(answer.key)
        key = self._next_answer()
        if not isinstance(key, str) or key not in by_key:
            raise TapeError(f"{key!r} is not an option of {why}")
        return by_key[key]

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def merged(self, rule: Callable[[Table, *Arguments], R], *arguments: *Arguments) -> R:
        return rule(self, *arguments)

    def _faces(self, sides: list[int]) -> tuple[int, ...]:
        if self.position == len(self.tape):
            rolled = (seeded_index(count, self._seed, self.state.rolls, die) for die, count in enumerate(sides))
            self.tape.append(tuple(rolled))
        faces = self._next_answer()
        if isinstance(faces, str) or len(faces) != len(sides):
            raise TapeError(f"{faces!r} is not a roll of {len(sides)} dice")
        if not all(0 <= face < count for face, count in zip(faces, sides, strict=True)):
            raise TapeError(f"these dice cannot show {faces!r}")
        return faces

    def _next_answer(self) -> Answer:
        self.position += 1
        return self.tape[self.position - 1]
