"""The bundled profiles, and whole games between them."""

from collections import Counter

import pytest

from game.bots.players import Player, play_out
from game.core.codec import decode, digest, encode
from game.core.state import State
from game.match.match import Match, Snapshot
from game.systems.nephilim.checks import check_sheet
from game.systems.nephilim.sheet import Absorption, Initiative, Mode, Rules, ScenarioKeys
from tests.systems.nephilim.field import library, unopened

CAST = "ember gale cairn selene commander rifleman poisoner sergeant"
YARD = "Aa.=.\nB...b\nC.+.c\nDd^.."


def test_the_profiles_are_sound_and_the_two_companies_cost_the_same():
    points = Counter()
    for sheet, entry in library().values():
        assert not list(check_sheet(sheet, ScenarioKeys(), scripted=False))
        points[entry.company.in_language("en")] += entry.points
    assert points["The Vigil"] == points["The Black Anvil"] == 200


@pytest.mark.parametrize("player", [Player.RANDOM, Player.SIMPLE])
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(Mode.SIMPLIFIED), Rules(absorb=Absorption.COMBINED, initiative=Initiative.VARIABLE)]
)
def test_a_game_ends_and_its_events_rebuild_a_state_that_can_be_saved(rules, player):
    sheets = {letter: library()[name][0] for letter, name in zip("ABCDabcd", CAST.split(), strict=True)}
    state = unopened(YARD, rules=rules, scripted=["foes"], setup={"round_limit": 4}, **sheets)
    match, shown = Match(Snapshot(state, seed=1)), state.copy()
    for event in play_out(match, {"heroes": player}):
        event.apply(shown)
    assert digest(decode(encode(shown), State)) == match.digest
