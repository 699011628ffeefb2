from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.bots.highlights import Feat
from game.bots.players import Player, decide
from game.core.setup import Phase
from game.storage.booth.figures import Close
from game.storage.lists import keep_list
from game.ui.booth.attract import AttractScene
from game.ui.booth.boards import BoothGame, BoothTable
from game.ui.booth.choice import OfferScene
from game.ui.booth.dozing import CountdownScene
from game.ui.booth.menus import BreakScene, FarewellScene
from game.ui.input import Command
from game.ui.scenes.lessons import LessonScene
from game.ui.theme import GOLD
from game.ui.widgets.shapes import diamond
from tests.ui.booth.stall import Stall, easy
from tests.ui.hands import moving

PRESSES = {
    "mouse": ("click", (9, 9), "language:fr", "scenario:heist"),
    "touch": ("touch", (9, 9), "language:fr", "scenario:heist"),
    "keyboard": ("keyboard", Command.UNDO, Command.NEXT, Command.CONFIRM),
    "gamepad": ("gamepad", Command.CANCEL, Command.NEXT, Command.CONFIRM),
}


@pytest.mark.parametrize("device", PRESSES)
def test_three_presses_lead_to_the_board_in_the_other_language(device):
    stall, (gesture, *presses) = Stall(), PRESSES[device]
    for press in presses:
        getattr(stall, gesture)(press)
        stall.wait(0.4)
    assert isinstance(stall.scene, BoothGame)
    assert stall.app.translate.language == "fr"
    assert stall.match.rewinds_left is None


def test_a_knock_on_the_mouse_wakes_nothing_but_a_key_with_no_use_does():
    stall = Stall("last-lantern")
    stall.post(moving((600, 300)), moving((605, 300)))
    assert isinstance(stall.scene, AttractScene)
    assert stall.scene.showing.moment.feat is Feat.TABLE
    stall.tap(pygame.KSCAN_F5)
    stall.keyboard(Command.CONFIRM)
    assert isinstance(stall.scene, OfferScene), "a doubled press chooses nothing"


def test_the_attract_loop_goes_from_one_scenario_to_the_next():
    stall, shown = Stall("crypt", "first-steps", "last-lantern"), []
    while len(shown) < 3:
        stall.scene.update(0.5)
        if stall.scene.showing not in (None, *shown):
            shown.append(stall.scene.showing)
    assert [showing.scenario.id for showing in shown] == ["crypt", "last-lantern", "crypt"]


def test_the_attract_loop_keeps_no_picture_from_one_scenario_to_the_next():
    stall = Stall("last-lantern")
    stall.wait(0.1)
    picture = diamond(7, GOLD)
    while stall.scene.showing:
        stall.scene.update(0.5)
    assert diamond(7, GOLD) is not picture


def test_an_idle_visitor_is_warned_and_then_leaves_nothing_behind(user_folder):
    stall = Stall(idle=20)
    game = stall.play()
    stall.keyboard(Command.END_TURN, Command.PAUSE)
    stall.click("language")
    stall.wait(21)
    stall.post()
    assert isinstance(stall.scene, AttractScene)
    assert stall.app.translate.language == "en"
    assert [(it.close, it.phase) for it in stall.played] == [(Close.IDLE, "infiltration")]
    assert [path.name for path in user_folder.iterdir()] == ["fair"]
    assert stall.play().session is not game.session


def test_any_input_stops_the_countdown_and_gives_no_order():
    stall = Stall(idle=20)
    game = stall.play()
    stall.wait(19.9)
    stall.wait(0.2)
    assert isinstance(stall.scene, CountdownScene)
    before = stall.match.digest
    stall.wait(9)
    stall.keyboard(Command.END_TURN)
    assert stall.scene is game
    assert stall.match.digest == before


def test_a_stranger_who_only_follows_the_arrow_gets_on():
    stall = Stall("crossroads")
    game = stall.play("crossroads")
    decisions = lambda: sum(bool(entry.deciders) for entry in stall.match.entries)  # noqa: E731
    for _ in range(8):
        game.settle()
        game.update(7.0)
        game.theatre.board.settle()
        target = game.cue.target
        stall.click(target if isinstance(target, str) else game.theatre.board.camera.centre_of(target))
    assert decisions() >= 4


def test_advice_is_thought_out_aside(monkeypatch):
    stall = Stall("crossroads")
    game = stall.play("crossroads")
    game.settle()
    replies = [decide(Player.BOT, stall.match, game.controls.request), None]
    stall.app.thinker = SimpleNamespace(answers=lambda *question: replies.pop())
    monkeypatch.delattr("game.ui.booth.boards.decide")
    game.update(7.0)
    assert game.cue is None
    for _ in range(2):
        game.update(0.1)
    assert game.cue


def test_a_finished_game_is_rated_and_played_again(user_folder):
    stall = Stall()
    stall.play()
    stall.match.concede("heroes")
    stall.post()
    assert isinstance(stall.scene, FarewellScene)
    stall.wait(1)
    stall.click("stars:2")
    stall.tap(pygame.KSCAN_4)
    stall.click("again")
    assert isinstance(stall.scene, BoothGame)
    assert {(it.close, it.winner, it.rating) for it in stall.played} == {
        (Close.FINISHED, "guards", 4),
        (Close.INTERRUPTED, "", None),
    }
    assert [path.name for path in user_folder.iterdir()] == ["fair"]


def test_the_table_has_only_the_visitor_s_menu_and_is_finished_from_it(user_folder):
    stall = Stall("last-lantern", rating=False)
    assert isinstance(stall.play("last-lantern"), BoothTable)
    stall.keyboard(Command.END_TURN, Command.PAUSE)
    assert isinstance(stall.scene, BreakScene)
    assert stall.scene.widgets.keys == ["resume", "briefing", "controls", "language", "restart", "scenarios", "finish"]
    stall.click("finish")
    assert not stall.scene.find("stars:1")
    assert [it.close for it in stall.played] == [Close.FINISHED]
    assert [path.name for path in user_folder.iterdir()] == ["fair"]


def test_a_lesson_keeps_its_coach():
    assert isinstance(Stall("first-steps").play("first-steps"), LessonScene)


def test_a_lone_visitor_meets_no_muster_and_no_deployment():
    stall = Stall("ash-gate")
    session = stall.play("ash-gate").session
    assert len(session.seating.human_sides) == 1
    assert session.match.checkpoint.phase is Phase.COMBAT


def test_a_muster_that_is_asked_for_ignores_the_host_s_list():
    stall, scenario = Stall("ash-gate", muster=True, deployment=True), easy("ash-gate")
    side = scenario.player_sides[0]
    keep_list(scenario, side, scenario.roster.musters[side].own_list[:-1])
    stall.wake()
    stall.click("scenario:ash-gate")
    assert stall.scene.draft.is_own
    assert not stall.scene.find("keep")
    stall.click("ready")
    stall.scene.settle()
    assert stall.match.checkpoint.phase is Phase.DEPLOYMENT


def test_a_seventh_game_is_on_the_next_page():
    stall = Stall(*(replace(easy("heist"), id=f"game-{number}") for number in range(7)))
    stall.wake()
    stall.click("next")
    stall.tap(pygame.KSCAN_1)
    assert stall.scene.session.scenario.id == "game-6"
