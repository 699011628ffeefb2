"""What the dice tray shows: a throw, then the steps that show the rule at work.

Once the dice have landed, the symbols on their top faces lift out as chips, one row for each handful.
The later steps act on those chips. A symbol is the name of an icon.
"""

from dataclasses import dataclass
from typing import TypeAlias

from game.view.message import Text, Tone


@dataclass(frozen=True, slots=True)
class FaceLook:
    """Up to four symbols, or pips, or a numeral. With none of them the face is blank."""

    symbols: tuple[str, ...] = ()
    pips: int = 0
    numeral: str = ""


@dataclass(frozen=True, slots=True)
class DieLook:
    colour: str
    """`#rrggbb`. The ink is chosen to stand out on it."""
    faces: tuple[FaceLook, ...]


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice thrown for one purpose, such as the attack. `faces` are indexes into each die's own."""

    label: Text
    dice: tuple[DieLook, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Chips:
    """The chips of one symbol in one handful's row."""

    handful: int
    symbol: str


@dataclass(frozen=True, slots=True)
class Throw:
    """Clear the tray, and throw these together."""

    handfuls: tuple[Handful, ...]
    joins: bool = False
    """Whether they are thrown at the same moment as the dice of the roll just before."""


@dataclass(frozen=True, slots=True)
class Grant:
    """Chips that come from no die, such as a weapon's extra damage."""

    chips: Chips
    count: int


@dataclass(frozen=True, slots=True)
class Fire:
    """One chip and its die flash, and the chip turns into the symbols that it `gives`, if any."""

    chip: Chips
    gives: tuple[str, ...]
    caption: Text


@dataclass(frozen=True, slots=True)
class PairOff:
    """Chips of two rows meet two by two, and are struck out."""

    blockers: Chips
    blocked: Chips
    pairs: int


@dataclass(frozen=True, slots=True)
class Discard:
    """A die leaves the tray, and its chips are struck out."""

    handful: int
    die: int


@dataclass(frozen=True, slots=True)
class Verdict:
    text: Text
    tone: Tone


@dataclass(frozen=True, slots=True)
class Send:
    """The chips fly out of the tray to a figure on the board."""

    chips: Chips
    figure: str


TrayStep: TypeAlias = Throw | Grant | Fire | PairOff | Discard | Verdict | Send
