"""Lessons on screen, taken by doing only what the coach says."""

import pygame
import pytest

from game.bots.players import Player, decide
from game.core.geometry import Square
from game.match.history import EditKind
from game.storage.saves import read_save
from game.storage.settings import load_settings
from game.text.translator import translator
from game.ui.hud.regions import regions
from game.ui.input import Command, Device
from game.ui.saving import save_session
from game.ui.scenes.lessons import LessonScene, coach, offer_first_lesson
from game.ui.scenes.lessons.cues import NEXT
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.saves.opening import go_on
from game.ui.scenes.title import TitleScene
from game.ui.session import Seating
from game.ui.widgets import Style
from tests.ui.scenes.pupil import LESSONS, Pupil, lesson


def finish(pupil, before_each_gesture=lambda: None):
    tutor = pupil.scene.tutor
    while tutor.step:
        pupil.take_a_step(before_each_gesture)
    assert tutor.misfit is None
    assert pupil.scene.find(coach.SKIP) is None
    assert pupil.match.cup.staged == ()


def blunder(pupil):
    """Ends the turn, presses another button, and clicks two other squares: unless that is what the step asks."""
    scene, tutor = pupil.scene, pupil.scene.tutor
    before, task = (tutor.index, pupil.match.digest, pupil.match.snapshot.tape), tutor.task
    menu = scene.controls.menu if scene.controls else None
    tools = [tool for tool in (menu.main, *menu.tools) if tool and tool.slot.refusal is None] if menu else []
    for tool in tools[:2]:
        if not (task and tool.deed and tool.deed().answers == task.answers):
            pupil.click(tool.slot.key)
    figures = scene.playback.state.standing()
    for square in (figures[-1].square, figures[0].square.moved(-1, 1)):
        place = scene.place_of(square)
        deed = scene.controls and scene.controls.deed_at(square)
        if place and not (task and deed and deed.answers == task.answers):
            pupil.click(place.center)
    pupil.await_cue()
    assert (tutor.index, pupil.match.digest, pupil.match.snapshot.tape) == before


@pytest.mark.parametrize("name", LESSONS)
def test_wrong_clicks_change_nothing_and_the_prompts_still_lead_to_the_end(name):
    pupil = Pupil(name)
    while not pupil.scene.tutor.is_handing_over:
        blunder(pupil)
        pupil.take_a_step()
    finish(pupil)


@pytest.mark.parametrize(
    ("name", "device"),
    [
        ("first-steps", Device.TOUCH),
        ("first-steps", Device.GAMEPAD),
        ("learn-nephilim", Device.KEYBOARD),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_each_device_can_take_a_lesson_and_hears_only_of_itself(name, device):
    pupil, heard = Pupil(name, device), set()
    pupil.take_a_step()
    finish(pupil, lambda: heard.add(pupil.app.translate(pupil.scene.cue.wording).split()[0]))
    assert heard <= ({"Tap", "Choose"} if device is Device.TOUCH else {"Press", "Move", "Go", "Choose"})


def test_the_first_lesson_hands_over_a_game_that_can_be_won():
    pupil = Pupil("first-steps")
    scene, match = pupil.scene, pupil.match
    pupil.take_steps(len(scene.tutor.lesson) - 1)
    pupil.click("attack_1")
    assert scene.tutor.step is None
    while pupil.scene is scene:
        if scene.controls:
            scene.director.answer(decide(Player.BOT, match, match.request))
        pupil.post()
    assert (type(pupil.scene), match.checkpoint.outcome.winner) == (ResultScene, "heroes")


def test_a_refusal_says_what_to_do():
    pupil = Pupil("first-steps")
    pupil.click("end")
    assert pupil.app.translate(pupil.scene.hud._warning) == "Not yet. Click the marked square."


def test_the_view_comes_back_to_a_square_that_was_dragged_away():
    pupil = Pupil("first-steps")
    pupil.swipe((900, 400), (600, 400), (300, 400))
    square = pupil.scene.cue.target
    assert not pupil.scene.hud.board_focus.collidepoint(pupil.scene.theatre.board.camera.centre_of(square))
    pupil.wait(2.5)
    assert pupil.scene.hud.board_focus.contains(pupil.scene.place_of(square))


def test_undo_and_rewind_take_the_lesson_back():
    pupil = Pupil("first-steps")
    pupil.take_steps(2)
    pupil.click("undo")
    assert (pupil.await_cue().target, pupil.scene.tutor.index) == (Square(4, 3), 1)
    pupil.take_steps(12)
    pupil.click("rewind")
    pupil.click("confirm")
    pupil.await_cue()
    assert pupil.scene.tutor.index == 12
    pupil.take_a_step()
    assert "3 hits against 1 shield" in pupil.app.translate(pupil.scene.playback.log[-1])


def test_a_lesson_saved_in_mid_attack_goes_on_from_its_step(tmp_path):
    pupil = Pupil("learn-hell-dorado")
    pupil.take_steps(5)
    save_session(tmp_path / "lesson.tocsin", pupil.scene.session)
    pupil.flow.show_title()
    go_on(pupil.app, pupil.flow, read_save(tmp_path / "lesson.tocsin"))
    while not isinstance(pupil.scene, LessonScene):
        pupil.post()
    pupil.await_cue()
    assert pupil.scene.tutor.index == 5
    pupil.take_steps(3)
    assert pupil.scene.tutor.index == 8


def test_real_dice_and_standing_orders_wait_for_the_end():
    pupil = Pupil("learn-hell-dorado")
    pupil.match.use_real_dice(["yours"])
    pupil.take_a_step()
    pupil.click("stop_asking")
    pupil.await_cue()
    finish(pupil)
    assert pupil.match.cup.real == {"yours"}


def test_skipping_asks_first_and_then_lays_the_last_board():
    pupil = Pupil("learn-muthos")
    pupil.keyboard(Command.GROUP, Command.CONFIRM)
    assert pupil.await_cue().target == NEXT
    pupil.click(coach.SKIP)
    pupil.click("confirm")
    assert pupil.await_cue() is None
    assert pupil.match.checkpoint.figures.keys() == lesson("learn-muthos").start.figures.keys()
    assert pupil.scene.hud.board_focus == pupil.app.style.rect(regions(pupil.app.style.screen).board)


def test_pausing_keeps_the_step_and_conceding_ends_the_game():
    pupil = Pupil("learn-malhya")
    pupil.take_a_step()
    pupil.keyboard(Command.PAUSE, Command.PAUSE)
    assert pupil.await_cue().target == "Hasten:maelle"
    for key in ("pause", "concede", "confirm"):
        pupil.click(key)
    pupil.wait(0.2)
    assert isinstance(pupil.scene, ResultScene)


def test_a_position_changed_by_hand_is_the_players_own():
    pupil = Pupil("first-steps")
    pupil.take_a_step()
    pupil.match.edit(pupil.match.checkpoint.copy(), EditKind.TABLE)
    pupil.flow.begin(pupil.scene.session)
    assert pupil.await_cue() is None


def test_with_a_bot_in_the_pupils_seat_it_is_only_a_scenario():
    pupil = Pupil(None)
    pupil.flow.brief(lesson("first-steps"), Seating({"heroes": Player.BOT}))
    pupil.keyboard(Command.CONFIRM)
    assert type(pupil.scene) is PlayScene


def test_the_first_lesson_is_offered_once_and_stays_under_learn():
    pupil = Pupil(None)
    pupil.flow.show_title()
    offer_first_lesson(pupil.app, pupil.flow)
    pupil.keyboard(Command.CANCEL)
    offer_first_lesson(pupil.app, pupil.flow)
    assert (type(pupil.scene), load_settings().lesson_offered) == (TitleScene, True)
    pupil.click("learn")
    pupil.keyboard(Command.CONFIRM)
    assert pupil.scene.session.scenario.id == "first-steps"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_bundled_step_is_written_large_in_both_languages(language):
    pygame.font.init()
    style = Style((1280, 720), translator(language))
    for step in (step for name in LESSONS for step in lesson(name).lesson):
        assert language in dict(step.text.versions)
        assert coach.text_size(style, step.text, 520) >= 18
