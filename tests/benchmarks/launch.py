"""From the start of Python to the title's first frame, and from there to the board's, in a process of its own."""

import subprocess
import sys
import time

RUNS = 3
MOST_SECONDS = 1.5
TO_THE_BOARD = ("play", "start", "begin")


def figures(_options):
    from statistics import median

    from tests.benchmarks.figures import Figure

    command = [sys.executable, "-m", __name__]
    _first, *runs = (subprocess.check_output(command, text=True).split() for _ in range(1 + RUNS))
    to_title, to_board = (median(map(float, times)) for times in zip(*runs, strict=True))
    yield Figure("launch to title", to_title, "s", MOST_SECONDS)
    yield Figure("title to board, through the choice and the briefing", to_board, "s", MOST_SECONDS)


def click_through(app):
    """Stands in for `App.run`."""
    app.frame(0)
    title = time.process_time()
    from tests.end_to_end.mouse import Mouse

    hand = Mouse(app)
    if app.scene.overlay:  # The first launch offers a lesson.
        app.pop()
    start = time.process_time()
    for key in TO_THE_BOARD:
        hand.click(key)
    assert hand.playing
    print(title, time.process_time() - start)


def main():
    """Nothing is imported before the title that the game does not import."""
    from game.cli import main as tocsin
    from game.cli import tune_the_process

    tune_the_process()  # As `tocsin` does before it imports the app.
    from game.ui.app import App

    App.run = click_through
    tocsin(["--size", "1920x1080"])


if __name__ == "__main__":
    main()
