"""The share of a core that the game takes while nobody touches it."""

import time
from collections import deque

import pygame

from game.storage.shelf import FEATURED, find_scenario
from game.ui.dice.tumble import bake_all
from game.ui.flow import Flow
from game.ui.launch import Display, open_app
from tests.benchmarks.figures import SIZE, Figure
from tests.benchmarks.frames import open_board

MOST, MOST_MINIMISED = 25, 3
SETTLING_FRAMES, TIMED_FRAMES = 240, 600


def board(app):
    hand = open_board(app, find_scenario(FEATURED))
    hand.await_question()
    deque(bake_all(), 0)  # The first seconds of the first game go to this.
    hand.point(hand.scene.hud.board_focus.center)


def minimised(app):
    board(app)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))


def share(show, *, settling=SETTLING_FRAMES, timed=TIMED_FRAMES):
    """In percent. It runs the app's own loop, on the real clock."""
    app, readings = open_app(Display("en", SIZE)), []
    show(app)
    autosave = app.after_frame

    def read():
        autosave()
        readings.append((time.process_time(), time.perf_counter()))
        if len(readings) > settling + timed:
            app.quit()

    app.after_frame = read
    app.run()
    (cpu, wall), (last_cpu, last_wall) = readings[settling], readings[-1]
    return 100 * (last_cpu - cpu) / (last_wall - wall)


def figures(_options):
    yield Figure("at the board", share(board), "%", MOST)
    yield Figure("in a menu", share(lambda app: Flow(app).show_scenarios()), "%", MOST)
    yield Figure("at the title, where bots fight", share(lambda app: Flow(app).show_title()), "%", MOST)
    yield Figure("minimised", share(minimised, settling=10, timed=15), "%", MOST_MINIMISED)
