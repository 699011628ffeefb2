from itertools import pairwise

import pytest

from game.core.events import PhaseChanged
from game.core.fixtures import Chest
from game.core.handling import EndTurn, Leave
from game.core.setup import Phase
from game.core.state import Ending, Outcome
from game.match.phases import TRANSITIONS, concede, play_action
from game.stealth.heist import Threshold
from game.stealth.options import Ambush, Pick
from game.systems.malhya.battle import Battle, Wait
from tests.match.heists import theft
from tests.support.boards import FOES, HEROES
from tests.support.tables import rolls, scripted

BRIEFING, POSTS, DEPLOYMENT, INFILTRATION, ALARM, COMBAT, RESULT = Phase
CLOCK_RINGS = {"thresholds": (Threshold(1, alarm=True),)}


def phases(state, *script, until=RESULT):
    table = scripted(state, *script)
    while state.phase is not until:
        play_action(table)
    passed = [event.phase for event in table.all(PhaseChanged)]
    assert all(later in TRANSITIONS[earlier] for earlier, later in pairwise([BRIEFING, *passed]))
    return passed


def test_a_scenario_may_start_in_combat():
    assert phases(theft(starts_in=COMBAT), Wait(), Leave()) == [COMBAT, RESULT]


def test_a_game_can_be_won_unseen():
    state = theft()
    assert phases(state, Pick("A"), Leave()) == [INFILTRATION, RESULT]
    assert state.outcome == Outcome(HEROES, Ending.OBJECTIVES)


def test_time_can_run_out_with_no_alarm():
    state = theft(round_limit=1)
    assert phases(state, Pick("A"), EndTurn()) == [INFILTRATION, RESULT]
    assert state.outcome == Outcome(FOES, Ending.ROUND_LIMIT)


def test_the_alarm_leads_to_combat():
    assert phases(theft(), Pick("A"), Ambush(), Leave()) == [INFILTRATION, ALARM, COMBAT, RESULT]


@pytest.mark.parametrize(("heist", "action", "ambushers"), [({}, Ambush(), HEROES), (CLOCK_RINGS, EndTurn(), None)])
def test_combat_opens_on_a_fresh_round_and_knows_of_an_ambush(heist, action, ambushers):
    state = theft(heist=heist)
    phases(state, Pick("A"), action, until=COMBAT)
    assert (state.round, state.between_rounds, state.part(Battle).ambushers) == (1, True, ambushers)


def test_an_alarm_in_the_last_round_leaves_no_time_to_fight():
    assert phases(theft(round_limit=1), Pick("A"), Ambush()) == [INFILTRATION, ALARM, RESULT]


@pytest.mark.parametrize("phase", [BRIEFING, INFILTRATION, ALARM, COMBAT])
def test_a_side_may_concede_in_any_phase(phase):
    state = theft()
    state.phase = phase
    concede(scripted(state), HEROES)
    assert (state.phase, state.outcome) == (RESULT, Outcome(FOES, Ending.CONCEDED))


def test_nothing_follows_the_result():
    state = theft()
    state.phase = RESULT
    with pytest.raises(ValueError, match="cannot go from result"):
        concede(scripted(state), HEROES)


def test_no_chest_gets_a_second_item_before_each_has_had_one():
    state = theft("A$$#b", starts_in=COMBAT, loot=("gold", "relic", "gold"))
    play_action(scripted(state, rolls(2), rolls(1), rolls(1)))
    assert [chest.contents for chest in state.fixtures_of(Chest)] == [("relic", "gold"), ("gold",)]
