import pytest

from game.cli.arguments import BadValueError
from game.cli.errors import UsageError
from game.cli.real_dice import DICE, hand_out_dice
from game.match.match import Match, Snapshot
from tests.contract.games import start_of


def real_after(*words):
    match = Match(Snapshot(start_of("crossroads"), 1))
    hand_out_dice(match, [DICE.read(word) for word in words])
    return match.cup.real


def test_real_dice_go_to_every_side_or_to_one_and_the_last_word_wins():
    assert real_after() == real_after("real", "rolled") == set()
    assert real_after("real") == real_after("ALL=Real") == {"heroes", "watch"}
    assert real_after("heroes=real") == real_after("real", "watch=rolled") == {"heroes"}


def test_an_unknown_side_or_word_is_refused():
    with pytest.raises(UsageError):
        real_after("heros=real")
    with pytest.raises(BadValueError):
        real_after("heroes")
