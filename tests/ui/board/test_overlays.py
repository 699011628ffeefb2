import math
from dataclasses import replace

import numpy as np
import pytest

from game.core.geometry import Facing, Footprint, Square
from game.text.translator import translator
from game.ui.board import ranges
from game.view.message import Tone
from game.view.overlays import (
    AimPoint,
    Arrow,
    Band,
    Blaze,
    Covered,
    HeatMap,
    Link,
    Ranges,
    Shape,
    Slide,
    Template,
)
from game.view.stage import Area, AreaStyle, Line, Missile, Ring, Route, Tag
from tests.ui.board.views import pixels


def blast(x, y, radius=2):
    turns = (step * math.tau / 96 for step in range(96))
    outline = tuple((x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns)
    return Template(Shape.BLAST, (x, y), radius, outline)


BLAST = blast(3.5, 3.5)
CUT = replace(BLAST, outline=tuple((min(x, 4), y) for x, y in BLAST.outline))
CONE = Template(Shape.CONE, (1, 3.5), 4, ((1, 3.5), (4.7, 2), (5, 3.5), (4.7, 5)))
SMALL, LARGE = Footprint(Square(2, 2)), Footprint(Square(3, 2), 3)
MARKS = [
    *(BLAST, CONE, replace(BLAST, legal=False), replace(CONE, legal=False)),
    *(Covered(SMALL), Covered(LARGE, ally=True), Link(SMALL, LARGE), Link(LARGE, SMALL, support=2)),
    *(HeatMap((((3.5, 3.5), 1.0), ((4.5, 3.5), 1e-9))), AimPoint((3.5, 3.5)), Arrow((1, 1), (4, 3))),
    Ranges(SMALL, (Band(3, "Short"), Band(CONE.outline, "Long"))),
    Line(Square(0, 0), Square(3, 2), Tone.FOE, (1, 3), (Square(2, 1),)),
    Route((Square(1, 1), Square(2, 1)), Tone.FOE, facing=Facing.EAST, size=3),
    Area(frozenset(LARGE.squares), AreaStyle.THREAT),
]
POINT = Template(Shape.CONE, (3, 3), 6, ((3, 3),) * 3)
EMPTY = Template(Shape.BLAST, (3, 3), 0, ())
DEGENERATE_MARKS = [
    *(POINT, EMPTY, replace(POINT, legal=False), replace(EMPTY, legal=False), blast(-90, 400)),
    *(HeatMap(()), HeatMap((((1, 1), 0.0),)), Arrow((1, 1), (1, 1)), Link(SMALL, SMALL, support=1)),
    Ranges(SMALL, (Band(0, ""), Band((), "\0"), Band(((1, 1),), "x" * 300), Band(500, "Far"))),
]
EFFECTS = [
    *(Slide(BLAST, blast(5.5, 3.5)), Slide(CONE, CONE), Slide(EMPTY, EMPTY)),
    *(Blaze(BLAST), Blaze(CONE), Blaze(POINT), Blaze(EMPTY)),
    *(Missile(Square(1, 1), Square(x, 1), sizes=(2, 2), bullet=True) for x in (1, 5)),
]


def change(view, *marks, square=None):
    """How much the marks alter each pixel, by column and row."""
    view.mark(())
    bare = pixels(view, square)
    view.mark(marks)
    return np.abs(pixels(view, square) - bare).sum(axis=2)


@pytest.mark.parametrize("mark", MARKS)
def test_every_mark_shows(board, mark):
    assert change(board(), mark).any()


@pytest.mark.parametrize("zoom", [0.01, 1, 100])
def test_any_mark_can_be_drawn_at_any_zoom(board, zoom):
    view = board()
    view.camera.zoom(zoom, view.camera.centre_of(Square(3, 3)))
    view.settle()
    change(view, *MARKS, *DEGENERATE_MARKS)


def test_a_template_fills_its_outline_and_nothing_behind_a_wall(board):
    view = board()
    assert change(view, BLAST, square=Square(4, 3)).all()
    assert change(view, CUT, square=Square(2, 3)).all()
    assert not change(view, CUT, square=Square(5, 3)).any()


def test_an_illegal_template_is_patterned_where_a_legal_one_is_even(board):
    view = board()
    legal, illegal = (change(view, replace(CONE, legal=legal), square=Square(3, 3)) for legal in (True, False))
    assert np.abs(np.diff(illegal)).mean() > 5 * np.abs(np.diff(legal)).mean()


def test_a_likelier_landing_has_a_larger_spot(board):
    view = board()
    sizes = [np.count_nonzero(change(view, HeatMap((((3.5, 3.5), chance),)))) for chance in (0.001, 0.009)]
    assert 0 < sizes[0] < sizes[1]


@pytest.mark.parametrize("size", [1, 2, 3])
def test_marks_are_centred_on_a_base_of_any_size(board, size):
    view, top, bottom = board(), Square(2, 1), Square(2, 4)
    centre = view.camera.viewport.rect(top, size).centerx
    for mark in (
        Ring(top, size, Tone.FOE),
        Tag(top, "50%", size=size),
        Covered(Footprint(top, size)),
        Line(top, bottom, Tone.FOE, (size, size)),
        Route((top, bottom), Tone.FOE, size=size),
    ):
        columns = np.flatnonzero(change(view, mark).any(axis=1))
        assert (columns[0] + columns[-1]) / 2 == pytest.approx(centre, abs=2)


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_leaves_no_trace(board, effect):
    view = board()
    before = pixels(view)
    assert 0 < view.play(effect) < 1.5
    for _ in range(14):
        pixels(view)
        view.update(0.1)
    assert (pixels(view) == before).all()


def test_a_slide_ends_with_the_template_where_it_landed(board):
    view, landed, beyond_the_aim = board(), blast(8.5, 3.5), Square(9, 4)
    view.mark([landed])
    expected = pixels(view, beyond_the_aim)
    view.mark(())
    wait = view.play(Slide(BLAST, landed))
    assert (pixels(view, beyond_the_aim) != expected).any()
    view.update(wait)
    assert (pixels(view, beyond_the_aim) == expected).all()


@pytest.mark.parametrize(("template", "shakes"), [(BLAST, True), (CONE, False)])
def test_only_a_blast_shakes_the_table_and_the_pointer_keeps_its_square(board, template, shakes):
    view, far = board(), Square(11, 6)
    view.mark([AimPoint((11.5, 6.5))])
    before, centre = pixels(view, far), view.camera.centre_of(far)
    view.play(Blaze(template))
    view.update(0.02)
    assert (pixels(view, far) != before).any() == shakes
    assert view.camera.centre_of(far) == centre


def test_the_label_of_a_range_keeps_off_the_figures(board):
    view, bands = board().camera.viewport, Ranges(SMALL, (Band(2, "Short"),))
    [(_, usual)] = ranges.labels(view, bands, translator("en"), [])
    [(_, moved)] = ranges.labels(view, bands, translator("en"), [usual])
    assert not moved.colliderect(usual)
