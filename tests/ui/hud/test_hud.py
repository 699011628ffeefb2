from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.ui.app import App
from game.ui.hud import Decision, Hud, Prompt
from game.ui.input import Command
from game.ui.scene import Scene
from game.view.message import Tone
from game.view.panels import Banner, Billing, Countdown, FigureCard, Forecast, Gauge, Goal, Note, Slot, Stat, Track
from tests.ui.hands import Hands
from tests.ui.hud import samples
from tests.ui.hud.samples import HERO


class Table(Scene):
    """A crowded HUD over a blank board, which keeps whatever the panels leave it."""

    def __init__(self, app):
        super().__init__(app)
        self.presses, self.left_over = [], []
        self.hud = Hud(app.style, self.presses.append, app.sounds.play)
        samples.crowd(self.hud)

    def layout(self):
        self.hud.layout(self.app.style)

    def handle(self, action):
        if not self.hud.handle(action):
            self.left_over.append(action)

    def update(self, seconds):
        self.hud.update(seconds)

    def draw(self, surface):
        surface.fill("black")
        self.hud.draw(surface)
        self.hud.draw_above(surface)

    def find(self, key):
        return self.hud.find(key)


@pytest.fixture
def hands():
    app = App("fr", size=(1280, 720))
    app.push(Table(app))
    yield Hands(app)
    app.window.close()


@pytest.fixture
def table(hands):
    return hands.app.scene


@pytest.fixture
def hud(table):
    return table.hud


def pixels(hands):
    hands.post()
    return pygame.image.tobytes(hands.app.window.canvas, "RGB")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (2560, 1080), (1280, 960)])
def test_a_crowded_screen_keeps_everything_in_view_and_apart(hands, hud, size):
    hands.resize(size)
    keys = [slot.key for slot in (*samples.ACTIONS, *samples.TOOLS)]
    keys += ["end", "log", "goal:0", "goal:5", "card:badge:0", "card:stat:3", "card:note:2", "turn:f0", "turn:f15"]
    rects = [hud.board_focus, hud.tray_rect, *(hud.find(key).rect for key in keys)]
    assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
    assert not any(one.inflate(-2, -2).colliderect(other) for one, other in combinations(rects, 2))


def test_presses_are_reported_by_key_and_never_reach_the_board(hands, hud, table):
    for target in ("run", "turn:f4", "undo", "end", hud.tray_rect.center):
        hands.click(target)
    hands.tap(pygame.KSCAN_4)
    assert table.presses == ["run", "turn:f4", "undo", "end", "pebble"]
    assert table.left_over == []


def test_a_refused_action_flashes_its_reason_for_a_while(hands, hud, table):
    before = pixels(hands)
    hands.tap(pygame.KSCAN_3)
    assert pixels(hands) != before
    hud.update(5)
    assert pixels(hands) == before
    assert table.presses == []


def test_the_focus_visits_the_panels_and_returns_to_the_board(hands, hud, table):
    hands.gamepad(Command.RIGHT, Command.PANELS, Command.RIGHT, Command.CONFIRM, Command.LEFT)
    assert table.presses == ["run"]
    assert table.left_over == [Command.RIGHT, Command.LEFT]


def test_a_prompt_replaces_the_bar_and_offers_its_default(hands, hud, table):
    hud.set_prompt(samples.prompt(8))
    assert hud.find("walk") is None
    assert not hud.covers(hud.board_focus.center)
    hands.keyboard(Command.CONFIRM, Command.DOWN, Command.CONFIRM, Command.CANCEL)
    assert table.presses == ["answer1", "answer5"]
    assert table.left_over == [Command.CANCEL]
    hud.set_prompt(None)
    assert not hud.focused


def test_a_prompt_takes_the_focus_back_from_a_widget_that_goes(hands, hud, table):
    hud.set_prompt(samples.prompt(2))
    hud._group.focus("turn:f3")
    assert hud.hovered == "turn:f3"
    hud.set_track(Track(1, ()))
    assert hud.hovered == samples.prompt(2).default


def test_equal_values_rebuild_nothing(hud):
    before = hud.find("card:note:0"), hud.find("turn:f3"), hud.find("log")
    samples.crowd(hud)
    hud.set_card(replace(samples.CARD))
    assert (hud.find("card:note:0"), hud.find("turn:f3"), hud.find("log")) == before


def test_the_hovered_turn_can_be_read(hands, hud):
    hands.point("turn:f5")
    assert hud.hovered_figure == "f5"


def test_turns_slide_to_their_new_places(hud):
    track = samples.track(5)
    hud.set_track(track)
    hud.update(5)
    start = hud.find("turn:f1").rect.centerx
    hud.set_track(Track(3, track.turns[::-1]))
    assert hud.find("turn:f1").rect.centerx == start
    hud.update(5)
    assert hud.find("turn:f1").rect.centerx > hud.find("turn:f2").rect.centerx


def test_the_track_slides_in_from_above_the_screen(hud):
    home = hud.find("turn:f1").rect
    hud.slide_in()
    assert hud.find("turn:f1").rect.bottom < 0
    hud.update(1)
    assert hud.find("turn:f1").rect == home


def test_a_long_track_keeps_the_active_figure_in_sight(hud):
    hud.set_track(samples.track(40, active=33))
    assert hud.find("turn:f33")


def test_the_wheel_scrolls_the_log_within_its_ends(hands, hud):
    hands.scroll("log", 500)
    assert 0 < hud.find("log").skipped < len(samples.LOG)
    hands.scroll("log", -500)
    assert hud.find("log").skipped == 0


def test_a_dismissed_alarm_leaves_no_trace(hands, hud):
    before = pixels(hands)
    hud.announce(Banner("Alarme", "Le sergent a vu Maëlle.", Tone.DANGER), 60)
    hud.update(1)
    assert pixels(hands) != before
    hud.dismiss()
    hud.update(0.2)
    assert not hud.announcing
    assert pixels(hands) == before


@pytest.mark.parametrize("count", [0, 1, 30])
@pytest.mark.parametrize("text", ["", "\0{x}\n\n\n", "W" * 400, "mot " * 400], ids=["empty", "odd", "word", "words"])
def test_any_content_can_be_drawn(hands, hud, text, count):
    slots = tuple(Slot(f"s{n}", "key", text, text, 10**n, text if n % 2 else None) for n in range(count))
    gauges = tuple(Gauge("key", text, value, most, Tone.GOOD) for value, most in [(-1, 0), (900, 99), (1, 999)])
    notes = (Note("key", text, text, (samples.DIE,) * count),) * count
    hud.set_goals(text, [Goal(text, False, (0, 10**9))] * count, [Countdown("key", text, Tone.PLAIN)] * count)
    hud.set_card(FigureCard(HERO, text, text, gauges[:count], (Stat("key", text, text),) * count, notes))
    hud.set_track(samples.track(count))
    hud.set_actions(slots)
    hud.set_tools(slots[:5])
    hud.set_decision(Decision(text, text, HERO))
    hud.set_billing(Billing(text, (HERO, text)))
    hud.set_forecast(Forecast(text, (0.0,) * count, count // 2, text))
    hud.set_log([text] * count)
    hud.announce(Banner(text, text, icon="key"), 1)
    hands.keyboard(Command.PANELS, Command.UP)
    hud.set_prompt(Prompt(Decision(text, text), slots, "s0"))
    hands.keyboard(Command.RIGHT)
    hud.update(0.5)
    hands.post()
