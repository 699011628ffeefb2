import gc

import pygame
import pytest

from game.ui.app import App
from game.ui.input import Clicked, Command
from game.ui.scene import Scene
from game.ui.window import NoDisplayError, open_window
from tests.ui.hands import Hands


class Witness(Scene):
    def __init__(self, app, overlay=False):
        super().__init__(app)
        self.overlay = overlay
        self.layouts, self.inputs, self.draws = [], [], 0

    def layout(self):
        self.layouts.append((self.app.style.size, self.app.translate.language))

    def handle(self, action):
        self.inputs.append(action)

    def draw(self, surface):
        self.draws += 1
        if not self.overlay:
            surface.fill("white")


@pytest.fixture
def app():
    app = App(size=(1280, 720))
    app.push(Witness(app))
    yield app
    app.window.close()


def test_a_scene_is_laid_out_on_entry_resize_and_change_of_language(app):
    Hands(app).resize((1600, 1200))
    app.configure(language="fr")
    assert app.scene.layouts == [((1280, 720), "en"), ((1600, 1200), "en"), ((1600, 1200), "fr")]
    assert app.style.scale == 1.25


def test_a_very_large_window_is_drawn_smaller_and_clicks_follow(app):
    hands = Hands(app)
    hands.resize((3840, 2160))
    hands.click((3000, 2000))
    assert app.style.size == (1920, 1080)
    assert app.scene.inputs[-1] == Clicked((1500, 1000))
    assert app.window.native.get_surface().get_at((3839, 2159)) == pygame.Color("white")


def test_an_overlay_freezes_and_dims_the_scene_beneath(app):
    beneath = app.scene
    app.push(Witness(app, overlay=True))
    Hands(app).keyboard(Command.CONFIRM, Command.CANCEL)
    assert app.scene.inputs == [Command.CONFIRM, Command.CANCEL]
    assert Command.CONFIRM not in beneath.inputs
    assert beneath.draws == 1
    assert 0 < app.window.canvas.get_at((5, 5)).r < 128
    app.pop()
    assert app.scene is beneath


def test_f11_toggles_the_full_screen(app):
    hands = Hands(app)
    hands.tap(pygame.KSCAN_F11)
    assert app.window.fullscreen
    hands.tap(pygame.KSCAN_F11)
    assert not app.window.fullscreen


def test_nothing_is_drawn_while_minimised(app):
    Hands(app).post(pygame.Event(pygame.WINDOWMINIMIZED))
    assert app.scene.draws == 0


def test_closing_the_window_ends_the_run(app):
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    assert not app.running


def test_the_collector_makes_a_full_pass_only_after_a_change_of_screen(app):
    kept, passes = [], []

    class Hoarder(Witness):
        def update(self, seconds):
            kept.extend([] for _ in range(100_000))
            if self.draws == 5:
                app.quit()

    def note(phase, info):
        if phase == "start" and info["generation"] == 2 and kept:
            passes.append(app.scene.draws)

    thresholds = gc.get_threshold()
    app.reset(Hoarder(app))
    gc.callbacks.append(note)
    app.run()
    gc.callbacks.remove(note)
    assert (passes, gc.get_threshold()) == ([1], thresholds)


def test_leaving_the_last_scene_stops_the_app(app):
    app.pop()
    Hands(app).keyboard(Command.CONFIRM)
    assert not app.running


def test_a_driver_that_shows_nothing_is_refused_unless_it_was_asked_for(app, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplayError):
        open_window()
