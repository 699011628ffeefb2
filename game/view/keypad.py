"""The faces of real dice as they are being entered, one die after another."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.tape import Faces
from game.view.dice import DieLook, FaceLook
from game.view.message import Joined, Text


@dataclass(frozen=True, slots=True)
class Key:
    """One thing that a die or a draw can show. Faces that are alike share a key."""

    face: int
    digits: str
    """What to type for it."""
    name: Text = ""
    """That of a card or a token. A die's face has a picture instead."""


@dataclass(frozen=True, slots=True)
class Call:
    """What the game asks of real dice, or of a pile, which has no `dice` and one row of `keys`."""

    title: Text
    purpose: Text
    keys: tuple[tuple[Key, ...], ...]
    dice: tuple[DieLook, ...] = ()
    owners: tuple[Text, ...] = ()
    """Whose each die is, where their order matters."""


def keys_of_die(look: DieLook) -> tuple[Key, ...]:
    """A number is typed as it reads, and the tens of a d100 by their first digit. Symbols go by their place."""
    faces = list(dict.fromkeys(look.faces))
    numbers = [_number_on(face) for face in faces]
    if not all(number.isdecimal() for number in numbers):
        numbers = [str(place) for place in range(1, len(faces) + 1)]
    elif all(len(number) == 2 and number.endswith("0") for number in numbers):
        numbers = [number[0] for number in numbers]
    return tuple(Key(look.faces.index(face), number) for face, number in zip(faces, numbers, strict=True))


def keys_of_pile(pile: Sequence[object], names: Sequence[Text]) -> tuple[Key, ...]:
    """Different cards of one name are numbered."""
    kinds = [(face, name) for face, name in enumerate(names) if pile.index(pile[face]) == face]
    keys = []
    for place, (face, name) in enumerate(kinds, 1):
        namesakes = [other for other, its_name in kinds if its_name == name]
        shown = Joined((name, str(namesakes.index(face) + 1)), " ") if len(namesakes) > 1 else name
        keys.append(Key(face, str(place), shown))
    return tuple(keys)


def _number_on(face: FaceLook) -> str:
    return face.numeral or (str(face.pips) if face.pips else "")


class Keypad:
    """`cursor` is the die that the next key sets. Once all are set, it stays on the last one touched."""

    def __init__(self, call: Call, faces: Faces | None = None) -> None:
        self.call = call
        self.faces: list[int | None] = list(faces) if faces else [None] * len(call.keys)
        self.cursor = 0
        self._typed = ""

    @property
    def keys(self) -> tuple[Key, ...]:
        return self.call.keys[self.cursor]

    @property
    def entered(self) -> Faces | None:
        """`None` until every die is set."""
        faces = tuple(face for face in self.faces if face is not None)
        return faces if len(faces) == len(self.faces) else None

    def press(self, key: Key) -> None:
        self.faces[self.cursor] = key.face
        onwards = (*range(self.cursor, len(self.faces)), *range(self.cursor))
        self.point_at(next((die for die in onwards if self.faces[die] is None), self.cursor))

    def type(self, digit: int) -> None:
        """A second digit on the same die makes 10, 11 or 12. Where no face reads 0, that key stands for 10."""
        by_digits, die = {key.digits: key for key in self.keys}, self.cursor
        spellings = (f"{self._typed}{digit}", str(digit), str(digit or 10))
        if key := next((by_digits[digits] for digits in spellings if digits in by_digits), None):
            self.press(key)
            self._typed = key.digits if self.cursor == die else ""

    def erase(self) -> None:
        """Clear the die under the cursor, or else the one before it."""
        self.point_at(self.cursor if self.faces[self.cursor] is not None else max(0, self.cursor - 1))
        self.faces[self.cursor] = None

    def point_at(self, die: int) -> None:
        self.cursor, self._typed = die % len(self.faces), ""
