import pygame
import pytest

from game.ui.app import App
from game.ui.input import Command
from game.ui.scene import Scene
from game.ui.scenes.typing import TypingScene
from tests.ui.hands import Hands, key_down


class Typist(Hands):
    def __init__(self):
        super().__init__(App(size=(1280, 720)))
        self.given = []
        self.app.push(Scene(self.app))
        self.app.push(TypingScene(self.app, "Name", "Old name", self.given.append, longest=12))

    def write(self, text):
        self.post(pygame.Event(pygame.TEXTINPUT, text=text))


@pytest.fixture
def typist():
    return Typist()


def test_typing_replaces_the_text_that_was_offered_up_to_the_limit(typist):
    typist.write("é{x}\x1b/ and far too much")
    typist.tap(pygame.KSCAN_RETURN)
    assert typist.given == ["é{x}/ and fa"]


def test_the_offered_text_can_be_edited(typist):
    for key in pygame.KSCAN_HOME, pygame.KSCAN_DELETE:
        typist.tap(key)
    typist.write("Bo")
    for key in pygame.KSCAN_END, pygame.KSCAN_BACKSPACE, pygame.KSCAN_RETURN:
        typist.tap(key)
    assert typist.given == ["Bold nam"]


def test_a_held_backspace_goes_on_erasing_and_nothing_is_no_answer(typist):
    typist.tap(pygame.KSCAN_END)
    typist.post(key_down(pygame.KSCAN_BACKSPACE))
    typist.wait(1.3)
    typist.tap(pygame.KSCAN_RETURN)
    assert (typist.app.scene.text, typist.given) == ("", [])


def test_the_keys_on_the_screen_serve_a_mouse_and_a_pad(typist):
    for key in "shift", "key:a", "key:b":
        typist.click(key)
    typist.gamepad(Command.END_TURN, Command.RIGHT, Command.CONFIRM, Command.PAUSE)
    assert typist.given == ["Ab n"]
