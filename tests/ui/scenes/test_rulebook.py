import pytest

from game.storage.rulebook import rulebook
from game.text.translator import LANGUAGES
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input import Command
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.title import TitleScene
from tests.ui.hands import Hands
from tests.ui.scenes.menus import bundled, seated


def opened(place="", language="en"):
    hands = Hands(App(language, size=(1280, 720)))
    hands.app.push(RulebookScene(hands.app, place))
    return hands


def test_it_opens_from_the_title_and_from_the_pause_menu_on_the_rules_in_play():
    hands = Hands(app := App("en", size=(1280, 720)))
    (flow := Flow(app)).show_title()
    hands.click("rules")
    assert isinstance(app.scene, RulebookScene)
    hands.click("back")
    assert isinstance(app.scene, TitleScene)

    flow.pause(seated(bundled("crossroads")))
    hands.click("rules")
    assert app.scene.place == "malhya"
    hands.gamepad(Command.CANCEL)
    assert isinstance(app.scene, PauseScene)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_its_paper(language):
    hands = opened(language=language)
    for chapter in rulebook(language).chapters:
        text = hands.app.scene.find("text")
        assert hands.app.scene.place in ("", chapter.name)
        assert all(strip.width <= text.rect.width for strip in text.strips)
        hands.keyboard(Command.NEXT)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_arrows_choose_a_section_and_scroll_it(device):
    hands = opened()
    press, scene = getattr(hands, device), hands.app.scene
    press(*[Command.DOWN] * 3)
    assert scene.place == "board"
    press(Command.RIGHT, Command.DOWN, Command.DOWN)
    assert scene.find("text").offset > 0
    press(Command.LEFT, Command.DOWN)
    assert scene.place.startswith("board#")


def test_the_wheel_and_a_finger_scroll_within_the_page_and_the_contents_follow():
    hands = opened("malhya")
    scene = hands.app.scene
    text, first = scene.find("text"), scene.find("list").chosen
    x, y = text.rect.center
    hands.swipe((x, y), (x, y - 50), (x, y - 200))
    assert text.offset == pytest.approx(200)
    hands.scroll("text", -500)
    assert text.offset == text.travel
    assert scene.find("list").chosen > first
    hands.scroll("text", 500)
    assert text.offset == 0


def test_a_click_in_the_contents_turns_to_that_page():
    hands = opened("malhya")
    contents = hands.app.scene.find("list").rect
    hands.click((contents.centerx, contents.top + 50))
    assert hands.app.scene.place == "board"
