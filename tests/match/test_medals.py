"""B-22."""

import pytest

from game.core.setup import Phase
from game.core.state import Ending, Outcome
from game.match.medals import Medal, medals_on_offer, medals_won
from game.stealth.heist import Alert, Cause
from tests.match.heists import theft
from tests.support.boards import FOES, HEROES

RICH = {"A": {"carrying": ("relic", "gold")}}


def ended(winner=HEROES, rounds=3, **details):
    state = theft("A$#b", **{"changes": RICH} | details)
    state.round, state.outcome = rounds, Outcome(winner, Ending.OBJECTIVES)
    return state


def test_a_perfect_theft_earns_every_medal():
    assert medals_won(ended(), par=3) == set(Medal)


@pytest.mark.parametrize(
    ("blemish", "lost"),
    [
        ({"heist": {"alarm": Alert(Cause.CLOCK)}}, Medal.UNSEEN),
        ({"heist": {"takedowns": 1}}, Medal.NO_TAKEDOWN),
        ({"changes": RICH | {"chest 1": {"contents": ("gold",)}}}, Medal.ALL_LOOT),
        ({"rounds": 4}, Medal.UNDER_PAR),
    ],
)
def test_each_blemish_costs_one_medal(blemish, lost):
    assert medals_won(ended(**blemish), par=3) == set(Medal) - {lost}


@pytest.mark.parametrize("state", [ended(FOES), ended(None), theft()])
def test_only_players_who_win_earn_any(state):
    assert not medals_won(state, par=3)


def test_the_guards_players_earn_no_medal_for_sneaking():
    assert medals_won(ended(FOES, scripted=()), par=3) == {Medal.UNDER_PAR}


def test_a_plain_fight_offers_none_even_if_its_library_defines_a_treasure():
    assert medals_on_offer(theft(starts_in=Phase.COMBAT), par=None) == ()


def test_loot_that_is_yet_to_be_dealt_puts_its_medal_on_offer():
    assert medals_on_offer(theft("A$#b", starts_in=Phase.COMBAT, loot=("gold",)), par=None) == (Medal.ALL_LOOT,)
