import multiprocessing
import time
from contextlib import closing
from dataclasses import replace
from multiprocessing.connection import Connection

import pytest

from game.bots.players import Player, decide
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.ui.thinker import Thinker
from tests.ui.hands import FRAME
from tests.ui.scenes.play.stagehand import Stagehand

MOST_POLLS = 60_000


@pytest.fixture(scope="module")
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def asked(name):
    match = Match(Snapshot(find_scenario(name).start, 1))
    while not match.request:
        match.advance()
    return match


def awaited(thinker, match, request):
    for _ in range(MOST_POLLS):
        if answers := thinker.answers(Player.BOT, match, request):
            return answers
        time.sleep(0.001)
    raise AssertionError("it never answered")


@pytest.mark.parametrize("name", ["reliquary", "crossroads", "ash-gate", "docks", "colchis", "crypt"])
def test_the_other_process_answers_as_the_bot_does(thinker, monkeypatch, name):
    monkeypatch.delattr("game.ui.thinker.decide")
    match = asked(name)
    for _ in range(12):
        answers = awaited(thinker, match, match.request) if match.request else ()
        assert not answers or answers == decide(Player.BOT, match, match.request)
        match.advance(*answers)


def test_the_answer_to_a_question_that_was_dropped_is_not_given_to_the_next(thinker):
    first, second = asked("reliquary"), asked("crypt")
    awaited(thinker, second, replace(second.request))
    assert thinker.answers(Player.BOT, first, first.request) is None
    assert awaited(thinker, second, second.request) == decide(Player.BOT, second, second.request)


def test_an_error_of_the_bot_is_raised_in_the_game(thinker):
    match = asked("crypt")
    state = match.request.state.copy()
    state.setup = replace(state.setup, system="unheard of")
    with pytest.raises(KeyError):
        awaited(thinker, match, replace(match.request, state=state))


def test_the_bot_plays_on_if_its_process_dies():
    match, others = asked("crypt"), set(multiprocessing.active_children())
    with closing(Thinker()) as thinker:
        thinker.wake()
        (process,) = set(multiprocessing.active_children()) - others
        process.kill()
        assert awaited(thinker, match, match.request) == decide(Player.BOT, match, match.request)


def test_frames_go_by_while_a_bot_thinks(thinker, monkeypatch):
    hand = Stagehand("crypt", player=Player.BOT)
    hand.scene.settle()
    hand.app.thinker, request = thinker, hand.match.request
    with monkeypatch.context() as patch:  # Or a quick answer could come within the frame.
        patch.setattr(Connection, "poll", lambda line: False)
        hand.app.frame(FRAME)
    assert hand.match.request is request
    awaited(thinker, hand.match, request)
    hand.app.frame(FRAME)
    assert hand.match.request is not request
    hand.app.window.close()
