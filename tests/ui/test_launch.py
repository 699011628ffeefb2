import pytest

from game.bots.players import Player
from game.storage.problems import FileError
from game.storage.scenario import load_scenario
from game.storage.settings import save_settings
from game.ui.app import App
from game.ui.launch import Display, open_game, open_title, screenshot
from game.ui.scenes.title import TitleScene
from tests.ui.scenes.menus import seated, write_duel

DISPLAY = Display("fr", (1280, 720), fullscreen=False)


@pytest.fixture
def duel(tmp_path):
    return load_scenario(write_duel(tmp_path))


@pytest.fixture
def runs(monkeypatch):
    """Stands in for the main loop, and keeps the apps that it was asked to run."""
    apps = []
    monkeypatch.setattr(App, "run", lambda app: apps.append(app))
    yield apps
    for app in apps:
        app.window.close()


def test_the_title_opens_with_the_saved_settings(runs):
    save_settings(fullscreen=True, scale=80, lesson_offered=True)
    open_title(DISPLAY)
    assert isinstance(runs[0].scene, TitleScene)
    assert (runs[0].window.fullscreen, runs[0].style.scale, runs[0].translate.language) == (True, 0.8, "fr")


def test_a_game_of_bots_ends_with_no_key_pressed(runs, duel):
    open_game(DISPLAY, session := seated(duel, Player.SIMPLE, Player.SIMPLE))
    for _ in range(2000):
        if runs[0].running:
            runs[0].scene.update(2)
    assert session.match.over
    assert not runs[0].running


def test_a_corrupt_image_fails_before_a_window_opens(runs, duel):
    duel.path.with_name("paving.png").write_bytes(b"")
    with pytest.raises(FileError):
        open_game(DISPLAY, seated(duel, Player.BOT, Player.BOT))
    assert not runs


def test_a_screenshot_has_the_size_asked_for_and_stops_at_the_first_decision(duel):
    session = seated(duel, Player.HUMAN, Player.HUMAN)
    assert screenshot(Display("en", (1400, 800)), session).size == (1400, 800)
    assert session.match.request
