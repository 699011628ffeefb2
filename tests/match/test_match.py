from dataclasses import replace

import pytest

from game.core.codec import digest
from game.core.events import Rolled, Stepped
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo, Swing, Use
from game.core.state import Ending, Outcome
from game.core.tape import TapeError
from game.match.match import Match, Snapshot
from game.systems.malhya.battle import Attack, Defend, Topic, Walk
from game.systems.malhya.events import Declared, Struck
from game.systems.malhya.sheet import AttackSpecial
from tests.support.boards import FOES, HEROES
from tests.systems.malhya.skirmish import HERO, SWORD, skirmish

QUICK = replace(HERO, initiative=20, life=99)
STEP = Walk(), GoTo(Square(1, 0))


def begun(picture, sheets=None, seed=0, **details):
    """A match that waits for the first action of `A`."""
    return asking(Match(Snapshot(skirmish(picture, {"A": QUICK} | (sheets or {}), **details), seed)))


def duel():
    return begun("Ab", {"b": HERO}, scripted=())


def asking(match):
    while not match.request:
        match.advance()
    return match


def test_an_action_is_committed_only_when_its_last_stage_is_answered():
    match = begun("A..#b")
    before = match.digest
    assert match.advance(Walk()) == []
    assert (match.request.why.topic, match.digest) == (Topic.SQUARE, before)
    assert Stepped("A", Square(1, 0)) in match.advance(GoTo(Square(1, 0)))
    assert (match.request, match.checkpoint.figures["A"].square) == (None, (1, 0))


def test_each_event_is_delivered_once():
    match = duel()
    stages = [match.advance(Attack("b", 0)), match.advance(), match.advance(Defend(0))]
    assert isinstance(stages[0][0], Declared)
    assert stages[1] == []
    assert stages[0] + stages[2] == duel().advance(Attack("b", 0), Defend(0))


def test_a_snapshot_in_mid_action_goes_on_in_the_same_way():
    match = duel()
    so_far = match.advance(Attack("b", 0))
    twin = Match(match.snapshot)
    assert twin.advance() == so_far
    assert twin.advance(Defend(1)) == match.advance(Defend(1))


def condition(match):
    return match.digest, match.snapshot.tape, match.request, list(match.history), match.can_undo(HEROES)


@pytest.mark.parametrize("answers", [(Swing("gate"),), (Walk(), GoTo(Square(9, 9))), (*STEP, EndTurn())])
def test_a_wrong_answer_leaves_the_match_untouched(answers):
    match = begun("A..#b")
    before = condition(match)
    with pytest.raises(TapeError):
        match.advance(*answers)
    assert condition(match) == before


def test_a_rule_that_raises_leaves_the_match_untouched(monkeypatch):
    match = begun("Ab")
    before = condition(match)
    with monkeypatch.context() as patch:
        patch.setattr(Struck, "apply", lambda event, state: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            match.advance(Attack("b", 0))
    assert condition(match) == before
    assert match.advance(Attack("b", 0)) == begun("Ab").advance(Attack("b", 0))


def test_peeking_shows_the_next_stage_and_commits_nothing():
    match = begun("A..#b")
    before = condition(match)
    assert list(match.peek(Walk()).options) == ["GoTo:1,0", "GoTo:2,0"]
    assert match.peek(*STEP) is None
    assert condition(match) == before


def about_to_be_asked_after_a_roll():
    """A match in which the attack of `A` leads to a choice of the defence die to remove."""
    feinter = replace(QUICK, weapon=replace(SWORD, dice=("red",) * 6, special=(AttackSpecial.REMOVE_DIE,)))
    for seed in range(50):
        match = begun("Ab", {"A": feinter, "b": replace(HERO, traits=())}, seed)
        trial = Match(match.snapshot)
        trial.advance(Attack("b", 0))
        if trial.request:
            return match
    raise AssertionError("no seed rolls a special against two different dice")


def test_peeking_gives_no_roll_away():
    assert about_to_be_asked_after_a_roll().peek(Attack("b", 0)) is None


def test_a_standing_order_answers_for_its_seat_and_is_taped():
    match = duel()
    match.standing_orders.add((FOES, Topic.DEFENCE))
    match.advance(Attack("b", 0))
    assert (match.request, match.history[-1].tape[1][:7]) == (None, "Defend:")
    assert match.history[-1].deciders == {HEROES}


def test_a_standing_order_binds_no_other_seat_and_can_settle_a_question_already_asked():
    match = duel()
    match.standing_orders.add((HEROES, Topic.DEFENCE))
    match.advance(Attack("b", 0))
    assert match.request.seat == FOES
    match.standing_orders.add((FOES, Topic.DEFENCE))
    match.advance()
    assert match.request is None


def test_each_seat_that_answers_is_recorded_even_in_one_call():
    match = Match(duel().snapshot)
    match.advance(Attack("b", 0), Defend(0))
    assert match.history[-1].deciders == {HEROES, FOES}


def test_undo_takes_back_one_decision_at_a_time():
    match = begun("A..#b")
    digests = [match.digest]
    asking(match).advance(*STEP)
    digests.append(match.digest)
    asking(match).advance(Walk(), GoTo(Square(2, 0)))
    for expected in reversed(digests):
        assert asking(match).can_undo(HEROES)
        match.undo()
        assert match.digest == expected
    assert not asking(match).can_undo(HEROES)


def test_undo_drops_an_action_half_chosen():
    match = begun("A..#b")
    match.advance(Walk())
    match.undo()
    assert asking(match).request.why.topic is Topic.ACTION


def test_undo_goes_back_over_what_the_rules_did_by_themselves():
    match = begun("A..........b")
    before = match.digest
    match.advance(EndTurn())
    assert asking(match).checkpoint.round == 2
    assert match.can_undo(HEROES)
    match.undo()
    assert match.digest == before


def test_only_the_seat_that_decided_may_undo():
    match = begun("A..#b")
    match.advance(*STEP)
    assert (match.can_undo(HEROES), match.can_undo(FOES)) == (True, False)


@pytest.mark.parametrize("option", [Attack("b", 0), Use("chest 1")])
def test_what_has_been_revealed_cannot_be_undone(option):
    match = begun("$Ab")
    match.advance(option)
    assert not asking(match).can_undo(HEROES)


def test_undo_cannot_fish_for_better_dice():
    def faces(events):
        return [event.faces for event in events if isinstance(event, Rolled)]

    match = begun("A.|.b")
    first = faces(match.advance(Attack("b", 0)))
    match.undo()
    asking(match).advance(*STEP)
    assert faces(asking(match).advance(Attack("b", 0))) == first


def test_conceding_ends_the_game():
    match = begun("Ab")
    match.concede(HEROES)
    assert (match.over, match.request, match.checkpoint.outcome) == (True, None, Outcome(FOES, Ending.CONCEDED))


def test_the_events_still_rebuild_a_game_conceded_in_mid_action():
    match = duel()
    shown = match.checkpoint.copy()
    for event in match.advance(Attack("b", 0)) + match.concede(FOES):
        event.apply(shown)
    assert digest(shown) == match.digest


def test_conceding_is_no_way_to_undo_a_roll():
    match = about_to_be_asked_after_a_roll()
    match.advance(Attack("b", 0))
    match.concede(HEROES)
    assert not match.can_undo(HEROES)


@pytest.mark.parametrize("call", [Match.advance, Match.peek, lambda match: match.concede(FOES)])
def test_a_finished_game_goes_no_further(call):
    match = begun("Ab")
    match.concede(HEROES)
    with pytest.raises(TapeError, match="over"):
        call(match)
