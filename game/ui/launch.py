"""The ways into the interface, for the command line."""

import gc
import os
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.match.free_table.tabletop import is_on_the_table
from game.match.variants import Variant
from game.storage.saves import SavedGame
from game.storage.settings import load_settings
from game.ui.app import App
from game.ui.board.tiles import MapPainter
from game.ui.flow import Flow
from game.ui.reloader import Reloader
from game.ui.scenes.lessons import offer_first_lesson
from game.ui.scenes.play import PlayScene
from game.ui.scenes.saves.opening import watch
from game.ui.scenes.table.sitting import Sitting
from game.ui.session import Session

_SCREENSHOT_SIZE = (1600, 900)


@dataclass(frozen=True, slots=True)
class Display:
    language: str
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    follows_files: bool = False


def open_title(display: Display, seed: int | None = None) -> None:
    """Run until the player quits. Raises `NoDisplayError`."""
    app = open_app(display)
    with app.guarded():
        flow = Flow(app, seed)
        flow.show_title()
        offer_first_lesson(app, flow)
    app.run()


def open_game(display: Display, session: Session) -> None:
    """Go straight to the board. A game of bots shows its briefing first, and returns soon after its result.

    Raises `FileError` if an image of the map cannot be read, and `NoDisplayError`.
    """
    MapPainter(session.scenario.tiled_map)  # A command fails with a message, and not with a panel that waits for a key.
    app = open_app(display)
    flow = _flow(app, display, session.match.seed + 1)
    with app.guarded():
        is_attended = session.seating.human_sides or is_on_the_table(session.match.checkpoint)
        (flow.begin if is_attended else flow.watch)(session)
    app.run()


def open_table(display: Display, subject: Session | Path | None, seed: int | None) -> None:
    """A game goes straight onto the table. Otherwise the player chooses, starting from a map if one is given.

    Raises `FileError` if an image of the map cannot be read, and `NoDisplayError`.
    """
    if isinstance(subject, Session):
        MapPainter(subject.scenario.tiled_map)
    app = open_app(display)
    table = _flow(app, display, seed).table
    with app.guarded():
        if isinstance(subject, Session):
            table.open(subject)
        else:
            table.show_choice(subject)
    app.run()


def open_calculator(display: Display, variant: Variant | None, seed: int | None) -> None:
    """Raises `NoDisplayError`."""
    app = open_app(display)
    with app.guarded():
        Flow(app, seed).calculator.show(variant)
    app.run()


def open_replay(display: Display, saved: SavedGame) -> None:
    """Leaving the replay ends the app. Raises `NoDisplayError`."""
    app = open_app(display)
    watch(app, Flow(app, saved.snapshot.seed + 1), saved)
    app.run()


def screenshot(display: Display, session: Session) -> pygame.Surface:
    """The game screen at the first decision. It turns the process's display and sound off. Raises `FileError`."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    app = App(display.language, size=display.size or _SCREENSHOT_SIZE)
    try:
        flow, by_hand = Flow(app), is_on_the_table(session.match.checkpoint)
        scene = flow.table.scene(Sitting.of(session)) if by_hand else PlayScene(app, flow, session)
        app.push(scene)
        scene.settle()
        canvas = app.window.canvas
        scene.draw(canvas)
        return pygame.transform.smoothscale(canvas, app.window.native.size)
    finally:
        app.window.close()


def _flow(app: App, display: Display, seed: int | None) -> Flow:
    flow = Flow(app, seed)
    if display.follows_files:
        flow.follow_files(Reloader(app, flow))
    return flow


def open_app(display: Display) -> App:
    gc.freeze()  # What has been imported stays for good, so no pass of the collector need look at it again.
    return App(display.language, size=display.size, fullscreen=display.fullscreen, settings=load_settings())
