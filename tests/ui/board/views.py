"""The screen of the board's tests, and what a view draws on it."""

import pygame
from pygame import Rect, Surface

SCREEN, FOCUS = Rect(0, 0, 640, 360), Rect(40, 20, 560, 320)
WALL_COLUMN = 6


def frame(view):
    surface = Surface(SCREEN.size, depth=32)
    view.draw(surface)
    return surface


def pixels(view, square=None):
    surface = frame(view)
    part = surface.subsurface(view.camera.viewport.rect(square)) if square else surface
    return pygame.surfarray.array3d(part).astype(int)
