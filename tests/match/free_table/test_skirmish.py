import pytest

from game.core.codec import digest
from game.core.events import Rolled
from game.match.free_table import casting, sights
from game.match.free_table.tabletop import RefusedError, in_play, laid_out
from game.match.match import Match, Snapshot
from game.text.translator import translator
from tests.match.free_table.positions import BESIDE, FAR_AWAY, REFEREED, face_to_face, fought, lone_fighter


def under_way(state):
    """At the first decision of a real game."""
    match = Match(Snapshot(in_play(state), 1))
    while not match.request:
        match.advance()
    return laid_out(match.checkpoint)


@pytest.mark.parametrize("system", REFEREED)
@pytest.mark.parametrize("attackers", ["blue", "red"])
def test_either_side_attacks_with_real_dice_and_the_wounds_stay(system, attackers):
    state, *figures = face_to_face(system)
    attacker, defender = figures if attackers == "blue" else figures[::-1]
    unhurt = sights.card(state, defender)
    results = (fought(state, attacker, defender, seed) for seed in range(30))
    after, events = next(it for it in results if sights.card(it[0], it[0].figures[defender.id]) != unhurt)
    assert any(isinstance(event, Rolled) for event in events)
    assert (after.setup, after.phase, after.round) == (state.setup, state.phase, state.round)


@pytest.mark.parametrize("system", REFEREED)
def test_the_turn_order_is_left_as_it_was(system):
    state = under_way(face_to_face(system)[0])
    results = (fought(state, *state.figures.values(), seed)[0] for seed in range(30))
    after = next(it for it in results if len(it.standing()) == 2)
    assert sights.track(after) == sights.track(state)


@pytest.mark.parametrize("system", REFEREED)
def test_a_friend_can_be_attacked_and_stays_a_friend(system):
    state, attacker, _ = face_to_face(system, FAR_AWAY)
    state = casting.add(state, lone_fighter(state, "blue"), "blue", BESIDE).state
    friend = state.standing("blue")[-1]
    after, events = fought(state, attacker, friend)
    assert any(isinstance(event, Rolled) for event in events)
    assert after.figures[friend.id].side == "blue"


@pytest.mark.parametrize("system", REFEREED)
def test_an_attack_that_the_rules_refuse_says_why_and_changes_nothing(system):
    state, attacker, defender = face_to_face(system, FAR_AWAY._replace(x=15, y=3))
    before = digest(state)
    with pytest.raises(RefusedError) as refusal:
        fought(state, attacker, defender)
    said = translator("en")(refusal.value.reason)
    assert "cannot attack" in said
    assert "nothing to attack with" not in said
    assert digest(state) == before
