import pytest

from game.text.translator import translator
from game.view.dice import DieLook, FaceLook, pip_die
from game.view.keypad import Call, Keypad, keys_of_die, keys_of_pile


def numbered(*numerals):
    return DieLook("#ffffff", tuple(FaceLook(numeral=str(numeral)) for numeral in numerals))


D6, D10, D12 = pip_die("#ffffff"), numbered(*range(1, 11)), numbered(*range(1, 13))
TENS, UNITS = numbered(*range(10, 100, 10), "00"), numbered(*range(1, 10), 0)
NOISE = numbered(0, 0, 2, 2, 3, 5)
SYMBOLS = DieLook("#ffffff", (FaceLook(("sword",)), FaceLook(("sword",)), FaceLook(), FaceLook(("bolt",))))


def typed(dice, digits):
    keypad = Keypad(Call("", "", tuple(map(keys_of_die, dice)), dice))
    for digit in digits:
        keypad.erase() if digit == "<" else keypad.type(int(digit))
    return keypad


@pytest.mark.parametrize(
    ("dice", "digits", "faces"),
    [
        ((D6,) * 3, "612", (5, 0, 1)),
        ((D6,) * 3, "67901", None),
        ((D6,) * 3, "61<23", (5, 1, 2)),
        ((D6,) * 2, "61<<45", (3, 4)),
        ((D6,), "<<35", (4,)),
        ((D6,) * 20, "1" * 20, (0,) * 20),
        ((TENS, UNITS), "07", (9, 6)),
        ((TENS, UNITS), "10", (0, 9)),
        ((D10,), "0", (9,)),
        ((D10,), "10", (9,)),
        ((D12,), "1", (0,)),
        ((D12,), "12", (11,)),
        ((D12,), "13", (2,)),
        ((NOISE,) * 3, "052", (0, 5, 2)),
        ((SYMBOLS,) * 3, "321", (3, 2, 0)),
    ],
)
def test_faces_are_typed_as_they_read(dice, digits, faces):
    assert typed(dice, digits).entered == faces


def test_any_die_can_be_set_again():
    keypad = typed((D6,) * 3, "123")
    keypad.point_at(1)
    keypad.type(6)
    assert keypad.entered == (0, 5, 2)


def test_copies_of_a_card_share_a_key_and_mere_namesakes_do_not():
    keys = keys_of_pile([0, 0, 1, 2], ["Bite", "Bite", "Howl", "Howl"])
    assert [(key.face, key.digits) for key in keys] == [(0, "1"), (2, "2"), (3, "3")]
    assert [translator("en")(key.name) for key in keys] == ["Bite", "Howl 1", "Howl 2"]
