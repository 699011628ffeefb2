"""Writes a picture of every screen, and one sheet of them for each size and language.

python -m tests.screens.contact_sheet FOLDER [--size 1280x720] [--language fr] [--walk booth]
"""

import argparse
import math
import os
import tempfile
from itertools import product
from pathlib import Path

import pygame

from game.text.translator import LANGUAGES
from game.ui.lettering import lettering
from game.ui.theme import IVORY, PANEL, Typeface
from tests.screens.catalogue import WALKS
from tests.screens.usher import Usher

SIZES = {"1280x720": (1280, 720), "1920x1080": (1920, 1080), "2560x1080": (2560, 1080)}
COLUMNS, CELL_WIDTH, GAP, CAPTION = 4, 640, 8, 28


def photograph(walks, size, language, folder):
    """Saves each screen at its full size, and yields its name and a small copy."""
    folder.mkdir(parents=True, exist_ok=True)
    for walk in walks:
        usher = Usher(size, language)
        for name in WALKS[walk](usher):
            usher.app.frame(0.0)
            canvas = usher.app.window.canvas
            pygame.image.save(canvas, folder / f"{name}.jpg")
            yield name, pygame.transform.smoothscale_by(canvas, CELL_WIDTH / canvas.width)
        usher.app.window.close()


def sheet(pictures):
    width, height = CELL_WIDTH + GAP, pictures[0][1].height + CAPTION
    whole = pygame.Surface((min(COLUMNS, len(pictures)) * width, math.ceil(len(pictures) / COLUMNS) * height))
    whole.fill(PANEL)
    for index, (name, picture) in enumerate(pictures):
        x, y = index % COLUMNS * width + GAP // 2, index // COLUMNS * height
        whole.blit(lettering(name, Typeface.BOLD, 20, IVORY), (x, y))
        whole.blit(picture, (x, y + CAPTION))
    return whole


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    for option, choices in ("--size", SIZES), ("--language", LANGUAGES), ("--walk", WALKS):
        parser.add_argument(option, nargs="+", choices=list(choices), default=list(choices))
    wanted = parser.parse_args(arguments)
    for size, language in product(wanted.size, wanted.language):
        name = f"{size}-{language}"
        pictures = list(photograph(wanted.walk, SIZES[size], language, wanted.folder / name))
        pygame.image.save(sheet(pictures), wanted.folder / f"{name}.png")
        print(wanted.folder / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TOCSIN_HOME=home)
        main()
