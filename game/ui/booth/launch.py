"""The way into a booth, for the command line."""

import signal
from dataclasses import replace

import pygame

from game.storage.booth.figures import Close
from game.storage.booth.loading import Booth
from game.ui.app import App
from game.ui.booth.flow import BoothFlow
from game.ui.launch import Display, open_app
from game.ui.scenes.dialogues import ProblemsScene
from game.view.message import msg


def open_booth(display: Display, booth: Booth, seed: int | None = None) -> None:
    """Run until the host closes it, or the system asks the program to end. Raises `NoDisplayError`."""
    app = open_app(replace(display, fullscreen=False))
    _fit_window(app, fullscreen=display.fullscreen)
    flow = BoothFlow(app, booth, seed)
    # SDL would turn the signal into a request to close the window, which the booth refuses.
    before = signal.signal(signal.SIGTERM, lambda number, frame: app.quit())
    try:
        with app.guarded():
            flow.show_title()
            flow.warm_up()
            if booth.problems:
                app.push(ProblemsScene(app, msg("Problems with files"), booth.problems))
        app.run()
    finally:
        flow.end_visit(Close.INTERRUPTED)
        signal.signal(signal.SIGTERM, before)


def _fit_window(app: App, *, fullscreen: bool) -> None:
    """Whatever the settings say. A kiosk may have no window manager to enlarge the window, so that is done first."""
    app.adopt(fullscreen=False)
    if fullscreen:
        app.window.native.size, app.window.native.position = pygame.display.get_desktop_sizes()[0], (0, 0)
        app.adopt(fullscreen=True)
