"""The table that plays an action from the answers given so far."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from game.core.dice import Die, seeded_index
from game.core.events import Drawn, Rolled
from game.core.figures import Figure
from game.core.state import State
from game.core.table import Arguments, C, Chosen, Event, Option, R, Refusal, Table, Why, topic_name

Faces: TypeAlias = tuple[int, ...]
"""Counted from 0. A draw has one: the place in the pile."""


@dataclass(frozen=True, slots=True)
class Given:
    """Faces that did not come from the seed: they were read off real dice, or else staged."""

    faces: Faces
    staged: bool = False


Answer: TypeAlias = str | Faces | Given
"""An option's key, or faces."""


@dataclass(frozen=True, slots=True)
class Request:
    """A question waiting for a seat, with the working state at that moment."""

    seat: str
    why: Why
    options: Mapping[str, Option]
    default: Option
    refused: Mapping[Option, Refusal]
    state: State

    @property
    def actor(self) -> Figure:
        """For a question that is put to one figure."""
        return self.state.figures[self.why.figure or ""]


@dataclass(frozen=True, slots=True)
class Toss:
    """A roll or a draw that waits for its faces, with the working state at that moment."""

    seat: str
    why: Why
    state: State
    dice: tuple[Die[Any], ...] = ()
    pile: tuple[object, ...] = ()

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(len(die.readings) for die in self.dice) or (len(self.pile),)

    @property
    def key(self) -> str:
        """The same when the same action comes to the same roll again."""
        why, dice = self.why, [die.name for die in self.dice]
        return "/".join(map(str, (self.state.rolls, topic_name(why.topic), why.figure, why.target, *dice, *self.sides)))


Roller: TypeAlias = Callable[[Toss, Faces], Faces | Given | None]
"""Is shown the seed's faces, and returns them or others. `None` stops the action."""
Answerer: TypeAlias = Callable[[Request], Option | None]
Tactics: TypeAlias = Callable[[Request], tuple[Option, ...]]
"""A bot's answer to a request, followed by its answers to the further stages of the same action."""


class TapeRanOut(Exception):  # noqa: N818 (it is how an action pauses, and no error)
    def __init__(self, wanted: Request | Toss) -> None:
        super().__init__(wanted.why)
        self.wanted = wanted

    @property
    def request(self) -> Request:
        """For a table that rolls its own dice, and so stops only on a choice."""
        assert isinstance(self.wanted, Request)
        return self.wanted


class TapeError(ValueError):
    """An answer on the tape does not fit what the rules ask at that point."""


class TapeTable:
    """Past the end of the tape, dice come from the seed and decisions from `answerer`; both join the tape.

    When `answerer` has no answer, the action stops with `TapeRanOut`. To go on, run it again on a fresh copy of the
    checkpoint, with one more answer. With no seed, it also stops at the first roll past the tape.
    """

    def __init__(
        self,
        state: State,
        tape: Sequence[Answer],
        seed: int | None,
        answerer: Answerer | None = None,
        roller: Roller | None = None,
    ) -> None:
        self.state = state
        self.tape = list(tape)
        self.events: list[Event] = []
        self.position = 0
        self._seed = seed
        self._answerer = answerer
        self._roller = roller

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        if not pool:
            return ()
        faces, staged = self._faces(Toss(seat, why, self.state, dice=tuple(pool)))
        self.emit(Rolled(why, tuple(die.name for die in pool), faces, staged=staged))
        return tuple(die.readings[face] for die, face in zip(pool, faces, strict=True))

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        (index,), staged = self._faces(Toss(seat, why, self.state, pile=tuple(pile)))
        self.emit(Drawn(why, index, staged=staged))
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

    def _faces(self, toss: Toss) -> tuple[Faces, bool]:
        """Also says whether they were staged."""
        sides = toss.sides
        if self.position == len(self.tape):
            rolled = self._roll_afresh(toss)
            if rolled is None:
                raise TapeRanOut(toss)
            self.tape.append(rolled)
        answer = self._next_answer()
        faces, staged = (answer.faces, answer.staged) if isinstance(answer, Given) else (answer, False)
        if isinstance(faces, str) or len(faces) != len(sides):
            raise TapeError(f"{faces!r} is not a roll of {len(sides)} dice")
        if not all(0 <= face < count for face, count in zip(faces, sides, strict=True)):
            raise TapeError(f"these dice cannot show {faces!r}")
        return faces, staged

    def _roll_afresh(self, toss: Toss) -> Faces | Given | None:
        if self._seed is None:
            return None
        seeded = tuple(seeded_index(count, self._seed, self.state.rolls, die) for die, count in enumerate(toss.sides))
        return self._roller(toss, seeded) if self._roller else seeded

    def _next_answer(self) -> Answer:
        self.position += 1
        return self.tape[self.position - 1]
