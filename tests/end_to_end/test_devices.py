"""A whole game from the title to the result, with each device alone."""

import math

import pygame
import pytest

from game.bots.players import Player, decide
from game.storage.settings import Settings, Speed
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input import Command, Device
from game.ui.scenes.result import ResultScene
from tests.end_to_end.mouse import MOST_FRAMES, Mouse

ARROWS = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)


class Ports:
    def __init__(self):
        self.calls = []

    def plug(self, device_index):
        self.calls.append("plug")

    def unplug(self):
        self.calls.append("unplug")


class Finger(Mouse):
    device = Device.TOUCH

    def open_the_game(self):
        for button in ("play", "scenario:crossroads", "start", "begin"):
            self.touch(button)

    def use(self, tool):
        controls = self.scene.controls
        self.touch(tool.slot.key)
        if self.scene.controls is controls and tool.deed:
            self.touch(tool.slot.key)

    def act_on(self, square):
        controls, camera, hud = self.scene.controls, self.scene.theatre.board.camera, self.scene.hud
        (x, y), (middle_x, middle_y) = camera.centre_of(square), hud.board_focus.center
        if hud.covers((x, y)) or not hud.board_focus.collidepoint(x, y):
            self.swipe((middle_x, middle_y), (middle_x + 40, middle_y), (2 * middle_x - x, 2 * middle_y - y))
        self.touch(camera.centre_of(square))
        assert self.scene.controls is controls, "a first tap only shows"
        self.touch(camera.centre_of(square))


class Typist(Mouse):
    device = Device.KEYBOARD

    def give(self, *commands):
        self.keyboard(*commands)

    def jump(self):
        self.keyboard(Command.NEXT_TARGET)

    def open_the_game(self):
        self.give(Command.CONFIRM)
        cards = [key for key in self.scene.widgets.keys if key.startswith("scenario:")]
        self.give(*[Command.NEXT] * cards.index("scenario:crossroads"))
        self.give(Command.CONFIRM, Command.CONFIRM)

    def use(self, tool):
        if tool is self.scene.controls.menu.main:
            self.give(*[Command.END_TURN] * (1 + tool.confirms))
            return
        for _ in range(1 + tool.confirms):
            self.press_button(tool.slot.key)

    def press_button(self, key):
        hud = self.scene.hud
        if not hud.focused:
            self.give(Command.PANELS)
        for _ in range(20):
            if hud.hovered == key:
                return self.give(Command.CONFIRM)
            (x, y), (to_x, to_y) = hud.find(hud.hovered).rect.center, hud.find(key).rect.center
            self.give(arrow_along(0 if abs(to_y - y) > 20 else to_x - x, to_y - y))
        raise AssertionError(f"the arrows do not reach {key}")

    def act_on(self, square):
        if self.scene.hud.focused:
            self.give(Command.PANELS)
        assert self.scene.cursor, "the cursor is visible when the board has it"
        standing = {piece.square for piece in self.scene.playback.stage.pieces if not piece.fallen}
        for _ in range(40):
            cursor = self.scene.cursor
            if cursor == square:
                return self.give(Command.CONFIRM)
            if square in standing:
                self.jump()
            else:
                self.give(arrow_along(square.x - cursor.x, square.y - cursor.y))
        raise AssertionError(f"the cursor does not reach {square}")


class PadHolder(Typist):
    device = Device.GAMEPAD

    def give(self, *commands):
        self.gamepad(*commands)

    def jump(self):
        self.pull(pygame.CONTROLLER_AXIS_TRIGGERRIGHT)

    def act_on(self, square):
        """The first time, the cable comes out while the stick is held."""
        if not self.ports.calls:
            tilt = pygame.Event(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=32767
            )
            self.post(tilt, pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
            cursor = self.scene.cursor
            self.wait(0.6)
            assert (self.scene.cursor, self.app.prompts.device) == (cursor, Device.KEYBOARD)
            self.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0))
            assert self.ports.calls == ["unplug", "plug"]
        super().act_on(square)


def arrow_along(dx, dy):
    direction = (math.copysign(1, dx), 0) if dx else (0, math.copysign(1, dy))
    return next(arrow for arrow in ARROWS if arrow.direction == direction)


def answer(hand, keys):
    controls = hand.scene.controls

    def gives(deed):
        return deed is not None and [option.key for option in deed.answers] == keys

    tools = [tool for tool in (*controls.menu.tools, controls.menu.main) if tool and tool.slot.refusal is None]
    if tool := next((tool for tool in tools if tool.deed and gives(tool.deed())), None):
        hand.use(tool)
    else:
        tool, square = next((tool, at) for tool in tools for at in hand.likely_squares(keys) if gives(tool.aim(at)))
        if tool is not controls.tool:
            hand.use(tool)
        hand.act_on(square)
    assert not hand.playing or hand.scene.controls is not controls, f"{keys} was not given"


@pytest.mark.parametrize("kind", [Typist, PadHolder, Finger])
def test_a_game_is_finished_with_one_device(kind, monkeypatch):
    ports = Ports()
    app = App(size=(1280, 720), ports=ports, settings=Settings(speed=Speed.INSTANT, reduced_motion=True))
    Flow(app, seed=1).show_title()
    hand = kind(app)
    hand.ports = ports
    hand.open_the_game()
    session, draw, frames = hand.scene.session, hand.scene.draw, iter(range(MOST_FRAMES))
    # Drawing is most of the cost, and no input depends on it.
    monkeypatch.setattr(hand.scene, "draw", lambda surface: next(frames) % 25 or draw(surface))
    assert session.scenario.id == "crossroads"

    while request := hand.await_question(skipping=False):
        answer(hand, [option.key for option in decide(Player.SIMPLE, session.match, request)])
        assert app.prompts.device is kind.device

    assert isinstance(hand.scene, ResultScene)
    assert bool(ports.calls) == (kind is PadHolder)
    app.window.close()
