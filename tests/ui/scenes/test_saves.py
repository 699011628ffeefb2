import pygame
import pytest

from game.bots.players import Player
from game.storage.saves import read_save
from game.storage.saves.autosave import flush, read_autosave
from game.storage.saves.folder import AUTOSAVES, list_slots, path_for, saves_folder
from game.storage.scenario import load_scenario
from game.ui.input import Command
from game.ui.saving import picture_of, save_session
from game.ui.scenes.dialogues import ProblemsScene, QuestionScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.replay.reel import Reel
from game.ui.scenes.saves.opening import OpeningScene
from tests.storage.saves.games import act, play, started
from tests.ui.scenes.menus import Visitor, bundled, seated, write_duel


class Saver(Visitor):
    def begin(self, session):
        self.flow.begin(session)
        self.scene.settle()
        self.post()

    def open(self, key):
        self.press(key)
        self.open_what_was_asked_for()

    def open_what_was_asked_for(self):
        while isinstance(self.scene, OpeningScene):
            self.post()

    def save_as(self, name):
        self.press("new")
        self.post(pygame.Event(pygame.TEXTINPUT, text=name))
        self.tap(pygame.KSCAN_RETURN)


@pytest.fixture
def saver(monkeypatch):
    monkeypatch.setattr("game.ui.scenes.title.Spectacle", lambda *_: None)
    return Saver()


@pytest.fixture
def session(tmp_path):
    session = seated(load_scenario(write_duel(tmp_path / "own")), Player.HUMAN, Player.HUMAN)
    play(session.match, 6)
    return session


def test_continue_comes_first_and_brings_back_the_game_with_its_log(saver, session):
    saver.begin(session)
    saver.flow.show_title()
    assert saver.scene.widgets.focused.key == "continue"
    saver.open("continue")
    saver.scene.settle()
    assert saver.scene.session.match.snapshot.tape == session.match.snapshot.tape
    assert (saver.scene.session.match.digest, saver.scene.session.seating) == (session.match.digest, session.seating)
    assert saver.scene.playback.lines


def test_a_damaged_autosave_is_passed_over_with_a_word(saver, session):
    saver.begin(session)
    flush()
    act(session.match)
    saver.post()
    flush()
    (saves_folder() / AUTOSAVES[0]).write_text('{"format":1,')
    saver.flow.show_title()
    saver.open("continue")
    assert [type(scene) for scene in saver.app.scenes] == [PlayScene, ProblemsScene]


def test_a_game_that_is_over_is_not_continued_and_bots_do_not_autosave(saver, session):
    saver.begin(session)
    session.match.concede("north")
    saver.post()
    saver.begin(seated(session.scenario, Player.SIMPLE, Player.SIMPLE))
    saver.flow.show_title()
    assert read_autosave()[0].label.over
    assert not saver.scene.find("continue")


def test_a_folder_that_cannot_be_written_gives_one_message_and_the_game_goes_on(saver, session, user_folder):
    user_folder.mkdir(exist_ok=True)
    saves_folder().write_text("A file, where the folder should be.")
    saver.begin(session)
    flush()
    saver.post()
    assert isinstance(saver.scene, ProblemsScene)
    saver.press("close")
    act(session.match)
    saver.post()
    flush()
    saver.post()
    assert (type(saver.scene), session.is_kept) == (PlayScene, False)
    saver.flow.pause(session)
    saver.press("save")
    saver.save_as("Mine")
    assert isinstance(saver.scene, ProblemsScene)


def test_a_named_save_is_written_overwritten_and_deleted_after_a_question(saver, session):
    name = "../{x} é"
    saver.begin(session)
    saver.flow.pause(session)
    saver.press("save")
    saver.save_as(name)
    (slot,) = (slot for slot in list_slots() if slot.label.name == name)
    assert picture_of(slot.thumbnail)

    play(session.match, 1)
    saver.save_as(name)
    saver.press("cancel")
    assert len(read_save(slot.path).steps) < len(session.match.history)
    saver.press("overwrite", "confirm")
    assert len(read_save(slot.path).steps) == len(session.match.history)

    saver.press("delete")
    assert isinstance(saver.scene, QuestionScene)
    saver.press("confirm")
    assert not slot.path.exists()


def test_a_pad_reaches_a_save_on_the_second_page(saver, session):
    for number in range(10):
        save_session(path_for(str(number)), session, str(number))
    saver.flow.show_title()
    saver.press("load")
    saver.gamepad(Command.NEXT, Command.RIGHT, Command.CONFIRM)
    assert saver.scene.chosen is saver.scene.slots[9]
    saver.gamepad(Command.CONFIRM)
    saver.open_what_was_asked_for()
    assert isinstance(saver.scene, PlayScene)


def test_a_map_whose_image_is_damaged_gives_way_to_plain_tiles(saver, session):
    save_session(path_for("a"), session, "a")
    image = session.scenario.path.with_name("paving.png")
    image.write_bytes(image.read_bytes()[:40])
    saver.flow.show_title()
    saver.press("load")
    saver.open("load")
    assert "plain tiles" in saver.app.translate(saver.scene.playback.lines[-1].text)


@pytest.fixture
def replay(saver, session, monkeypatch):
    play(session.match)
    saver.flow.begin(session)
    saver.post()
    monkeypatch.setattr("game.bots.players.decide_at", None)
    saver.press("replay")
    assert isinstance(saver.scene, ReplayScene)
    return saver.scene.projector


def test_a_replay_plays_by_itself_to_the_end_with_the_same_log(saver, session, replay):
    while replay.running:
        saver.scene.update(5.0)
    played = replay.playback.lines
    assert (replay.playback.state, replay.place) == (session.match.checkpoint, len(session.match.history))
    replay.seek(replay.place)
    replay.update(0)
    assert 0 < len(replay.playback.lines) < len(played)  # It is told again over several frames.
    for _ in session.match.history:
        replay.update(0)
    assert replay.playback.lines == played


def test_a_replay_steps_both_ways_and_jumps_by_any_device(saver, session, replay):
    stops, rounds = replay.reel.stops, list(replay.reel.rounds)
    saver.click(saver.scene.find("timeline").pixel_of(rounds[1]))
    saver.gamepad(Command.PAUSE)
    saver.keyboard(Command.NEXT)
    place = replay.place
    assert (place, replay.running) == ([*rounds, stops[-1]][2], False)
    saver.press("step-back")
    assert replay.playback.state == session.match.states[stops[stops.index(place) - 1]]
    saver.press("step")
    while replay.running:
        saver.scene.update(5.0)
    assert (replay.place, replay.playback.state) == (place, session.match.states[place])


def test_taking_over_starts_a_new_game_with_that_past(saver, session, replay):
    whole = list(session.match.history)
    replay.jump(place := replay.reel.stops[2])
    saver.press("take-over")
    match = saver.scene.session.match
    assert (match.history[:place], match.over, session.match.history) == (whole[:place], False, whole)


def test_the_alarm_is_marked_just_before_it_rings():
    match = started(bundled("reliquary"), 12)
    alarm = Reel(match).alarm
    assert [match.states[at].phase.value for at in (alarm, alarm + 1)] == ["infiltration", "alarm"]
