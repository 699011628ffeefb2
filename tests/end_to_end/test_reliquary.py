"""Whole heists, from the title screen to the result, through real mouse events."""

import json
from pathlib import Path

from game.bots.players import Player, decide
from game.core.setup import Phase
from game.match.medals import Medal
from game.stealth.heist import Heist
from game.storage.records import load_records
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.scenes.result import ResultScene
from tests.end_to_end.mouse import Mouse

UNSEEN_WIN = json.loads((Path(__file__).parents[1] / "playthroughs" / "reliquary_unseen.json").read_text("utf-8"))


def from_the_title(seed):
    app = App("en", size=(1280, 720))
    Flow(app, seed).show_title()
    mouse = Mouse(app)
    for button in ("play", "scenario:reliquary", "start", "begin"):
        mouse.click(button)
    return mouse, mouse.scene.session


def test_a_heist_goes_through_the_alarm_to_a_result():
    mouse, session = from_the_title(seed=1)
    phases, banners, rolls = {}, set(), set()

    def watch():
        phases[mouse.scene.playback.state.phase] = True
        if mouse.scene.hud.announcing:
            banners.add(mouse.scene.playback.stage.alarm)
        rolls.add(mouse.scene.theatre.tray.top_faces)

    while request := mouse.await_question(watch=watch):
        keys = [answer.key for answer in decide(Player.BOT, session.match, request)]
        assert mouse.perform(keys), f"no click gives {keys}"

    assert next(iter(phases)) is Phase.INFILTRATION
    assert Phase.COMBAT in phases
    assert True in banners, "the alarm was never announced"
    assert len(rolls) > 5
    assert isinstance(mouse.scene, ResultScene)
    assert mouse.scene.report.state.part(Heist).alarm is not None


def test_a_heist_is_won_unseen_and_the_medal_is_kept():
    mouse, session = from_the_title(UNSEEN_WIN["seed"])
    for keys in UNSEEN_WIN["actions"]:
        assert mouse.await_question().state.phase is Phase.INFILTRATION
        assert mouse.perform(keys), f"no click gives {keys}"

    assert mouse.await_question() is None
    assert mouse.scene.report.won
    assert mouse.scene.report.state.part(Heist).alarm is None
    assert Medal.UNSEEN.value in load_records().of(session.scenario).medals
