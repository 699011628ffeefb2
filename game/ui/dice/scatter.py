"""Where thrown dice come to rest, and how they get there. The travel is scripted, so none ends on another."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2
from pygame.math import lerp

from game.ui.dice.sprites import Die
from game.ui.dice.tumble import LEFTWARDS, RIGHTWARDS
from game.view.dice import Handful

_TRAVEL_SECONDS = 0.76
_STAGGER_SECONDS = 0.14
LANDED_SECONDS = _TRAVEL_SECONDS + _STAGGER_SECONDS

_FOOTPRINT = Vector2(1.24, 1.42)
"""The room that a resting die needs on the screen, in edges, whatever its yaw."""
_LARGEST_EDGE = 0.255
"""As a fraction of the felt's width."""
# The moments, as fractions of the travel, at which a die touches the felt, and the height that it fell from.
_BOUNCES = ((0.2, 1.0), (0.48, 0.5), (0.68, 0.2), (0.8, 0.06))


@dataclass(frozen=True, slots=True)
class Flight:
    """One die's journey, in pixels. Times are in seconds since the throw."""

    die: Die
    edge: float
    start: Vector2
    end: Vector2
    swerve: float
    delay: float

    def progress(self, seconds: float) -> float:
        return min(1.0, max(0.0, (seconds - self.delay) / _TRAVEL_SECONDS))

    def ground(self, progress: float) -> Vector2:
        """The point of the felt beneath the die."""
        travelled = 1 - (1 - progress) ** 2.6
        return self.start.lerp(self.end, travelled) + Vector2(0, self.swerve * math.sin(math.pi * travelled))

    def bounces(self) -> Iterator[tuple[float, float]]:
        """When it strikes the felt, and how hard, from 0 to 1."""
        for moment, fall in _BOUNCES:
            yield self.delay + moment * _TRAVEL_SECONDS, math.sqrt(fall)


def height(progress: float) -> float:
    """From 1 as a die leaves the hand to 0 on the felt."""
    # The hand lets go at the top of the first arc.
    release = (-_BOUNCES[0][0], 0.0)
    for (take_off, _), (landing, peak) in pairwise((release, *_BOUNCES)):
        if progress < landing:
            share = (progress - take_off) / (landing - take_off)
            return 4 * peak * share * (1 - share)
    return 0.0


def scatter(handfuls: Sequence[Handful], felt: FRect, seed: int) -> dict[tuple[int, int], Flight]:
    """A flight for each (handful, die). Handfuls come from alternate sides, and each has its own band of felt."""
    counts = [len(handful.dice) for handful in handfuls]
    if not any(counts):
        return {}
    chance = Random(seed)
    columns = max(range(1, max(counts) + 1), key=lambda columns: (_edge(counts, columns, felt), columns))
    edge = _edge(counts, columns, felt)
    flights = {}
    for index, (handful, cells) in enumerate(zip(handfuls, _cells(counts, columns, felt, edge), strict=True)):
        tumbles, hand = (LEFTWARDS, felt.right) if index % 2 else (RIGHTWARDS, felt.left)
        first = chance.randrange(len(tumbles))
        for number, (look, rolled, cell) in enumerate(zip(handful.dice, handful.faces, cells, strict=True)):
            end = _spot(cell, edge, number, chance)
            start = Vector2(lerp(end.x, hand, 0.7), lerp(end.y, felt.centery, 0.25))
            # The furthest leave first, so that none has to pass through another.
            lateness = 0.8 * (1 - abs(end.x - hand) / felt.width) + 0.2 * chance.random()
            die = Die(look, rolled, tumbles[(first + number) % len(tumbles)])
            swerve = chance.uniform(-0.25, 0.25) * edge
            flights[index, number] = Flight(die, edge, start, end, swerve, lateness * _STAGGER_SECONDS)
    return flights


def _edge(counts: Sequence[int], columns: int, felt: FRect) -> float:
    """The largest dice that fit in so many columns."""
    rows = sum(math.ceil(count / columns) for count in counts)
    return min(felt.width * _LARGEST_EDGE, felt.width / columns / _FOOTPRINT.x, felt.height / rows / _FOOTPRINT.y)


def _cells(counts: Sequence[int], columns: int, felt: FRect, edge: float) -> Iterator[list[FRect]]:
    """For each handful, a rectangle for each die. None overlaps another."""
    row_counts = [math.ceil(count / columns) for count in counts]
    depth = min(felt.height / sum(row_counts), 1.5 * _FOOTPRINT.y * edge)
    top = felt.centery - depth * sum(row_counts) / 2
    for count, rows in zip(counts, row_counts, strict=True):
        cells: list[FRect] = []
        for row in range(rows):
            abreast = count // rows + (row < count % rows)
            width = min(felt.width / abreast, 1.3 * _FOOTPRINT.x * edge)
            left = felt.centerx - width * abreast / 2
            cells += [FRect(left + column * width, top, width, depth) for column in range(abreast)]
            top += depth
        yield cells


def _spot(cell: FRect, edge: float, number: int, chance: Random) -> Vector2:
    """Somewhere in the cell, high and low by turns so that a row does not look laid by hand."""
    slack = (Vector2(cell.size) - _FOOTPRINT * edge) / 2
    across, down = chance.uniform(-0.8, 0.8), chance.uniform(0.2, 0.9) * (-1) ** number
    return Vector2(round(cell.centerx + slack.x * across), round(cell.centery + slack.y * down))
