import pygame
import pytest

from game.ui.app import App
from game.ui.input import Command
from game.ui.pacing import SpareTime, Stir
from game.ui.scene import Scene
from tests.ui.hands import FRAME, Hands, moving


class Canvas(Scene):
    stir = Stir.FLICKER
    draws = updates = 0

    def update(self, seconds):
        self.updates += 1

    def draw(self, surface):
        self.draws += 1


@pytest.fixture
def rested():
    """Hands that have left the app alone for a while."""
    app = App(size=(1280, 720))
    app.push(Canvas(app))
    hands = Hands(app)
    with app.in_real_time():
        hands.wait(2)
        yield hands
    app.window.close()


def draws_in_a_second(hands):
    before = hands.app.scene.draws
    hands.wait(1, step=FRAME)
    return hands.app.scene.draws - before


@pytest.mark.parametrize(("stir", "draws"), [(Stir.FLICKER, 15), (Stir.DRIFT, 30), (Stir.ACTION, 60)])
def test_a_screen_left_alone_is_drawn_as_often_as_it_moves_and_always_updated(rested, stir, draws):
    scene = rested.app.scene
    scene.stir, scene.updates = stir, 0
    assert (draws_in_a_second(rested), scene.updates) == (draws, 60)


@pytest.mark.parametrize(
    "disturb",
    [
        lambda hands: hands.post(moving((5, 5))),
        lambda hands: hands.keyboard(Command.CONFIRM),
        lambda hands: hands.gamepad(Command.CONFIRM),
        lambda hands: hands.post(pygame.Event(pygame.WINDOWEXPOSED)),
    ],
    ids=["mouse", "keyboard", "gamepad", "uncovering"],
)
def test_an_input_is_drawn_in_its_own_frame_and_so_is_what_follows(rested, disturb):
    before = rested.app.scene.draws
    disturb(rested)
    assert rested.app.scene.draws == before + 1
    assert draws_in_a_second(rested) == 60


def test_a_new_screen_is_drawn_at_once(rested):
    rested.app.push(Canvas(rested.app))
    assert draws_in_a_second(rested) == 60


def test_a_stick_that_trembles_wakes_nothing(rested):
    rested.post(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=900))
    assert draws_in_a_second(rested) == 15


def claims(costs):
    """For frames of these costs, in milliseconds, whether each may take on work that can wait."""
    now = [0.0]
    spare_time = SpareTime(lambda: now[0])
    for cost in costs:
        spare_time.begin_frame()
        now[0] += cost / 1000
        yield spare_time.claim()


def test_only_cheap_frames_take_on_work_that_can_wait():
    assert list(claims([2, 12, 40, 5])) == [True, False, False, True]


def test_a_machine_with_no_cheap_frame_still_gets_through_that_work():
    assert sum(claims([20] * 120)) == 4
