from unittest.mock import Mock

import pygame
import pytest

from game.ui.input import (
    Clicked,
    Command,
    Device,
    Dragged,
    LongPressed,
    Panned,
    PointerMoved,
    SecondaryClicked,
    SlotKey,
    Wheel,
)
from game.ui.input.reader import InputReader
from tests.ui.hands import clicking, key_down, key_up, moving, touching


@pytest.fixture
def ports():
    return Mock()


@pytest.fixture
def reader(ports):
    """Reads as on a dense screen, which has two pixels to the window's one."""
    pygame.display.init()
    return InputReader(lambda position: (2 * position[0], 2 * position[1]), ports)


@pytest.fixture
def read(reader):
    return lambda *events, seconds=0.01: list(reader.read(events, seconds))


def tilting(axis, share):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=round(share * 32767))


def test_a_click_survives_a_small_slip(read):
    down, up = clicking((10, 10))
    assert read(down, moving((13, 12)), up)[-1] == Clicked((20, 20))


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT])
def test_a_drag_is_not_a_click_even_if_it_comes_back(read, button):
    down, up = clicking((10, 10), button)
    read(down)
    assert read(moving((40, 10)), moving((10, 10)), up) == [
        Dragged((80, 20), (60, 0), (20, 20)),
        Dragged((20, 20), (-60, 0), (20, 20)),
        PointerMoved((20, 20)),
    ]


def test_clicks_know_whether_shift_is_held(read):
    assert read(key_down(pygame.KSCAN_LSHIFT), *clicking((1, 1)))[-1] == Clicked((2, 2), shift=True)
    assert read(key_up(pygame.KSCAN_LSHIFT), *clicking((1, 1), pygame.BUTTON_RIGHT)) == [SecondaryClicked((2, 2))]


def test_a_long_click_stands_for_shift(read):
    down, up = clicking((1, 1))
    read(down, seconds=0.6)
    assert read(up) == [Clicked((2, 2), shift=True)]


def test_a_resting_finger_is_a_long_press_and_no_click(read):
    down, up = touching((1, 1))
    read(down)
    assert read(seconds=0.6) == [LongPressed((2, 2))]
    assert read(seconds=0.6) == []
    assert read(up, pygame.Event(pygame.WINDOWLEAVE)) == [PointerMoved((2, 2))]


def test_prompts_follow_the_last_device(read, reader):
    for events, device, label in (
        (touching((1, 1)), Device.TOUCH, None),
        ([tilting(pygame.CONTROLLER_AXIS_LEFTX, 0.1)], Device.TOUCH, None),
        ([tilting(pygame.CONTROLLER_AXIS_LEFTX, 1)], Device.GAMEPAD, "Y"),
        ([pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)], Device.KEYBOARD, "E"),
        ([moving((3, 3))], Device.MOUSE, None),
        ([key_down(pygame.KSCAN_1)], Device.KEYBOARD, "E"),
    ):
        read(*events)
        assert (reader.prompts.device, reader.prompts.label(Command.END_TURN)) == (device, label)


def test_the_wheel_turns_where_the_pointer_last_was(read):
    assert read(moving((5, 6)), pygame.Event(pygame.MOUSEWHEEL, y=-1))[-1] == Wheel((10, 12), -1)


def test_keys_are_read_by_their_place(read):
    events = key_down(pygame.KSCAN_3), key_down(pygame.KSCAN_TAB, pygame.KMOD_LSHIFT), key_down(pygame.KSCAN_F5)
    assert read(*events) == [SlotKey(2), Command.PREVIOUS]


def test_the_desktops_shortcuts_are_left_alone(read):
    assert read(key_down(pygame.KSCAN_TAB, pygame.KMOD_LALT)) == []


def test_a_held_arrow_repeats_and_a_held_confirm_does_not(read):
    assert read(key_down(pygame.KSCAN_UP)) == read(seconds=0.5) == [Command.UP]
    assert read(key_up(pygame.KSCAN_UP), seconds=0.5) == []
    assert read(key_down(pygame.KSCAN_RETURN), seconds=1) == [Command.CONFIRM]


def test_a_trembling_stick_steps_once(read):
    assert read(*(tilting(pygame.CONTROLLER_AXIS_LEFTX, share) for share in (0.3, 0.65, 0.55, 0.7))) == [Command.RIGHT]
    assert read(tilting(pygame.CONTROLLER_AXIS_LEFTX, -1)) == [Command.LEFT]
    assert read(tilting(pygame.CONTROLLER_AXIS_LEFTX, 0), seconds=1) == []


def test_panning_lasts_until_the_window_loses_the_focus(read):
    assert read(key_down(pygame.KSCAN_A), seconds=0.5) == read(seconds=0.5) == [Panned(-0.5, 0)]
    assert read(pygame.Event(pygame.WINDOWFOCUSLOST)) == []


def test_a_gamepad_is_opened_when_plugged_in_and_lets_go_when_pulled_out(read, ports):
    read(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=1))
    ports.plug.assert_called_once_with(1)
    assert len(read(tilting(pygame.CONTROLLER_AXIS_RIGHTY, 1), tilting(pygame.CONTROLLER_AXIS_LEFTY, 1))) == 2
    assert read(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0), seconds=1) == []
