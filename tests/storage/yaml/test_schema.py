from dataclasses import dataclass, field
from typing import Annotated, Generic, Literal, TypeVar

import pytest
from annotated_types import Ge, Gt, Le, MaxLen, MinLen
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.geometry import Facing, Square
from game.core.words import Words
from game.storage.problems import FileError
from game.storage.yaml import Node, parse, shown, suggestion
from game.text.translator import translator

T = TypeVar("T")
Colour = Annotated[str, "colour"]


@dataclass(frozen=True, slots=True)
class Row:
    cost: Annotated[int, Ge(0)]
    needs: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Hero:
    name: Words
    life: Annotated[int, Ge(1), Le(20)]
    action_points: int = 7
    facing: Facing = Facing.NORTH
    rows: Annotated[tuple[int | Row, ...], MaxLen(3)] = ()
    route: tuple[Square, ...] = ()
    colour: Colour | None = None
    shots: int | Literal["unlimited"] = 1
    reach: dict[Facing, float] = field(default_factory=dict)
    squire: "Hero | None" = None


@dataclass(frozen=True, slots=True)
class Duel(Generic[T]):
    attacker: T
    allies: tuple[T, ...] = ()
    defender: T | None = None


@dataclass(frozen=True, slots=True)
class RowDuel(Duel[Row]):
    class_: str = ""


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("010", int, 10),
        ("4+", int, 4),
        ("+2", int, 2),
        ("−1", int, -1),
        ("0", Annotated[int, Ge(0)], 0),
        ("1,5", float, 1.5),
        ("2", float, 2.0),
        ("Oui", bool, True),
        ("FALSE", bool, False),
        ("North-East", Facing, Facing.NORTH_EAST),
        ("long shot", Literal["long_shot"], "long_shot"),
        ("1", Literal[1, 2], 1),
        ("null", int | None, None),
        ("null", str, "null"),
        ("0", int | None, 0),
        ("3", str | int, 3),
        ("Unlimited", int | Literal["unlimited"], "unlimited"),
        ("all", Annotated[int | Literal["all"], Ge(0)], "all"),
        ("[]", tuple[int, ...], ()),
        ("[]", dict[str, int], {}),
        ("red", tuple[str, ...], ("red",)),
        ("{cost: 1}", tuple[Row, ...], (Row(1),)),
        ("[2, {cost: 1, needs: {Wit: 4}}]", tuple[int | Row, ...], (2, Row(1, (("Wit", 4),)))),
        ("[3, 5]", Square, Square(3, 5)),
        ("[3, 5]", tuple[Square, ...], (Square(3, 5),)),
        ("[3, 5]", str | Square, Square(3, 5)),
        ("{East: 2}", dict[Facing, int], {Facing.EAST: 2}),
        ("Guard", Words, Words.of("Guard")),
        ("{EN: Guard, fr: Garde}", Words, Words((("en", "Guard"), ("fr", "Garde")))),
        ("'#FF8800'", Colour, "#ff8800"),
        ("{attacker: 1, allies: 2, defender: 3}", Duel[int], Duel(1, (2,), 3)),
        ("{attacker: {cost: 1}, class: elite}", RowDuel, RowDuel(Row(1), class_="elite")),
        ("{NAME: Ana, life: 2, Action Points: 5}", Hero, Hero(Words.of("Ana"), 2, 5)),
    ],
)
def test_values_are_read_as_people_type_them(load, text, kind, value):
    found = load(f"it: {text}", dict[str, kind])["it"]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("2:1", int, "whole number"),
        ("1.5", int, "whole number"),
        ("1 000", int, "whole number"),
        ("nan", float, "a number"),
        ("maybe", bool, "yes or no"),
        ("-1", Literal[1, 2], "Choose from: 1, 2."),
        ("nort", Facing, "Did you mean “north”?"),
        ("", int | None, "has no value"),
        ("", tuple[int, ...], "has no value"),
        ("0", Annotated[int | None, Ge(1)], "1 or more"),
        ("0", Annotated[float, Gt(0.5)], "more than 0.5"),
        ("[]", Annotated[tuple[int, ...], MinLen(1)], "at least 1 item."),
        ("{a: 1, b: 2}", Annotated[dict[str, int], MaxLen(1)], "at most 1 item."),
        ("abc", Annotated[str, MaxLen(2)], "at most 2 characters"),
        ("[1, 2, 3]", Square, "a column and a row"),
        ("red", Colour, "#ff0000"),
        ("{french: Garde}", Words, "language code"),
        ("{fr: a, FR: b}", Words, "twice"),
        ("{cost: 1, Cost: 2}", Row, "twice"),
        ("{east: 1, East: 2}", dict[Facing, int], "twice"),
        ("{easst: 1}", dict[Facing, int], "unknown here. Did you mean “east”?"),
        ("lots", int | Literal["unlimited"], "whole number, such as 3. Or else: Choose from: unlimited."),
        ("[1]", int | Row, "cannot be this list"),
        ("{cost: -1}", int | Row, "0 or more"),
    ],
)
def test_a_wrong_value_gets_a_remedy(faults, text, kind, words):
    [fault] = faults(f"it: {text}", dict[str, kind])
    assert words in fault


def test_every_problem_is_reported_at_once_in_the_order_of_the_file(faults):
    text = "attacker:\n  nmae: Ana\n  life: 30\n  rows:\n  - 1\n  - needs: {wit: x}\ndefender:\n  name: Bo\n"
    assert faults(text, Duel[Hero]) == [
        "2: The key “nmae” is unknown here. Did you mean “name”?",
        "3: “life” cannot be “30”. Write 20 or less.",
        "6: “wit” cannot be “x”. Write a whole number, such as 3.",
        "6: “rows” lacks the key “cost”. Add it.",
        "7: “defender” lacks the key “life”. Add it.",
    ]


def test_a_flood_of_problems_is_cut_short(faults):
    found = faults("- x\n" * 500, tuple[int, ...])
    assert len(found) == 101
    assert "more problems" in found[-1]


def test_other_keys_are_ignored_yet_suggested(load, faults):
    assert load("cost: 1\nPortrait: x", Row, other_keys=["portrait"]) == Row(1)
    assert "Did you mean “portrait”?" in faults("cost: 1\nportait: x", Row, other_keys=["portrait"])[0]


def test_a_node_is_left_for_later(load):
    profiles = load("Guard:\n  cost: 2", dict[str, Node])
    assert parse(profiles["Guard"], Row) == Row(2)


def test_quoted_text_is_short_and_harmless():
    assert shown("a\x1b[2J\n\u202eb") == "a\ufffd[2J \ufffdb"
    assert len(shown("x" * 1000)) < 100
    assert translator("en")(suggestion("guard", ["guard\x07"])).isprintable()


SOUND = """\
attacker: &ana
  name: {en: Ana, fr: "Anaïs"}
  life: 4+
  facing: south-west
  rows: [1, {cost: 2, needs: {wit: 3}}]
  route:
  - [1, 2]
  colour: '#102030'
  reach:
    east: 1,5
defender:
  <<: *ana
  shots: unlimited
  squire: *ana
"""
SLIPS = [*"\n\t\xa0 :-,[]{}#&*!|>?%'\"\\~0é\x1b\ufeff\u2028", "", ": ", "- ", "<<: ", "*ana", "[]", "{}", "\n---\n"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(0, len(SOUND)), st.integers(0, 12), st.sampled_from(SLIPS)), max_size=3))
def test_a_damaged_file_is_read_or_refused_in_words(load, edits):
    text = SOUND
    for start, length, slip in edits:
        text = text[:start] + slip + text[start + length :]
    try:
        load(text, Duel[Hero])
    except FileError as error:
        problems = error.problems
    else:
        return
    assert edits
    assert problems
    assert all(problem.line and translator("en")(problem.text).isprintable() for problem in problems)
