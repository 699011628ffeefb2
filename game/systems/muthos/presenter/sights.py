"""What is drawn on the board: who fights whom, a formation to come, the share of the dice, and the way of a rout."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from game.core.figures import Figure
from game.core.state import State
from game.core.templates import centre_of
from game.systems.muthos.battle import group_of, members, side_of
from game.systems.muthos.engagement import engagement
from game.systems.muthos.formation import Formation
from game.systems.muthos.melee import HIT, Share
from game.systems.muthos.presenter.wording import DICE_ICON, ROUT_ICON, SAVE_ICON, WARNING_ICON, lead
from game.systems.muthos.rout import Rout
from game.view.cast import group_name, line, portrait, ring, tone_of
from game.view.message import Joined, Percent, Text, Tone, msg
from game.view.overlays import Arrow, Link, Meter
from game.view.stage import Ghost, Mark, Ring, Route, Tag

_PUSH = (-0.2, 0.18)
"""Where a supporter's arrow starts and ends, in squares from its rim."""


def rings(state: State, group: str, tone: Tone | None = None) -> tuple[Ring, ...]:
    return tuple(ring(figure, tone or tone_of(state, figure.side)) for figure in members(state, group))


def engagement_layer(state: State, numbered: str | None = None) -> Iterator[Mark]:
    """A capacity is shown only on a figure that has several opponents.

    It is written out for the group `numbered` alone: a number left on a figure would pass for its life.
    """
    found, figures = engagement(state), state.figures
    for name, load in found.loads.items():
        if len(found.opponents[name]) > 1:
            yield Meter(figures[name].footprint, *load, numbered=group_of(figures[name]) == numbered)
    yield from (Link(figures[one].footprint, figures[other].footprint) for one, other in found.pairs)
    for supporter in (figures[name] for name in sorted(found.supporters)):
        front = [figure for figure in members(state, group_of(supporter)) if figure.id in found.opponents]
        yield _push(supporter, front, tone_of(state, supporter.side))


def formation(state: State, planned: Formation, tone: Tone) -> Iterator[Mark]:
    """The way of the first to set off, and every figure where it would end."""
    for name, path in planned.routes[:1]:
        figure = state.figures[name]
        yield Route((figure.square, *path), tone, size=figure.size)
    for name, path in planned.routes:
        yield Ghost(portrait(state, name), path[-1], state.figures[name].size)


def dice_aimed(state: State, shares: Iterable[Share], tone: Tone) -> Iterator[Tag]:
    """Over each figure, how many dice are thrown at it."""
    dice = Counter[str]()
    for share in shares:
        dice[share.target] += share.dice
    for name, count in dice.items():
        yield Tag(
            state.figures[name].square,
            str(count),
            tone,
            DICE_ICON,
            size=state.figures[name].size,
            detail=msg("the attack dice aimed at this figure"),
            callout=True,
        )


def lines_of_fire(state: State, shares: tuple[Share, ...]) -> Iterator[Mark]:
    figures = state.figures
    for share in shares:
        yield line(figures[share.striker], figures[share.target], Tone.WARNING if share.needs > HIT else Tone.DANGER)
    for target in dict.fromkeys(figures[share.target] for share in shares if share.needs > HIT):
        yield Tag(
            target.square,
            msg("Cover: 5+"),
            Tone.WARNING,
            SAVE_ICON,
            size=target.size,
            detail=msg("what a die needs to hit it behind its cover"),
        )


def flight(state: State, rout: Rout, chance: float) -> Iterator[Mark]:
    """The way of the first to run, or all the ways off the table, and the chance that it comes to that."""
    tone, first = tone_of(state, side_of(state, rout.group)), lead(state, rout.group)
    for name, path in rout.routes if rout.leaves_table else rout.routes[:1]:
        figure = state.figures[name]
        yield Route((figure.square, *path), Tone.DANGER if rout.leaves_table else tone, True, size=figure.size)
    end = rout.routes[0].path[-1] if rout.routes else first.square
    if rout.leaves_table:
        warning: Text = Joined((Percent(chance), msg("Off the table!")), " ")
        yield Tag(
            end,
            warning,
            Tone.DANGER,
            WARNING_ICON,
            signpost=True,
            size=first.size,
            detail=msg("Chance of fleeing for good"),
            subject=group_name(state, rout.group),
        )
    elif rout.routes:
        yield Tag(
            end,
            Percent(chance),
            tone,
            ROUT_ICON,
            size=first.size,
            detail=msg("Chance of a rout, along the dotted line"),
            subject=group_name(state, rout.group),
            callout=True,
        )


def _push(supporter: Figure, front: list[Figure], tone: Tone) -> Arrow:
    start = centre_of(supporter.footprint)
    ahead = min((centre_of(figure.footprint) for figure in front), key=lambda centre: math.dist(start, centre))
    tail, head = (start.moved(start.bearing_to(ahead), supporter.size / 2 + offset) for offset in _PUSH)
    return Arrow(tail, head, tone)
