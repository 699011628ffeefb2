from dataclasses import replace

import pytest

from game.core.codec import decode, digest, encode
from game.core.difficulty import Difficulty
from game.core.events import Chance, Rolled
from game.core.setup import Phase
from game.core.tape import TapeError
from game.match.calls import call_for
from game.match.hindsight import can_rewind, rewind_points, rolled_by_hand
from game.match.history import EditKind, Entry, retrace
from game.match.luck import luck_of_sides
from game.match.match import Match, Snapshot
from game.match.presenting import narrate
from game.match.skipping import acting_side, skip_of
from game.view.cues import Log
from game.view.jotter import STAGED, Jotter
from tests.contract.games import start_of
from tests.support.playing import FIGHTS, play_on

HEROES = ["heroes"]
each_system = pytest.mark.parametrize("name", FIGHTS.values())


def begun(name="crossroads", *, real=False, difficulty=Difficulty.NORMAL, seed=1):
    start = start_of(name)
    match = Match(Snapshot(replace(start, setup=replace(start.setup, difficulty=difficulty)), seed))
    match.use_real_dice(start.setup.sides if real else ())
    match.advance()
    return match


def rolling(match, rolls, **more):
    """Not counting the briefing's draws."""
    return play_on(match, lambda: match.over or match.checkpoint.rolls >= match.states[1].rolls + rolls, **more)


def faces_of(events):
    return [it.faces if isinstance(it, Rolled) else (it.index,) for it in events if isinstance(it, Chance)]


def stored(match):
    history = [decode(encode(entry), Entry) for entry in match.history]
    return Match(decode(encode(match.snapshot), Snapshot), retrace(match.states[0], history))


def test_a_stored_match_comes_back_with_its_past_its_edits_and_its_luck():
    match = begun(real=True)
    rolling(match, 3)
    match.edit(skip_of(match).after, EditKind.SKIPPED)
    play_on(match, lambda: match.toss and match.toss.state.rolls > match.checkpoint.rolls)
    match.concede("heroes")
    twin = stored(match)
    assert list(map(digest, twin.states)) == list(map(digest, match.states))
    assert luck_of_sides(twin) == luck_of_sides(match)


def test_a_history_that_falls_short_of_the_state_is_out_of_reach():
    match = begun()
    rolling(match, 4)
    twin = Match(match.snapshot, retrace(match.states[0], match.history[:-1]))
    assert (twin.digest, twin.history[-1].edit.kind) == (match.digest, EditKind.RESUMED)
    assert not can_rewind(twin, HEROES)


def test_staged_faces_come_once_and_the_log_says_so():
    match, plain = begun(), begun()
    match.stage((5, 99), ())
    events, seeded = rolling(match, 2), faces_of(rolling(plain, 2))
    assert faces_of(events)[:2] == [(5, *seeded[0][1:]), seeded[1]]
    assert [event.staged for event in events if isinstance(event, Chance)][:2] == [True, False]
    state, jotter, lines = match.states[1].copy(), Jotter(), []
    for event in events:
        lines += [cue for cue in jotter.gather(narrate(event, state)) if isinstance(cue, Log)]
        event.apply(state)
    assert [STAGED in line.working for line in lines].count(True) == 1


@pytest.mark.parametrize("real", [False, True])
def test_after_a_rewind_the_same_play_gets_the_same_dice_and_the_same_digest(real):
    match = begun(real=real)
    rolling(match, 6)
    before = match.digest, len(match.history)
    match.rewind(rewind_points(match, HEROES)[-1].index)
    assert match.checkpoint.rolls == match.states[1].rolls
    rolling(match, 6, faces=lambda toss: pytest.fail("the faces were asked for again"))
    assert (match.digest, len(match.history), match.rewinds_left) == (*before, 2)


@pytest.mark.parametrize(
    ("difficulty", "rewinds"), [(Difficulty.EASY, 5), (Difficulty.NORMAL, 3), (Difficulty.HARD, 0)]
)
def test_the_difficulty_limits_rewinds(difficulty, rewinds):
    match = begun(difficulty=difficulty)
    for _ in range(5):
        rolling(match, 1)
        if can_rewind(match, HEROES):
            match.rewind(rewind_points(match, HEROES)[0].index)
    assert stored(match).rewinds_used == rewinds
    if match.rewinds_left == 0:
        with pytest.raises(TapeError):
            match.rewind(0)


@each_system
def test_real_dice_give_the_game_that_the_seed_gives_with_the_same_faces(name):
    seeded, by_hand = begun(name), begun(name, real=True)
    events = rolling(seeded, 25)
    faces = dict(enumerate(faces_of(events), seeded.states[1].rolls))

    def read_off(toss):
        call = call_for(toss)
        assert len(call.keys) == len(toss.sides)
        assert call.title.id != "Dice", "the presenter shows no such dice"
        return faces[toss.state.rolls]

    assert rolling(by_hand, 25, faces=read_off) == events
    assert by_hand.digest == seeded.digest


def test_only_the_chosen_seat_rolls_by_hand():
    match, seats = begun(), set()
    match.use_real_dice(HEROES)
    rolling(match, 8, faces=lambda toss: seats.add(toss.seat) or (0,) * len(toss.sides))
    assert seats == {"heroes"}


def test_secret_draws_stay_with_the_seed():
    match = begun("reliquary", real=True)
    play_on(match, lambda: match.request, faces=lambda toss: pytest.fail(str(toss.why)))
    assert match.checkpoint.rolls > 0


def test_a_roll_that_nobody_gives_is_left_to_the_seed():
    match, seeded = begun(real=True), begun()
    play_on(match, lambda: match.toss)
    assert match.request is None
    assert faces_of(match.advance()) == faces_of(rolling(seeded, 1))[:1]
    assert match.toss or match.request


def test_impossible_faces_are_refused_and_change_nothing():
    match = begun(real=True)
    play_on(match, lambda: match.toss)
    toss = match.toss
    with pytest.raises(TapeError):
        match.give((9,) * len(toss.sides))
    assert match.toss is toss


def test_a_face_corrected_after_its_action_gives_the_game_without_the_slip_and_is_no_rewind():
    slipped, careful = (begun(real=True, difficulty=Difficulty.HARD) for _ in range(2))
    rolling(slipped, 2, faces=lambda toss: (5 if toss.why.topic.name == "ATTACK_ROLL" else 0,) * len(toss.sides))
    rolling(careful, 2, faces=lambda toss: (0,) * len(toss.sides))
    assert slipped.digest != careful.digest
    *_, (index, first) = rolled_by_hand(slipped)
    slipped.correct(index, first, (0,) * len(first.toss.sides))
    rolling(slipped, 2, faces=lambda toss: pytest.fail("the later faces were asked for again"))
    assert (slipped.digest, slipped.rewinds_used) == (careful.digest, 0)


@pytest.mark.parametrize("name", [*FIGHTS.values(), "reliquary"])
def test_every_activation_can_be_skipped_and_the_rounds_go_by(name):
    match, sides = begun(name), set()
    while match.checkpoint.round < 3:
        if skip := skip_of(match):
            sides.add(skip.side)
            match.edit(skip.after, EditKind.SKIPPED)
        else:
            actions = len(match.history)
            play_on(match, lambda: len(match.history) > actions)  # noqa: B023
    assert sides == set(match.checkpoint.setup.sides)
    assert match.checkpoint.phase in (Phase.COMBAT, Phase.INFILTRATION)
    assert acting_side(match.states[0]) is None
