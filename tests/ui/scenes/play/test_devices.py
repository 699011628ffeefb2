import math

import pygame
import pytest

from game.storage.settings import Speed
from game.ui.hud.journal import LOG_KEY
from game.ui.input import Command
from game.ui.sound import Ambience
from game.view.cues import Log
from tests.ui.scenes.play.stagehand import Stagehand


@pytest.fixture
def hand():
    hand = Stagehand("reliquary")
    hand.scene.settle()
    yield hand
    hand.app.window.close()


def another_hero(hand):
    selection = hand.scene.controls.menu.selection
    return next(hero for hero in selection.selectable if hero not in selection.selected)


def test_a_tap_elsewhere_only_moves_the_preview(hand):
    controls, camera = hand.scene.controls, hand.scene.theatre.board.camera
    far, here = hand.a_square_to_go_to(), hand.square_of(controls.menu.figure)
    for square in far, here, far:
        hand.touch(camera.centre_of(square))
        assert hand.scene.controls is controls
    assert controls.awaits_second_tap


@pytest.mark.parametrize("device", ["touch", "gamepad"])
def test_a_hero_joins_the_group_without_shift(hand, device):
    hero, controls = another_hero(hand), hand.scene.controls
    if device == "touch":
        hand.touch(hand.scene.theatre.board.camera.centre_of(hand.square_of(hero)), seconds=0.6)
    else:
        hand.gamepad(Command.PANELS, Command.PANELS)
        start, end = hand.scene.cursor, hand.square_of(hero)
        hand.gamepad(*[Command.RIGHT] * (end.x - start.x), *[Command.LEFT] * (start.x - end.x))
        hand.gamepad(*[Command.DOWN] * (end.y - start.y), *[Command.UP] * (start.y - end.y), Command.GROUP)
    assert controls.selected[1:] == (hero,)


def test_the_cursor_follows_the_figure_in_hand(hand):
    for _ in range(2):
        hand.keyboard(Command.NEXT)
        assert hand.scene.cursor == hand.square_of(hand.scene.controls.menu.figure)


def test_the_cursor_jumps_to_a_guard_before_a_door_that_is_nearer(hand):
    hand.keyboard(Command.UP, Command.DOWN, Command.NEXT_TARGET)
    state = hand.scene.playback.state
    hero = state.figures[hand.scene.controls.menu.figure]
    assert hand.scene.cursor in {guard.square for guard in state.enemies_of(hero)}
    assert any(
        math.dist(it.square, hero.square) < math.dist(hand.scene.cursor, hero.square) for it in state.fixtures.values()
    )


def test_the_cursor_jumps_round_the_targets_and_back():
    hand = Stagehand("crossroads")
    while hand.await_question() and hand.scene.controls.menu.question:
        hand.keyboard(Command.CONFIRM)
    visited = []
    for trigger in [pygame.CONTROLLER_AXIS_TRIGGERRIGHT] * 2 + [pygame.CONTROLLER_AXIS_TRIGGERLEFT]:
        hand.pull(trigger)
        visited.append(hand.scene.cursor)
    assert visited[0] == visited[2] != visited[1]
    assert hand.square_of(hand.scene.controls.menu.figure) not in visited
    hand.app.window.close()


def test_the_view_zooms_without_a_wheel(hand):
    hand.app.configure(reduced_motion=True)
    camera = hand.scene.theatre.board.camera
    usual = camera.viewport.side
    hand.touch("zoom_in")
    assert (camera.viewport.side > usual, camera.moving) == (True, False)
    sides = set()
    for _ in range(3):
        hand.gamepad(Command.ZOOM_CYCLE)
        sides.add(camera.viewport.side)
    assert min(sides) < usual < max(sides)


def test_the_log_is_dragged(hand):
    for number in range(40):
        hand.scene.playback.write(Log(str(number)))
    hand.touch(LOG_KEY, seconds=0.6)
    x, y = hand.scene.find(LOG_KEY).rect.center
    hand.swipe((x, y), (x, y + 30), (x, y + 60))
    assert hand.scene.find(LOG_KEY).skipped == 3


def test_with_reduced_motion_the_screen_is_still(hand):
    hand.app.configure(reduced_motion=True)
    hand.wait(1)
    before = pygame.image.tobytes(hand.app.window.canvas, "RGB")
    hand.wait(0.3)
    assert before == pygame.image.tobytes(hand.app.window.canvas, "RGB")


def test_a_walk_takes_fewer_frames_at_each_speed(hand):
    square, frames = hand.a_square_to_go_to(), []
    for speed in Speed:
        hand.app.configure(speed=speed)
        hand.click_square(square)
        frames.append(0)
        while hand.scene.controls is None:
            hand.scene.update(0.02)
            frames[-1] += 1
        hand.click("undo")
        hand.await_question(skipping=False)
    assert frames == sorted(set(frames), reverse=True)
    assert frames[-1] <= 2


def test_each_phase_has_its_ambience(hand):
    assert hand.scene.ambience is Ambience.INFILTRATION
    fight = Stagehand("crossroads")
    fight.scene.settle()
    assert fight.scene.ambience is Ambience.COMBAT
    fight.app.window.close()
