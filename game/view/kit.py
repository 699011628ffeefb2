"""What is in a game's box besides its figures: dice, templates, tokens and cards."""

from dataclasses import dataclass, field

from game.view.cards import CardFace
from game.view.dice import DieLook
from game.view.message import Text
from game.view.overlays import Shape


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a face adds to a roll: a number, some named symbols, or both."""

    number: int | None = None
    symbols: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class LooseDie:
    name: Text
    look: DieLook
    meanings: tuple[Meaning, ...]
    """One for each face."""


@dataclass(frozen=True, slots=True)
class Stencil:
    """`size` is the length of a cone or the radius of a blast, in squares."""

    name: Text
    shape: Shape
    size: float


@dataclass(frozen=True, slots=True)
class Token:
    name: Text
    icon: str
    colour: str
    image: str | None = None


@dataclass(frozen=True, slots=True)
class Pack:
    back: CardFace
    """Its title is the name of the deck."""
    cards: tuple[CardFace, ...]
    """Every copy."""


@dataclass(frozen=True, slots=True)
class Kit:
    dice: dict[str, LooseDie] = field(default_factory=dict)
    stencils: dict[str, Stencil] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    packs: dict[str, Pack] = field(default_factory=dict)
