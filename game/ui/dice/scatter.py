"""Where thrown dice come to rest, and how they get there. The travel is scripted, so none ends on another."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import TypeAlias

from pygame import FRect, Vector2
from pygame.math import lerp

from game.ui.dice.solid import solid_with
from game.ui.dice.sprites import Die
from game.ui.dice.tumble import tumbles_of
from game.view.dice import Group, Handful, Sort

_TRAVEL_SECONDS = 0.76
_STAGGER_SECONDS = 0.14
LANDED_SECONDS = _TRAVEL_SECONDS + _STAGGER_SECONDS

_FOOTPRINT = Vector2(1.24, 1.42)
"""The room that a resting die needs on the screen, in edges, whatever its yaw."""
_LARGEST_EDGE = 0.255
"""As a fraction of the felt's width."""
_HEADING_SHARE = 0.13
"""The height of a group's label, as a fraction of the felt's."""
_PEN_MARGIN = 0.02
# The moments, as fractions of the travel, at which a die touches the felt, and the height that it fell from.
BOUNCES = ((0.2, 1.0), (0.48, 0.5), (0.68, 0.2), (0.8, 0.06))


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
        for moment, fall in BOUNCES:
            yield self.delay + moment * _TRAVEL_SECONDS, math.sqrt(fall)


Flights: TypeAlias = dict[tuple[int, int], Flight]
"""By handful and die."""


@dataclass(frozen=True, slots=True)
class Pen:
    """The part of the felt that a sorted group has to itself."""

    group: Group
    heading: FRect
    floor: FRect


def height(progress: float) -> float:
    """From 1 as a die leaves the hand to 0 on the felt."""
    # The hand lets go at the top of the first arc.
    release = (-BOUNCES[0][0], 0.0)
    for (take_off, _), (landing, peak) in pairwise((release, *BOUNCES)):
        if progress < landing:
            share = (progress - take_off) / (landing - take_off)
            return 4 * peak * share * (1 - share)
    return 0.0


def scatter(handfuls: Sequence[Handful], felt: FRect, seed: int) -> Flights:
    """A flight for each (handful, die). Handfuls come from alternate sides, and each has its own band of felt."""
    counts = [len(handful.dice) for handful in handfuls]
    if not any(counts):
        return {}
    chance = Random(seed)
    edge, columns = _best_fit(counts, felt, felt.width * _LARGEST_EDGE)
    flights = {}
    for index, (handful, cells) in enumerate(zip(handfuls, _cells(counts, columns, felt, edge), strict=True)):
        leftwards, first = index % 2 == 1, chance.getrandbits(8)
        hand = felt.right if leftwards else felt.left
        for number, (look, rolled, cell) in enumerate(zip(handful.dice, handful.faces, cells, strict=True)):
            end = _spot(cell, edge, number, chance)
            start = Vector2(lerp(end.x, hand, 0.7), lerp(end.y, felt.centery, 0.25))
            # The furthest leave first, so that none has to pass through another.
            lateness = 0.8 * (1 - abs(end.x - hand) / felt.width) + 0.2 * chance.random()
            tumbles = tumbles_of(solid_with(len(look.faces)), leftwards=leftwards)
            die = Die(look, rolled, tumbles[(first + number) % len(tumbles)])
            swerve = chance.uniform(-0.25, 0.25) * edge
            flights[index, number] = Flight(die, edge, start, end, swerve, lateness * _STAGGER_SECONDS)
    return flights


def pens(flights: Flights, sort: Sort, felt: FRect) -> tuple[Pen, Pen]:
    """The two halves of the felt that the other handfuls leave free."""
    others = [(owner, flight.end.y, flight.edge * _FOOTPRINT.y / 2) for (owner, _), flight in flights.items()]
    top = max((y + half for owner, y, half in others if owner < sort.handful), default=felt.top)
    bottom = min((y - half for owner, y, half in others if owner > sort.handful), default=felt.bottom)
    margin = _PEN_MARGIN * felt.width
    heading = FRect(felt.left + margin, top + margin, felt.width / 2 - 1.5 * margin, _HEADING_SHARE * felt.height)
    floor = FRect(heading.bottomleft, (heading.width, max(1, bottom - margin - heading.bottom)))
    across = heading.width + margin
    return Pen(sort.left, heading, floor), Pen(sort.right, heading.move(across, 0), floor.move(across, 0))


def penned(flights: Flights, sort: Sort, felt: FRect) -> Flights:
    """The same dice, with those of the sorted handful at rest in their pens."""
    filled = [pen for pen in pens(flights, sort, felt) if pen.group.dice]
    largest = flights[sort.handful, 0].edge
    edge = min(_best_fit([len(pen.group.dice)], pen.floor, largest)[0] for pen in filled)
    moved = dict(flights)
    for pen in filled:
        counts = [len(pen.group.dice)]
        cells = next(_cells(counts, _best_fit(counts, pen.floor, edge)[1], pen.floor, edge))
        for die, cell in zip(pen.group.dice, cells, strict=True):
            moved[sort.handful, die] = replace(flights[sort.handful, die], edge=edge, end=round(Vector2(cell.center)))
    return moved


def _best_fit(counts: Sequence[int], felt: FRect, largest: float) -> tuple[float, int]:
    """The edge of the largest dice that fit, and in how many columns."""
    return max((min(largest, _edge(counts, columns, felt)), columns) for columns in range(1, max(counts) + 1))


def _edge(counts: Sequence[int], columns: int, felt: FRect) -> float:
    """The largest dice that fit in so many columns."""
    rows = sum(math.ceil(count / columns) for count in counts)
    return min(felt.width / columns / _FOOTPRINT.x, felt.height / rows / _FOOTPRINT.y)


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
