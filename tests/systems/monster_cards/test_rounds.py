from dataclasses import replace

from game.bots.players import Player, play_out
from game.core.events import Fell
from game.core.figures import Status
from game.core.objectives import DefeatAll, outcome
from game.match.match import Match, Snapshot
from game.systems.monster_cards.combat import forfeit, open_combat
from game.systems.monster_cards.events import ActivationEnded, PlayersTurnEnded, Reshuffled
from game.systems.monster_cards.options import Endure
from game.systems.system import Opening
from tests.support.boards import FOES, HEROES
from tests.support.tables import scripted
from tests.systems.monster_cards.lair import (
    FIRST_CARD,
    HIT,
    SKELETON,
    card,
    change,
    fighter,
    holding,
    lair,
    monster_does,
    played,
)

HERO = holding(card(dash=1, copies=12))
TO_THE_DEATH = {"objectives": {HEROES: [DefeatAll()], FOES: [DefeatAll()]}}


def between_rounds(state):
    state.rounds_ended = state.round
    return state


def test_a_hero_keeps_its_hand_and_fills_it_to_four():
    state = between_rounds(lair("A#a", A=HERO))
    played(state, *[FIRST_CARD] * 3)
    assert (len(fighter(state, "A").hand), len(fighter(state, "A").pile)) == (4, 8)


def test_the_discards_and_the_cards_played_are_shuffled_back_when_the_deck_runs_out():
    state = change(between_rounds(lair("A#a", A=HERO)), "A", hand=(), pile=(0,), played=(0, 0), discards=(0,) * 9)
    assert played(state, *[FIRST_CARD] * 4).only(Reshuffled).hero == "A"
    assert (len(fighter(state, "A").pile), fighter(state, "A").discards) == (8, ())


def test_an_unconscious_hero_draws_nothing():
    state = change(between_rounds(lair("AB#a", A=HERO)), "A", hand=(), life=0)
    Fell("A").apply(state)
    played(state)
    assert (fighter(state, "A").hand, fighter(state, "A").plays) == ((), 0)


def test_shields_and_taunts_end_with_the_round():
    state = change(change(between_rounds(lair("A#a")), "A", shield=2), "a", taunted_by="A")
    played(state)
    assert (fighter(state, "A").shield, fighter(state, "a").taunted_by) == (0, None)


def test_an_ambush_gives_a_third_card_in_the_first_turn_only():
    state = between_rounds(lair("A#a"))
    open_combat(scripted(state), Opening(HEROES))
    played(state)
    assert fighter(state, "A").plays == 3
    played(between_rounds(state))
    assert fighter(state, "A").plays == 2


def test_the_game_is_lost_when_every_hero_is_unconscious():
    state = change(lair("Aa", A=HERO, setup=TO_THE_DEATH), "A", life=1)
    monster_does(state, Endure(), HIT)
    assert outcome(state).winner == FOES


def test_the_game_goes_on_until_the_last_wave_is_destroyed():
    waves = {"changes": {"b": {"status": Status.WAITING, "arrival": 4}}}
    sheets = {"A": replace(HERO, attack=12), "ab": replace(SKELETON, life=1)}
    match = Match(Snapshot(lair("Aa.b", setup=TO_THE_DEATH | waves, **sheets), seed=1))
    list(play_out(match, {HEROES: Player.SIMPLE}))
    assert (match.checkpoint.outcome.winner, match.checkpoint.round) == (HEROES, 4)


def test_after_an_error_the_players_turn_or_one_activation_can_be_given_up():
    state = lair("A#ab")
    assert forfeit(state).event == PlayersTurnEnded(HEROES)
    assert forfeit(change(state, "A", done=True)).event == ActivationEnded("a")
    assert forfeit(between_rounds(state)) is None
