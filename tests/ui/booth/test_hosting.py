import csv

import pygame
import pytest

from game.bots.players import Player
from game.core.setup import Phase
from game.core.tape import Given
from game.core.words import Words
from game.storage.booth.figures import Close
from game.storage.booth.loading import Position
from game.storage.saves import read_save
from game.ui.board.view import BoardView
from game.ui.booth.attract import AttractScene
from game.ui.booth.boards import BoothGame
from game.ui.booth.flow import BoothFlow
from game.ui.booth.host_menu import HostMenu
from game.ui.input import Command
from game.ui.saving import save_session
from game.ui.scenes.dice.pad import PadScene
from game.ui.session import Seating, Session
from tests.ui.booth.stall import Stall, easy
from tests.ui.hands import key_down


@pytest.fixture
def save(tmp_path):
    session = Session(easy("crossroads"), Seating(dict.fromkeys(easy("crossroads").player_sides, Player.HUMAN)), 7)
    session.match.advance()
    save_session(tmp_path / "position.json", session)
    return tmp_path / "position.json"


def test_a_visitor_cannot_close_resize_or_open_a_file(save, user_folder):
    stall = Stall("last-lantern")
    closing = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)
    stall.post(*closing, key_down(pygame.KSCAN_F11), pygame.Event(pygame.DROPFILE, file=str(save)))
    assert stall.app.running
    assert isinstance(stall.scene, AttractScene)
    assert not stall.app.window.fullscreen
    assert not user_folder.exists()
    stall.host()
    stall.post(*closing)
    assert not stall.app.running


def test_the_combination_is_the_set_up_s_own():
    stall = Stall("last-lantern", host="alt+f9")
    stall.host()
    assert not isinstance(stall.scene, HostMenu)
    stall.host("F9", pygame.KMOD_LALT)
    stall.click("host:quit")
    assert not stall.app.running


def test_a_gamepad_opens_the_menu_and_the_idle_timer_closes_it():
    stall = Stall("last-lantern", idle=5)
    shoulders = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    stall.post(*(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=it) for it in shoulders))
    stall.gamepad(Command.PAUSE)
    assert isinstance(stall.scene, HostMenu)
    stall.wait(6)
    assert [type(scene) for scene in stall.app.scenes] == [AttractScene]


def test_a_suspended_timer_waits():
    stall = Stall(idle=5)
    game = stall.play()
    stall.host("T")
    stall.wait(60)
    assert stall.scene is game
    stall.host("T")
    stall.wait(6)
    assert isinstance(stall.scene, AttractScene)


def test_a_digit_jumps_to_a_position_and_leaves_its_file_alone(save, user_folder):
    stall, content = Stall("last-lantern", positions=(Position(Words.of("Fight"), read_save(save)),)), save.read_bytes()
    stall.host("1")
    stall.post()
    assert isinstance(stall.scene, BoothGame)
    assert stall.match.seed == 7
    assert [it.presented for it in stall.played] == [True]
    assert save.read_bytes() == content
    assert [path.name for path in user_folder.iterdir()] == ["fair"]


def test_the_host_rings_the_alarm_hands_over_the_seat_and_stages_a_roll(tmp_path):
    stall = Stall()
    game = stall.play()
    for key in "ARB":
        stall.host(key)
    stall.until(lambda: isinstance(stall.scene, PadScene))
    assert stall.match.checkpoint.phase is Phase.COMBAT
    while not stall.scene.keypad.entered:
        stall.tap(pygame.KSCAN_1)
    faces = stall.scene.keypad.entered
    stall.click("confirm")
    assert Given(faces, staged=True) in [answer for entry in stall.match.entries for answer in entry.tape]
    assert not stall.match.cup.real
    stall.until(lambda: any("(staged)" in stall.app.translate(line) for line in game.playback.log))
    stall.host("B")
    stall.until(lambda: game.controls)
    save_session(tmp_path / "staged.json", game.session)
    assert read_save(tmp_path / "staged.json").match().digest == stall.match.digest


def test_the_figures_are_exported(user_folder):
    stall = Stall()
    stall.play()
    stall.wait(12)
    stall.keyboard(Command.PAUSE)
    stall.click("scenarios")
    stall.host()
    stall.click("host:figures")
    stall.click("export")
    (row,) = csv.DictReader((user_folder / "fair/figures.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["scenario"], row["close"], row["seconds"], row["round"]) == ("heist", "left", "12", "1")


class TestErrors:
    @pytest.fixture(autouse=True)
    def caught(self, monkeypatch):
        monkeypatch.delenv("TOCSIN_DEBUG")

    @staticmethod
    def frames(stall, count):
        for _ in range(count):
            with stall.app.guarded():
                stall.post()

    @staticmethod
    def fail(*_):
        raise RuntimeError

    def test_the_game_goes_on_after_one_and_gives_way_if_it_repeats(self, monkeypatch):
        stall = Stall()
        game = stall.play()
        monkeypatch.setattr(BoothGame, "draw", self.fail)
        self.frames(stall, 1)
        assert stall.scene is game
        self.frames(stall, 3)
        assert isinstance(stall.scene, AttractScene)
        assert [it.close for it in stall.played] == [Close.INTERRUPTED]

    def test_the_attract_loop_drops_what_it_cannot_show(self, monkeypatch):
        stall = Stall("crypt", "last-lantern")
        with monkeypatch.context() as patch:
            patch.setattr(BoardView, "draw", self.fail)
            self.frames(stall, 4)
        self.frames(stall, 1)
        assert isinstance(stall.scene, AttractScene)
        assert stall.scene.showing is None
        assert isinstance(stall.play("crypt"), BoothGame)

    def test_a_failure_to_recover_does_not_stop_the_booth(self, monkeypatch):
        stall = Stall("last-lantern")
        monkeypatch.setattr(AttractScene, "update", self.fail)
        monkeypatch.setattr(BoothFlow, "show_title", self.fail)
        self.frames(stall, 2)
        assert stall.app.running
