from operator import attrgetter

import pytest

from game.bots.players import Player, decide
from game.core.dice import Die, d6
from game.core.events import Rolled
from game.core.table import Why
from game.match.luck import luck_of_sides
from game.match.match import Match, Snapshot
from game.systems.malhya.battle import Topic
from game.systems.malhya.dice import STANDARD_DICE, reading
from game.view.luck import Measure, Roll
from tests.contract.games import start_of

HITS = Measure("hits", "broadsword")


def rolled(pool, readings):
    return Roll("side", Why(Topic.ATTACK_ROLL), tuple(pool), readings)


def a_fight(actions=60):
    match, events = Match(Snapshot(start_of("crossroads"), seed=3)), []
    while not match.over and (len(match.history) < actions or match.request):
        events += match.advance(*(decide(Player.SIMPLE, match, match.request) if match.request else ()))
    return match, [event for event in events if isinstance(event, Rolled)]


def test_dice_that_add_up_have_their_exact_mean_and_variance():
    tally = rolled([d6(needs=5)] * 3, (True, False, True)).each_die(HITS, int)
    assert (tally.rolled, tally.expected, tally.variance) == pytest.approx((2, 1, 2 / 3))


def test_dice_read_as_one_are_weighed_together():
    d10 = Die("d10", tuple(range(10)))
    tally = rolled([d10, d10], (3, 4)).together(HITS, lambda faces: 10 * faces[0] + faces[1] < 35)
    assert (tally.rolled, tally.expected) == pytest.approx((1, 0.35))


def test_rolling_high_is_bad_luck_where_less_is_better():
    roll = rolled([d6(needs=4)], (True,))
    assert roll.each_die(HITS, int).fortune == 1
    assert roll.each_die(Measure("noise", "sound-waves", wanted=False), int).fortune == -1


def test_each_side_is_credited_with_the_dice_that_it_really_rolled_once():
    match, rolls = a_fight()
    luck, figures, hits = luck_of_sides(match), match.checkpoint.figures, attrgetter("hits")
    assert len(luck) == 2
    for side, tallies in luck.items():
        own = [it for it in rolls if it.why.topic is Topic.ATTACK_ROLL and figures[it.why.figure].side == side]
        dice = [
            (reading(name, STANDARD_DICE[name]).readings, face)
            for roll in own
            for name, face in zip(roll.dice, roll.faces, strict=True)
        ]
        tally = next(it for it in tallies if it.measure.name.id == "Hits")
        assert tally.rolled == sum(hits(faces[face]) for faces, face in dice)
        assert tally.expected == pytest.approx(sum(sum(map(hits, faces)) / 6 for faces, _ in dice))


def test_an_action_taken_back_and_played_again_counts_once():
    match, _ = a_fight(30)
    luck, actions = luck_of_sides(match), len(match.history)
    for _ in range(8):
        match.undo()
    while len(match.history) < actions:
        match.advance(*(decide(Player.SIMPLE, match, match.request) if match.request else ()))
    assert luck_of_sides(match) == luck


@pytest.mark.parametrize("actions", range(8, 20, 2))
def test_conceding_rolls_no_dice(actions):
    match, _ = a_fight(actions)
    luck = luck_of_sides(match)
    match.concede(next(iter(match.checkpoint.setup.sides)))
    assert luck_of_sides(match) == luck
