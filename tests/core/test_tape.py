from collections import Counter

import pytest

from game.core.dice import Die, seeded_index
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo, Leave, Obstacle, Swing
from game.core.setup import Phase
from game.core.table import Refusal, Why
from game.core.tape import TapeError, TapeRanOut, TapeTable
from tests.support.boards import HEROES, drawn

WHY = Why(Phase.COMBAT)
D6 = Die("d6", (1, 2, 3, 4, 5, 6))
OPTIONS = [Leave(), EndTurn()]


def table_with(*tape, seed=0, answerer=None):
    return TapeTable(drawn("A"), tape, seed, answerer)


def test_a_key_is_made_of_the_option_alone():
    assert [option.key for option in (EndTurn(), Swing("gate"), GoTo(Square(3, 4)))] == [
        "EndTurn",
        "Swing:gate",
        "GoTo:3,4",
    ]


def test_the_tape_answers_first():
    table = table_with((5, 0), "Leave", (1,))
    assert table.roll(HEROES, WHY, [D6, D6]) == (6, 1)
    assert table.choose(HEROES, WHY, OPTIONS, default=EndTurn()) == Leave()
    assert table.draw(HEROES, WHY, "xyz") == "y"


def test_past_its_end_a_question_stops_the_action_and_carries_the_refusals():
    table, refused = table_with(), {Swing("gate"): Refusal(Obstacle.TOO_DEAR, 1)}
    with pytest.raises(TapeRanOut) as pause:
        table.choose(HEROES, WHY, OPTIONS, default=EndTurn(), refused=refused)
    request = pause.value.request
    assert (request.seat, list(request.options), request.refused) == (HEROES, ["Leave", "EndTurn"], refused)


def test_dice_and_an_answerer_s_decisions_join_the_tape():
    table = table_with(answerer=lambda request: request.default)
    (face,) = table.roll(HEROES, WHY, [D6])
    table.choose(HEROES, WHY, OPTIONS, default=EndTurn())
    assert table.tape == [(face - 1,), "EndTurn"]


def test_a_single_option_answers_itself_unless_it_is_a_stage():
    assert table_with().choose(HEROES, WHY, [Leave()], default=Leave()) == Leave()
    with pytest.raises(TapeRanOut):
        table_with().choose(HEROES, WHY, [Leave()], default=Leave(), staged=True)


def test_no_dice_make_no_roll():
    table = table_with()
    assert (table.roll(HEROES, WHY, []), table.events, table.tape) == ((), [], [])


def test_two_options_cannot_share_a_key():
    with pytest.raises(ValueError, match="share a key"):
        table_with().choose(HEROES, WHY, [Leave(), Leave()], default=Leave())


@pytest.mark.parametrize("answer", ["Leave", (0, 0), (), (6,), (-1,)])
def test_a_roll_must_fit_its_dice(answer):
    with pytest.raises(TapeError):
        table_with(answer).roll(HEROES, WHY, [D6])


@pytest.mark.parametrize("answer", ["Swing:gate", (0,)])
def test_a_decision_must_be_one_of_the_options(answer):
    with pytest.raises(TapeError):
        table_with(answer).choose(HEROES, WHY, OPTIONS, default=EndTurn())


def test_a_die_s_face_depends_on_the_seed_the_roll_and_its_place():
    table = table_with(seed=1)
    first, second = (table.roll(HEROES, WHY, [D6] * 8) for _ in range(2))
    assert table_with(seed=1).roll(HEROES, WHY, [D6] * 3) == first[:3]
    assert len({first, second, table_with(seed=2).roll(HEROES, WHY, [D6] * 8)}) == 3


def test_seeded_faces_are_fair():
    counts = Counter(seeded_index(6, 7, roll, 0) for roll in range(6000))
    assert all(900 < counts[face] < 1100 for face in range(6))


def test_seeded_faces_never_change_since_saves_rely_on_them():
    assert [seeded_index(6, 1, 0, die) for die in range(8)] == [0, 5, 3, 4, 0, 4, 0, 4]
