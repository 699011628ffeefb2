"""The whole board as a PNG file."""

from itertools import count
from pathlib import Path

import pygame

from game.core.state import State
from game.match.free_table import sights
from game.paths import user_folder
from game.storage.scenario import Scenario
from game.text.translator import Translator
from game.ui.board.camera import USUAL
from game.ui.board.view import BoardView
from game.ui.png import save_png
from game.ui.scenes.table.chits import draw_chits

_SQUARE, _LONGEST_SIDE = 96, 4096
"""In pixels."""


def export_picture(scenario: Scenario, state: State, translate: Translator) -> Path:
    """Among the user's pictures, under a name that none has yet. Raises `FileError`."""
    ground = state.setup.board
    side = min(_SQUARE, _LONGEST_SIDE // max(ground.width, ground.height))
    picture = pygame.Surface((ground.width * side, ground.height * side), depth=32)
    board = BoardView(scenario.tiled_map, ground.rows, translate)
    board.place(picture.get_rect(), picture.get_rect(), side / USUAL)
    board.show(sights.stage(state))
    board.settle()
    board.draw(picture)
    draw_chits(picture, board.camera.viewport, state)
    folder = user_folder() / "pictures"
    taken = {path.name for path in folder.glob("*.png")}
    path = folder / next(name for n in count(1) if (name := f"{Path(scenario.id).name}-{n}.png") not in taken)
    save_png(picture, path)
    return path
