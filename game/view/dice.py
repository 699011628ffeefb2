"""What the dice tray shows: a throw, then the steps that show the rule at work.

Once the dice have landed, the symbols on their top faces lift out as chips, one row for each handful.
The later steps act on those chips. A symbol is the name of an icon.
Dice with pips or numerals lift no chips until they are judged.
"""

from dataclasses import dataclass
from typing import TypeAlias

from game.view.message import Text, Tone

LATEST = -1
"""In place of the index of a handful: the one thrown last."""
HIT = "broadsword"
"""The symbol of the chip that a hit lifts."""


@dataclass(frozen=True, slots=True)
class FaceLook:
    """Up to four symbols, or pips, or a numeral. With none of them the face is blank."""

    symbols: tuple[str, ...] = ()
    pips: int = 0
    numeral: str = ""
    image: str | None = None
    """The path of the designer's own picture, painted in place of the rest if it can be read."""


@dataclass(frozen=True, slots=True)
class DieLook:
    colour: str
    """`#rrggbb`. The ink is chosen to stand out on it."""
    faces: tuple[FaceLook, ...]
    """Ten make a d10 and twelve a d12. Any other number is shown on a cube."""


def pip_die(colour: str) -> DieLook:
    return DieLook(colour, tuple(FaceLook(pips=pips) for pips in range(1, 7)))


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
class Void:
    """These chips come to nothing, as the damage of a blow that is blocked."""

    chips: tuple[Chips, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    text: Text
    tone: Tone
    beneath: bool = False
    """Whether it goes under the verdicts before it, and not in their place."""


@dataclass(frozen=True, slots=True)
class Send:
    """The chips fly out of the tray to a figure on the board."""

    chips: Chips
    figure: str


@dataclass(frozen=True, slots=True)
class ThrowBeside:
    """Throw one more handful, which takes the next index. The resting dice make room, and keep their chips."""

    handful: Handful


@dataclass(frozen=True, slots=True)
class Judge:
    """Dice that show `need` or more light up and lift a chip each, and the rest dim. The first face is 1."""

    need: int
    handful: int = LATEST
    symbol: str = HIT


@dataclass(frozen=True, slots=True)
class Reroll:
    """These dice lift out and land on new `faces`. In a judged handful they are judged again as they land."""

    dice: tuple[int, ...]
    faces: tuple[int, ...]
    handful: int = LATEST


@dataclass(frozen=True, slots=True)
class Group:
    label: Text
    dice: tuple[int, ...]
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Sort:
    """A handful's dice slide apart into two labelled groups, such as even and odd."""

    left: Group
    right: Group
    handful: int = LATEST


@dataclass(frozen=True, slots=True)
class Entry:
    """What a number of hits is worth: two or three characters, and perhaps the icon of a state."""

    text: Text
    icon: str | None = None


@dataclass(frozen=True, slots=True)
class Consult:
    """Show a handful's table, whose entries are for 1 hit, 2 hits and so on, and light the entry for `hits`.

    With 0 none is lit, which shows the table before a choice is made.
    """

    entries: tuple[Entry, ...]
    hits: int = 0
    handful: int = LATEST


PipStep: TypeAlias = Judge | Reroll | Sort | Consult
TrayStep: TypeAlias = Throw | ThrowBeside | Grant | Fire | PairOff | Discard | Void | Verdict | Send | PipStep
