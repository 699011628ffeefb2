"""What the table shows: everything, with no fog; and what a figure sees, and how far things are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.paths import Walker, walks
from game.core.sight import field_of_view, has_cover, in_contact, sees
from game.core.state import State
from game.core.templates import centre_of
from game.match.free_table.laying import template_marks
from game.match.free_table.room import figure_at
from game.match.free_table.tabletop import Tabletop
from game.match.presenting import is_sneaking
from game.stealth.heist import Heist
from game.stealth.presenter.stage import kindled
from game.stealth.vision import gaze
from game.systems.registry import SYSTEMS
from game.view.cast import line, named, ring, tone_of
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.overlays import Arrow, Link
from game.view.panels import FigureCard, Track
from game.view.stage import Area, AreaStyle, Mark, Ring, Stage, Tag

_FARTHEST = 40
"""In squares. It bounds the work on a huge map."""


def stage(state: State) -> Stage:
    """The system's own picture, with every facing, and with engagements even where it draws none."""
    shown, heist = SYSTEMS[state.setup.system].presenter.stage(state), state.find_part(Heist)
    pieces = tuple(it if it.fallen else replace(it, facing=state.figures[it.id].facing) for it in shown.pieces)
    links = () if any(isinstance(mark, Link) for mark in shown.marks) else tuple(_engagements(state))
    templates = (mark for template in state.part(Tabletop).templates for mark in template_marks(state, template))
    lights = kindled(heist) if heist else shown.kindled
    return replace(shown, pieces=pieces, marks=(*shown.marks, *links, *templates), kindled=lights)


def card(state: State, figure: Figure) -> FigureCard:
    return SYSTEMS[state.setup.system].presenter.card(state, figure)


def track(state: State) -> Track | None:
    """`None` until the fighting has begun."""
    has_begun = state.round > 0 and not is_sneaking(state)
    return SYSTEMS[state.setup.system].presenter.track(state) if has_begun else None


def sight(state: State, figure: Figure) -> tuple[Text, tuple[Mark, ...]]:
    """Until the alarm, a guard's own gaze is drawn within it."""
    ground, base = state.ground, figure.footprint
    squares = frozenset[Square]().union(*(field_of_view(ground, square, _FARTHEST) for square in base.squares))
    seen = [enemy for enemy in state.enemies_of(figure) if sees(ground, base, enemy.footprint)]
    marks: list[Mark] = [Area(squares, AreaStyle.REACH), ring(figure, tone_of(state, figure.side))]
    marks += gaze_of(state, figure)
    for enemy in seen:
        sheltered = has_cover(ground, base, enemy.footprint)
        marks.append(line(figure, enemy, Tone.WARNING if sheltered else Tone.DANGER))
        marks += [Tag(enemy.square, msg("In cover"), Tone.WARNING, size=enemy.size)] * sheltered
    who = named(state, figure.id)
    hint = nmsg("{who} sees {n} enemy.", "{who} sees {n} enemies.", len(seen), who=who)
    return hint if seen else msg("{who} sees no enemy.", who=who), tuple(marks)


def gaze_of(state: State, figure: Figure) -> tuple[Mark, ...]:
    """Only a guard has one, and only until the alarm."""
    if not (is_sneaking(state) and figure.id in state.part(Heist).guards):
        return ()
    watched, noticed = gaze(state, figure)
    return Area(noticed, AreaStyle.NOTICED), Area(watched, AreaStyle.WATCHED)


def measure(state: State, start: Square, end: Square) -> tuple[Text, tuple[Mark, ...]]:
    """Where a figure stands, from the nearest square of its base."""
    one, other = (base_at(state, square) for square in (start, end))
    counted, measured = round(Metric.COUNTED.distance(one, other)), round(Metric.MEASURED.distance(one, other), 1)
    walk = walks(state.ground, one.squares, Walker(), _FARTHEST).costs
    steps = min((walk[square] for square in other.squares if square in walk), default=None)
    facts = (
        nmsg("{n} square counted", "{n} squares counted", counted),
        msg("{distance} in a straight line", distance=measured),
        *(() if steps is None else (msg("{steps} on foot", steps=round(steps)),)),
        _line_of_sight(state, one, other),
    )
    tone = Tone.GOOD if sees(state.ground, one, other) else Tone.DANGER
    length = msg("{counted} · {measured}", counted=counted, measured=measured)
    marks: tuple[Mark, ...] = Ring(*one, Tone.ACCENT), Tag(other.corner, length, tone, "measure-tape", size=other.size)
    return Joined(facts, " · "), marks if one == other else (*marks, Arrow(centre_of(one), centre_of(other), tone))


def base_at(state: State, square: Square) -> Footprint:
    figure = figure_at(state, square)
    return figure.footprint if figure else Footprint(square)


def _line_of_sight(state: State, one: Footprint, other: Footprint) -> Text:
    if not sees(state.ground, one, other):
        return msg("out of sight")
    return msg("in cover") if has_cover(state.ground, one, other) else msg("in plain sight")


def _engagements(state: State) -> Iterator[Link]:
    ground = state.ground
    for one, other in combinations(state.standing(), 2):
        if one.side != other.side and in_contact(ground, one.footprint, other.footprint):
            yield Link(one.footprint, other.footprint)
