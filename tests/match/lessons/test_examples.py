"""The bundled lessons give the results that the five texts print."""

from functools import cache

import pytest

from game.bots.players import Player, play_out
from game.core.events import Rolled
from game.match import presenting
from game.match.lessons.rehearsal import understudy
from game.match.match import Match, Snapshot
from game.storage.lessons import lesson_problems
from game.storage.shelf import find_scenario, lesson_paths
from game.systems.muthos.engagement import engagement
from game.text.translator import translator
from game.view.cues import Log

LESSONS = [path.stem for path in lesson_paths()]
PRINTED = {
    "learn-malhya": [
        "Maëlle spends 1 point to act now.",
        "2 hits against 1 shield: Guard 1 takes 2 damage.",
        "1 hit against 0 shields: Guard 2 takes 2 damage.",
        "The blow stuns Maëlle.",
        "2 hits against 2 shields: the attack fails.",
        "1 hit against 1 shield: the attack fails.",
        "5 hits against 1 shield",
    ],
    "learn-hell-dorado": [
        "Succubus scores 3 hits.",
        "4 damage + Pain 2",
        "Five are rolled, with 2 rerolls.",
        "[3, 4, 2, 6, 4]",
        "[1]",
        "Damned of Wrath scores 4 hits.",
        "Damned of Wrath scores 5 hits.",
        "Missionary scores 3 hits.",
        "10 inflicted",
        "Damned of Wrath is unhurt. New state: Stunned 1.",
        "Missionary falls.",
        "A hit needs 5 or more",
        "[5, 6, 3]",
        "Berber hunter scores 2 hits.",
        "the shot strays",
    ],
    "learn-nephilim": [
        "6 degrees of damage (weapon 2, ammunition +4)",
        "7 degrees of damage (weapon 4, ammunition +3)",
        "10 degrees of damage (weapon 4, ammunition +4, rate of fire +2)",
        "13 degrees of damage (weapon 4, ammunition +4, rate of fire +5)",
        "Thug 4 is out of the fight.",
    ],
    "learn-muthos": [
        "Lernaean Hydra against Heracles: 2 dice",
        "Lernaean Hydra against Hylas: 2 dice",
        "Lernaean Hydra against Greek warriors: 2 dice",
        "(3 in contact, 2 in support)",
        "[4, 6]",
        "[3, 2, 3]",
        "[3, 6, 1, 2]",
        "[6]",
        "falls.",
        "The melee goes to Heracles, by 2 wounds to 0.",
        "Might cancels the outnumbering.",
        "[3]",
        "Pushed back: Greek warriors.",
        "[2, 6]",
        "takes 1 wound.",
    ],
    "learn-monster-cards": [
        "Skeleton draws: Finish Off.",
        "Skeleton attacks Rogue.",
        "Bone archer draws: Weak Spot.",
        "Bone archer goes for Engineer.",
        "Bone archer attacks Rogue.",
    ],
    "first-steps": [
        "Sentry hears something.",
        "Sentry falls.",
        "Captain hears something.",
        "Alarm!",
        "3 hits against 1 shield: Captain takes 3 damage.",
        "the attack fails.",
    ],
}

lesson = cache(find_scenario)


@cache
def taken(name):
    """Its log with the rolls among the lines, and the state at each step."""
    scenario, translate, lines, states = lesson(name), translator("en"), [], []
    tutor = understudy(scenario.lesson, scenario.start, scenario.pupils)
    tutor.begin()
    while tutor.step:
        state = tutor.match.present.copy()
        states += [state.copy()] * tutor.is_ready
        for event in tutor.proceed() if tutor.is_ready else tutor.play_on():
            lines += [str([face + 1 for face in event.faces])] if isinstance(event, Rolled) else []
            lines += [translate(cue.text) for cue in presenting.narrate(event, state) if isinstance(cue, Log)]
            event.apply(state)
    return lines, states


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_the_printed_dice_and_results_in_order(name):
    lines = iter(taken(name)[0])
    for printed in PRINTED[name]:
        assert any(printed in line.replace("\N{NO-BREAK SPACE}", " ") for line in lines), printed
    assert not list(lesson_problems(lesson(name)))


def test_the_dragon_has_room_for_four_warriors_or_for_two_heroes_and_one():
    states = taken("learn-muthos")[1]
    assert len(engagement(states[2]).opponents["dragon"]) == 4
    assert set(engagement(states[3]).opponents["dragon"]) == {"heracles", "jason", "warriors"}


def test_each_monster_takes_three_steps():
    states = taken("learn-monster-cards")[1]
    assert (states[2].figures["skeleton"].square, states[5].figures["archer"].square) == ((4, 1), (4, 5))


@pytest.mark.parametrize("name", LESSONS)
def test_bots_finish_a_lesson_as_a_plain_scenario(name):
    match = Match(Snapshot(lesson(name).start, 1))
    for _ in play_out(match, dict.fromkeys(lesson(name).player_sides, Player.SIMPLE)):
        pass
    assert match.over
