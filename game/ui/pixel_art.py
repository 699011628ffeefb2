"""Resizing that keeps a designer's pixel art crisp."""

import math

import pygame

LARGEST = 48
"""A tile or a figure's picture of up to so many pixels a side is taken for pixel art."""


def crisp(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Each pixel becomes a block, and only the edges between blocks are smoothed, so that all look as wide."""
    factors = math.ceil(size[0] / picture.width), math.ceil(size[1] / picture.height)
    return pygame.transform.smoothscale(pygame.transform.scale_by(picture, factors), size)
