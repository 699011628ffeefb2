"""The way into a booth, for the command line."""

import signal

from game.storage.booth.figures import Close
from game.storage.booth.loading import Booth
from game.ui.booth.flow import BoothFlow
from game.ui.launch import Display, open_app
from game.ui.scenes.dialogues import ProblemsScene
from game.view.message import msg


def open_booth(display: Display, booth: Booth, seed: int | None = None) -> None:
    """Run until the host closes it, or the system asks the program to end. Raises `NoDisplayError`."""
    app = open_app(display)
    if app.window.fullscreen != display.fullscreen:
        app.adopt(fullscreen=display.fullscreen)
    flow = BoothFlow(app, booth, seed)
    # SDL would turn the signal into a request to close the window, which the booth refuses.
    before = signal.signal(signal.SIGTERM, lambda number, frame: app.quit())
    try:
        with app.guarded():
            flow.show_title()
            flow.programme.warm_up()
            if booth.problems:
                app.push(ProblemsScene(app, msg("Problems with files"), booth.problems))
        app.run()
    finally:
        flow.end_visit(Close.INTERRUPTED)
        signal.signal(signal.SIGTERM, before)
