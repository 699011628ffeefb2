"""The screens of a booth."""

import pygame

from game.core.words import Words
from game.storage.booth.loading import booth_of
from game.storage.booth.setup import SetupFile
from game.ui.booth.flow import BoothFlow
from game.ui.input import Command
from tests.ui.booth.stall import HOST
from tests.ui.hands import key_down


def booth(usher):
    app = usher.app
    app.after_frame = None
    flow = BoothFlow(app, booth_of(SetupFile(tagline=Words.of("Tocsin"))), seed=1)
    flow.show_title()
    for _ in range(3):
        usher.scene.update(0.4)
    yield "booth-attract"
    flow.show_scenarios()
    while usher.scene.paint_a_picture():
        usher.scene.layout()
    yield "booth-choice"
    usher.press("scenario:heist")
    usher.rest()
    yield "booth-board"
    usher.keyboard(Command.PAUSE)
    yield "booth-pause"
    usher.post(key_down(pygame.KSCAN_H, HOST))
    yield "booth-host"
    usher.post(key_down(pygame.KSCAN_H, HOST))
    usher.press("finish")
    yield "booth-farewell"
    usher.press("stars:4")
    usher.post(key_down(pygame.KSCAN_H, HOST))
    usher.press("host:figures")
    yield "booth-figures"
    flow.warden.idle = SetupFile().idle
    usher.post()
    yield "booth-countdown"
    usher.keyboard(Command.UP)
    flow.show_scenarios()
    usher.press("scenario:last-lantern")
    usher.rest()
    yield "booth-table"
