"""If this fails after a change of rule or scenario, run `python -m tests.playthroughs.find_unseen_win`."""

import json

from game.core.fixtures import Lever
from game.match.match import Match, Snapshot
from game.match.medals import Medal, medals_won
from game.stealth.heist import Heist
from game.storage.shelf import find_scenario
from tests.playthroughs.find_unseen_win import ALLOWED, RECORDING


def test_the_recording_pulls_the_lever_and_wins_with_no_alarm():
    recording, scenario = json.loads(RECORDING.read_text("utf-8")), find_scenario("reliquary")
    match = Match(Snapshot(scenario.start, recording["seed"]))
    for key in (key for action in recording["actions"] for key in action):
        while match.request is None:
            match.advance()
        assert isinstance(match.request.options[key], ALLOWED)
        match.advance(match.request.options[key])

    end = match.checkpoint
    assert end.outcome.winner == "heroes"
    assert end.part(Heist).alarm is None
    assert end.fixture("ward_lever", Lever).pulled
    assert Medal.UNSEEN in medals_won(end, scenario.par)
