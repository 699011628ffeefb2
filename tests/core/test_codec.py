import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.codec import CodecError, canonical, decode, digest, encode
from game.core.figures import Figure, Status
from game.core.fixtures import Chest, Door, Fixture, Lever
from game.core.geometry import Square
from game.core.objectives import Hold
from game.core.state import State, amend
from game.core.terrain import Terrain
from tests.support.boards import HEROES, drawn


@dataclass(frozen=True)
class Sample:
    answers: tuple[str | tuple[int, ...], ...]
    seen: frozenset[Square]
    counts: dict[tuple[str, int], bool]
    fixture: Fixture | None
    status: Status
    terrain: Terrain
    length: float


names = st.text('aé$"', max_size=3)
squares = st.builds(Square, st.integers(), st.integers())
samples = st.builds(
    Sample,
    st.lists(names | st.lists(st.integers()).map(tuple)).map(tuple),
    st.frozensets(squares),
    st.dictionaries(st.tuples(names, st.integers()), st.booleans()),
    st.one_of(st.none(), *(st.builds(kind, names, squares) for kind in (Door, Lever, Chest))),
    st.sampled_from(Status),
    st.integers(0, 255).map(Terrain),
    st.floats(allow_nan=False, allow_infinity=False) | st.integers(),
)
STATE = drawn("A+b\n$!>", objectives={HEROES: [Hold("hall", 2)]}, zones={"hall": frozenset({Square(0, 0)})})


@given(samples)
def test_a_value_comes_back_from_json_the_same(sample):
    loaded = decode(json.loads(canonical(sample)), Sample)
    assert loaded == sample
    assert canonical(loaded) == canonical(sample)


def test_a_whole_state_comes_back_the_same():
    assert digest(decode(json.loads(canonical(STATE)), State)) == digest(STATE)


def test_the_order_of_a_dictionary_counts_and_that_of_a_set_does_not():
    assert digest({"a": 1, "b": 2}) != digest({"b": 2, "a": 1})
    assert encode(frozenset([8, 0, 16])) == [0, 8, 16]


@pytest.mark.parametrize(
    "change",
    [
        {"size": "2"},
        {"size": True},
        {"size": 1.0},
        {"id": None},
        {"square": [1]},
        {"square": [1, 2, 3]},
        {"status": "asleep"},
        {"carrying": "key"},
        {"wings": 2},
    ],
    ids=str,
)
def test_a_field_of_the_wrong_shape_is_rejected(change):
    with pytest.raises(CodecError, match="not a Figure"):
        decode(encode(STATE.figures["A"]) | change, Figure)


@pytest.mark.parametrize("tag", ["core.Trapdoor", "core.Hold", None, []])
def test_a_tag_must_name_a_kind_of_the_type_asked_for(tag):
    with pytest.raises(CodecError):
        decode(encode(STATE.fixtures["door 1"]) | {"$": tag}, Fixture)


@pytest.mark.parametrize("data", [True, 1.0, "1"])
def test_a_flag_must_be_a_whole_number(data):
    with pytest.raises(CodecError):
        decode(data, Terrain)


def damaged(data):
    """Every copy of the JSON in which one value is replaced by an object that no record has."""
    yield {"wings": 2}
    if isinstance(data, dict):
        for key, value in data.items():
            yield from (data | {key: broken} for broken in damaged(value))
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from ([*data[:index], broken, *data[index + 1 :]] for broken in damaged(value))


def test_damage_anywhere_in_a_state_is_rejected():
    for data in damaged(encode(STATE)):
        with pytest.raises(CodecError):
            decode(data, State)


def test_a_field_without_a_default_cannot_be_left_out():
    with pytest.raises(CodecError, match="side"):
        decode({"id": "A", "square": [0, 0]}, Figure)


def test_a_field_added_with_a_default_changes_neither_old_data_nor_its_digest():
    @dataclass(frozen=True)
    class Before:
        life: int

    @dataclass(frozen=True)
    class After:
        life: int
        curses: tuple[str, ...] = ()

    assert decode(encode(Before(3)), After) == After(3)
    assert digest(After(3)) == digest(Before(3)) != digest(After(3, ("toad",)))


def test_a_state_that_is_changed_in_place_gets_a_new_digest():
    state = STATE.copy()
    before = digest(state)
    amend(state.figures, "A", square=Square(1, 1))
    assert digest(state) != before


@given(samples)
def test_the_text_is_what_json_writes_with_sorted_keys(sample):
    assert canonical(sample) == json.dumps(encode(sample), sort_keys=True, separators=(",", ":"))
