"""The shared resolver: the one way in which a rule gets dice and decisions, and says what happened."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Protocol, TypeVar, TypeVarTuple

from game.core.dice import Die
from game.core.state import State


@dataclass(frozen=True, slots=True)
class Why:
    """What a roll or a question is about. Each rule set has its own enumeration of topics."""

    topic: Enum
    figure: str | None = None
    target: str | None = None


def topic_name(topic: Enum) -> str:
    """What a file stores. Two rule sets may well use the same word."""
    return f"{type(topic).__module__.split('.')[-2]}.{topic.name}"


@dataclass(frozen=True, slots=True)
class Option:
    """One answer to a question. Subclasses are frozen dataclasses of plain values."""

    __match_args__: ClassVar[tuple[str, ...]]

    @property
    def key(self) -> str:
        """What the tape stores. It does not depend on the other options, nor on their order."""
        return ":".join([type(self).__name__, *(_spelt(getattr(self, name)) for name in self.__match_args__)])


def _spelt(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_spelt, value))
    return str(value.value if isinstance(value, Enum) else value)


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an option is unavailable: a reason, and the number or the name that it is about."""

    reason: Enum
    amount: int = 0
    subject: str = ""


class Hurt(NamedTuple):
    """Damage in the system's own unit, once every defence has been counted."""

    victim: str
    damage: int
    by: tuple[str, ...]
    """Each has an equal share in it, and may be named more than once."""


class Event(ABC):
    """Something that happened, in ids and numbers."""

    __slots__ = ()

    @abstractmethod
    def apply(self, state: State) -> None: ...

    @property
    def reveals(self) -> bool:
        """Whether the players learn something that undoing would not make them forget."""
        return False

    @property
    def hurt(self) -> Hurt | None:
        """The damage that it does, for whoever counts it without knowing the system."""
        return None


class Notice(Event):
    """An event that explains, and changes nothing."""

    __slots__ = ()

    def apply(self, state: State) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Forfeit:
    """Whose activation is under way, and the event that ends it with nothing more done."""

    side: str
    event: Event


R = TypeVar("R", bound=Hashable)
C = TypeVar("C")
Chosen = TypeVar("Chosen", bound=Option)
Arguments = TypeVarTuple("Arguments")


class Table(Protocol):
    """A seat is the id of a side."""

    @property
    def state(self) -> State:
        """The working state, which `emit` keeps up to date."""

    def roll(self, seat: str, why: Why, pool: Sequence[Die[R]]) -> tuple[R, ...]:
        """What each die reads, in the pool's order."""

    def draw(self, seat: str, why: Why, pile: Sequence[C]) -> C:
        """One of the pile, each as likely as the others."""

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
        """A single option answers itself, unless the question is a stage of an action that can still be dropped."""

    def emit(self, event: Event) -> None:
        """Apply the event to the state, and report it."""

    def merged(self, rule: Callable[["Table", *Arguments], R], *arguments: *Arguments) -> R:
        """Run a rule that only rolls dice and changes nothing, so that the odds can merge its equal results."""


class Unattended:
    """The base of a table at which nobody sits: every question gets its default answer."""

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
        return default


def sift(candidates: Mapping[Chosen, Refusal | None]) -> tuple[list[Chosen], dict[Chosen, Refusal]]:
    """Split candidates into the options and the refusals that `Table.choose` takes."""
    refused = {option: refusal for option, refusal in candidates.items() if refusal}
    return [option for option in candidates if option not in refused], refused
