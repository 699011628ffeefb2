"""Playing cards, as any rule set or designer describes them."""

from dataclasses import dataclass

from game.view.message import Text


@dataclass(frozen=True, slots=True)
class Perk:
    """An effect in short: an icon, and two or three characters."""

    icon: str
    value: Text
    label: Text
    """What it means, for the tooltip."""


@dataclass(frozen=True, slots=True)
class CardFace:
    title: Text
    text: Text = ""
    """About fifty letters fit."""
    icon: str = "card-random"
    colour: str = "#3c5a8c"
    """`#rrggbb`."""
    image: str | None = None
    """The path of the designer's own picture, shown in place of the icon."""
    perks: tuple[Perk, ...] = ()
    """The first three are printed."""
    face_up: bool = True
    """The back shows only the colour and the icon, so give it those of the deck."""


@dataclass(frozen=True, slots=True)
class Deck:
    """A face-down pile that is on show. `detail` is for its tooltip."""

    back: CardFace
    left: int
    detail: tuple[Text, ...] = ()
