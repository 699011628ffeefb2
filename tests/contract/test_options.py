"""The contract holds whichever way a system's options are switched."""

from itertools import product

import pytest

from game.core.objectives import DefeatAll
from game.match.match import Snapshot
from game.storage.scenario import load_scenario
from game.storage.scenario.overrides import Override
from game.systems.muthos.fight_events import MeleeBegan
from game.systems.muthos.sheet import Contact, Options, PushBack, Support
from tests.contract import test_determinism, test_play, test_presenting
from tests.contract.games import BUNDLED, as_the_bot, at_random, recorded, start_of
from tests.support.boards import FOES, HEROES
from tests.systems.muthos.field import ARCHER, HERACLES, WARRIOR, field

SKIRMISH = """
    #########
    A.B.a....
    ..C.b..e.
    ..D..c...
    ..E..d...
    #########
"""
CHECKS = (
    test_play.test_a_game_ends_within_its_round_limit,
    test_play.test_a_request_is_well_formed_and_goes_to_a_player,
    test_play.test_the_events_rebuild_the_state_and_the_view,
    test_play.test_no_figure_stands_on_another_or_where_nobody_can,
    test_play.test_undo_restores_the_state_before_each_decision,
    test_determinism.test_a_twin_saved_and_reloaded_at_every_request_stays_equal,
    test_presenting.test_every_event_and_the_picture_after_it_can_be_shown,
    test_presenting.test_every_log_line_names_a_rule_that_exists_and_every_die_is_in_the_working_of_one,
    test_presenting.test_the_luck_of_a_game_can_be_shown,
)
EVERY_WAY = [Options(*switches) for switches in product(Contact, Support, PushBack)]


def the_bot_against_chance(match, request):
    return (as_the_bot if request.seat == FOES else at_random)(match, request)


def label(options):
    return f"{options.contact.value}-{options.support.value}-{options.push_back.value}"


@pytest.mark.parametrize("options", EVERY_WAY, ids=label)
def test_a_game_of_muthos_keeps_the_contract(options):
    setup = {"objectives": {HEROES: [DefeatAll()], FOES: [DefeatAll()]}, "round_limit": 2}
    state = field(SKIRMISH, "BCDE", "abcd", options=options, setup=setup, A=HERACLES, abcd=WARRIOR, e=ARCHER)
    game = recorded(Snapshot(state, seed=EVERY_WAY.index(options)), the_bot_against_chance)
    melees = [event.melee for step in game.steps for event in step.events if isinstance(event, MeleeBegan)]
    assert {melee.options for melee in melees} == {options}
    for check in CHECKS:
        check(game)


def test_a_game_of_simplified_nephilim_keeps_the_contract():
    start = load_scenario(
        BUNDLED["docks"], [Override("options.mode", "simplified"), Override("round_limit", "4")]
    ).start

    def the_bot_against_chance(match, request):
        return (as_the_bot if request.seat == "anvil" else at_random)(match, request)

    game = recorded(Snapshot(start, seed=1), the_bot_against_chance)
    assert start.parts != start_of("docks").parts
    assert game.end.rolls
    for check in CHECKS:
        check(game)
    test_presenting.play_from_the_menus(start)


def test_a_game_of_monster_cards_with_simple_targeting_keeps_the_contract():
    start = load_scenario(BUNDLED["crypt"], [Override("options.ranged_targeting", "simple")]).start
    game = recorded(Snapshot(start, seed=1), as_the_bot)
    assert start.parts != start_of("crypt").parts
    for check in CHECKS:
        check(game)
