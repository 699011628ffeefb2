"""The screen can show every moment of every game, and its menus offer exactly what the rules do."""

import ast
from itertools import permutations

import pytest

from game.core.events import Rolled
from game.core.handling import GoTo
from game.match import presenting
from game.match.luck import luck_of_sides
from game.match.match import Match, Snapshot
from game.paths import ASSETS
from game.stealth.options import Ambush, Join
from game.storage.rulebook import rulebook
from game.view.cues import Log
from game.view.dice import Handful
from game.view.goals import goals, reason, verdict
from game.view.jotter import Jotter
from game.view.stage import Area
from tests.contract.games import BUNDLED, pick, start_of, two_games_each
from tests.contract.shown import check_explained, check_shown

MENUS_BETWEEN_SEARCHES = 8
SQUARES_TRIED_IN_AN_AREA = 3


@two_games_each
def test_every_event_and_the_picture_after_it_can_be_shown(game):
    state = game.start.checkpoint.copy()
    check_shown((picture(state), presenting.standing_orders(state)))
    for step in game.steps:
        for event in step.events:
            check_shown(presenting.narrate(event, state))
            event.apply(state)
            check_explained(presenting.stage(state).marks)
        if step.events:
            check_shown(picture(state))
    check_shown((verdict(state, state.outcome), reason(state.outcome)))


@two_games_each
def test_every_log_line_names_a_rule_that_exists_and_every_die_is_in_the_working_of_one(game):
    state, jotter, lines, rolled = game.start.checkpoint.copy(), Jotter(), [], 0
    for event in (event for step in game.steps for event in step.events):
        lines += [cue for cue in jotter.gather(presenting.narrate(event, state)) if isinstance(cue, Log)]
        rolled += len(event.faces) if isinstance(event, Rolled) else 0
        event.apply(state)
    for line in lines:
        found = rulebook("en").find(line.rule)
        assert found, f"{line.text} cites {line.rule!r}, which the rulebook lacks"
        assert found[1].blocks, f"there is no text under {line.rule!r}"
    assert sum(len(it.faces) for line in lines for it in line.working if isinstance(it, Handful)) >= rolled


def test_every_place_written_in_a_log_line_exists_even_if_no_game_above_reaches_it():
    for path in (ASSETS.parent / "game").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Log" and "ui" not in path.parts[-4:]:
                rule = [*call.args[1:], *(it.value for it in call.keywords if it.arg == "rule")]
                assert rule, f"{path}:{call.lineno} names no rule"
                if isinstance(rule[0], ast.Constant):
                    assert rulebook("en").find(rule[0].value), f"{path}:{call.lineno}"


@two_games_each
def test_the_luck_of_a_game_can_be_shown(game):
    match = Match(game.start)
    for step in game.steps:
        match.advance(*step.answers)
    luck = luck_of_sides(match)
    check_shown(list(luck.values()))
    assert luck or not any(isinstance(event, Rolled) for step in game.steps for event in step.events)
    assert all(abs(tally.fortune) < 5 for tallies in luck.values() for tally in tallies)


def picture(state):
    cards = [presenting.card(state, figure) for figure in state.figures.values() if figure.standing or figure.fallen]
    fallen = (presenting.card(state, figure) for figure in state.figures.values() if figure.fallen)
    assert not [card for card in fallen for gauge in card.gauges if gauge.icon == "hearts" and gauge.value > 0]
    objectives = [goals(state, side) for side in state.setup.sides]
    return presenting.stage(state), presenting.track(state), presenting.countdowns(state), cards, objectives


@pytest.mark.parametrize("name", BUNDLED)
def test_a_whole_game_can_be_played_from_the_menus(name):
    play_from_the_menus(start_of(name))


def play_from_the_menus(start):
    """Each kind of question is searched in full the first time, and now and then afterwards."""
    match, met, count = Match(Snapshot(start, seed=5)), set(), 0
    while not match.over:
        if not match.request:
            match.advance()
            continue
        menu = presenting.menu(match.request, match.peek)
        offered = deeds_of(match, menu)
        if count % MENUS_BETWEEN_SEARCHES == 0 or match.request.why.topic not in met:
            search(match, menu, offered)
        met.add(match.request.why.topic)
        count += 1
        match.advance(*pick(match, [answers for answers in offered if Ambush() not in answers]))


def search(match, menu, offered):
    for party in parties(menu):
        offered = offered + deeds_of(match, presenting.menu(match.request, match.peek, party))
    for answers in dict.fromkeys(offered):
        match.peek(*answers)
    for stages in {answers[:length] for answers in offered for length in range(len(answers))}:
        if stages in offered or any(isinstance(answer, GoTo) for answer in stages):
            continue  # What follows a move has a menu of its own, when the move is made by itself.
        reached = {answer for answers in offered if not stages or answers[0] == stages[0] for answer in answers}
        missed = [option for option in match.peek(*stages).options.values() if is_missed(option, reached)]
        assert not missed, f"no tool leads to {missed} after {stages}"


def is_missed(option, reached):
    """Only some squares of an area are tried, and a party that cannot move has no deed to join in."""
    return option not in reached and not isinstance(option, GoTo | Join)


def parties(menu):
    figures = menu.selection.selectable if menu.selection else ()
    return [*permutations(figures, 1), *permutations(figures if figures and menu.selection.together else (), 2)]


def deeds_of(match, menu):
    """The answers of each deed that can be done, found by pressing each tool and aiming it here and there."""
    state = match.request.state
    places = [thing.square for thing in (*state.figures.values(), *state.fixtures.values())]
    check_shown(menu)
    deeds = []
    for tool in filter(None, (*menu.tools, menu.main)):
        if tool.slot.refusal is None:
            marks = tool.marks()
            check_shown(marks)
            areas = [sorted(mark.squares) for mark in marks if isinstance(mark, Area)]
            sample = [square for area in areas for square in area[:: len(area) // SQUARES_TRIED_IN_AN_AREA + 1]]
            deeds += [tool.deed and tool.deed(), *map(tool.aim, places + sample)]
            deeds += map(tool.dial.aim, range(0, 360, tool.dial.step)) if tool.dial else ()
    check_shown(deeds)
    check_explained(mark for deed in filter(None, deeds) for mark in deed.marks)
    further = [answers for deed in deeds if deed and deed.opens for answers in deeds_of(match, deed.opens())]
    assert all(deed.answers or deed.hint for deed in filter(None, deeds)), "a refusal must say why"
    return list(dict.fromkeys([*(deed.answers for deed in deeds if deed and deed.answers), *further]))
