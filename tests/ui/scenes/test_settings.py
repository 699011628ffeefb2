import pygame
import pytest

from game.storage.settings import Speed, load_settings
from game.ui.input import Command
from game.ui.scaling import interface_scale, offered_scales
from game.ui.scenes.parts.options import Options
from game.ui.scenes.settings import SettingsScene
from game.ui.sound import Ambience
from tests.ui.scenes.menus import Visitor


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.app.push(SettingsScene(visitor.app, Options(visitor.app)))
    yield visitor
    visitor.app.window.close()


def test_each_choice_is_applied_and_saved(visitor):
    visitor.pick("speed", Speed.FAST)
    visitor.pick("scale", 80)
    visitor.press("reduced_motion", "fullscreen")
    app = visitor.app
    assert (app.motion.pace, app.motion.reduced, app.style.scale, app.window.fullscreen) == (2, True, 0.8, True)
    assert load_settings().model_dump() == app.settings.model_dump()


def test_a_volume_is_clicked_dragged_and_nudged(visitor):
    slider = visitor.scene.find("ambience_volume")
    visitor.click(slider.pixel_of(20))
    assert (load_settings().ambience_volume, visitor.scene.ambience) == (20, Ambience.INFILTRATION)
    visitor.swipe(slider.pixel_of(20), (1270, 0))
    assert load_settings().ambience_volume == 100
    visitor.gamepad(Command.RIGHT, Command.LEFT)
    visitor.click(slider.rect.midleft)
    assert load_settings().ambience_volume == 95


def test_a_key_in_use_is_swapped_and_the_usual_ones_come_back(visitor):
    visitor.press("key:end_turn")
    visitor.tap(pygame.KSCAN_G)
    assert load_settings().keys == {"end_turn": "G", "group": "E"}
    assert visitor.app.prompts.keymap.use_of(pygame.KSCAN_G) is Command.END_TURN
    visitor.press("usual_keys")
    assert load_settings().keys == {}


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_fixed_key_is_refused_and_cancel_gives_up(visitor, device):
    visitor.press("key:undo")
    visitor.keyboard(Command.CONFIRM, Command.UP)
    assert visitor.scene.raw_keys
    getattr(visitor, device)(Command.CANCEL)
    assert (visitor.scene.raw_keys, load_settings().keys) == (False, {})


def test_the_arrows_reach_the_keys_and_the_way_out(visitor):
    visitor.gamepad(*[Command.DOWN] * 3, Command.RIGHT)
    assert visitor.scene.widgets.focused.key.startswith("key:")
    visitor.gamepad(*[Command.DOWN] * 9, Command.CONFIRM)
    assert not visitor.app.running


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080), (2560, 1440)])
def test_every_size_offered_differs_and_leaves_room_for_the_layouts(size):
    assert len({interface_scale(size, percent) for percent in offered_scales(size)}) >= 3
    for wanted in None, 1, 125, 1000:
        scale = interface_scale(size, wanted)
        assert size[0] / scale >= 1280
        assert size[1] / scale >= 720
