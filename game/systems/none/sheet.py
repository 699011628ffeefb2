"""A figure's sheet and the contents of the box, as a designer writes them."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, TypeAlias

from annotated_types import Ge, Le, MaxLen, MinLen

from game.core.words import Words

Number: TypeAlias = Annotated[int, Ge(-999), Le(999)]
Amount: TypeAlias = Annotated[int, Ge(1), Le(999)]
Colour: TypeAlias = Annotated[str, "colour"]
Icon: TypeAlias = Annotated[str, "icon"]
Picture: TypeAlias = Annotated[str, "picture"]


class Start(Enum):
    FULL = "full"
    EMPTY = "empty"


class Blank(Enum):
    BLANK = "blank"


class Shape(Enum):
    CONE = "cone"
    BLAST = "blast"


@dataclass(frozen=True, slots=True)
class Note:
    name: Words
    text: Words = Words()
    icon: Icon = "scroll-unfurled"
    dice: Annotated[tuple[str, ...], MaxLen(6)] = ()


@dataclass(frozen=True, slots=True)
class Sheet:
    initiative: Annotated[int, Ge(0), Le(99)] = 0
    counters: Annotated[tuple[tuple[str, Amount], ...], MaxLen(5)] = ()
    """The most that each can hold."""
    stats: Annotated[tuple[tuple[str, Number], ...], MaxLen(6)] = ()
    notes: Annotated[tuple[Note, ...], MaxLen(4)] = ()


@dataclass(frozen=True, slots=True)
class Label:
    """How a number of the sheets is named and drawn."""

    name: Words = Words()
    icon: Icon = "star-formation"
    text: Words = Words()


@dataclass(frozen=True, slots=True)
class CounterLabel(Label):
    starts: Start = Start.FULL
    vital: bool = False


@dataclass(frozen=True, slots=True)
class Face:
    """It shows its `image`, or else its `icon` so many `times`, or else its `number`."""

    name: Words = Words()
    image: Picture | None = None
    icon: Icon | None = None
    times: Annotated[int, Ge(1), Le(4)] = 1
    number: Number | None = None


@dataclass(frozen=True, slots=True)
class Die:
    faces: Annotated[tuple[Number | Face | Blank, ...], MinLen(2), MaxLen(20)]
    name: Words = Words()
    colour: Colour = "#e9dfc6"


@dataclass(frozen=True, slots=True)
class Card:
    name: Words
    text: Words = Words()
    icon: Icon | None = None
    image: Picture | None = None
    copies: Annotated[int, Ge(1), Le(20)] = 1


@dataclass(frozen=True, slots=True)
class Deck:
    cards: Annotated[tuple[Card, ...], MinLen(1), MaxLen(100)]
    name: Words = Words()
    icon: Icon = "card-random"
    colour: Colour = "#3c5a8c"


@dataclass(frozen=True, slots=True)
class Token:
    name: Words = Words()
    icon: Icon = "token"
    image: Picture | None = None
    colour: Colour = "#a87022"


@dataclass(frozen=True, slots=True)
class Template:
    shape: Shape
    size: Annotated[float, Ge(0.5), Le(20)]
    name: Words = Words()


class TurnOrder(Enum):
    INITIATIVE = "initiative"
    SIDES = "sides"


@dataclass(frozen=True, slots=True)
class Rules:
    turn_order: TurnOrder = TurnOrder.INITIATIVE
    counters: Annotated[tuple[tuple[str, CounterLabel], ...], MaxLen(20)] = ()
    stats: Annotated[tuple[tuple[str, Label], ...], MaxLen(20)] = ()
    dice: Annotated[tuple[tuple[str, Die], ...], MaxLen(8)] = ()
    decks: Annotated[tuple[tuple[str, Deck], ...], MaxLen(4)] = ()
    tokens: Annotated[tuple[tuple[str, Token], ...], MaxLen(10)] = ()
    templates: Annotated[tuple[tuple[str, Template], ...], MaxLen(6)] = ()

    def counter(self, key: str) -> CounterLabel:
        return dict(self.counters).get(key, CounterLabel())

    def stat(self, key: str) -> Label:
        return dict(self.stats).get(key, Label())
