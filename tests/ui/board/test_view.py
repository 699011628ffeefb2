from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from game.core.geometry import Facing, Square
from game.paths import ASSETS
from game.text.translator import translator
from game.ui.board import ground, tags
from game.view import stage
from game.view.message import Tone
from game.view.stage import Area, AreaStyle, Fog, Piece, Portrait, Prop, Stage, Tag
from tests.ui.board.views import FOCUS, WALL_COLUMN, frame, pixels

HERO = Piece("hero", Portrait("hood", 0), Square(2, 2))
WEST = frozenset(Square(x, y) for x in range(WALL_COLUMN) for y in range(8))
EFFECTS = [
    stage.Lunge("hero", "hero"),
    stage.Lunge("hero", "nobody"),
    stage.Recoil("hero"),
    stage.Recoil("nobody"),
    stage.Missile(Square(1, 1), Square(5, 3)),
    stage.Missile(Square(1, 1), Square(1, 1), lobbed=True),
    stage.Floater(Square(2, 2), "{long}\0 " * 200, Tone.DANGER, "blood"),
    stage.Floater(Square(2, 2), "", Tone.GOOD),
    stage.Ripple(((Square(3, 3),), (Square(3, 4), Square(4, 4)))),
    stage.Ripple(()),
]


def brightness(view, x, y):
    return pixels(view, Square(x, y)).mean()


def test_a_light_warms_its_own_side_of_a_wall_only(board):
    lit, unlit = board(light={}), board(light={"lit": "false"})
    assert brightness(lit, 3, 4) > brightness(unlit, 3, 4) + 20
    assert brightness(lit, 7, 4) == pytest.approx(brightness(unlit, 7, 4), abs=1)


def test_a_map_with_no_light_is_not_dimmed(board):
    assert brightness(board(), 3, 4) > 1.5 * brightness(board(light={"lit": "false"}), 3, 4)


def test_torchlight_wavers_on_the_floor(board):
    view, levels = board(light={}), []
    for _ in range(12):
        view.update(0.1)
        levels.append(brightness(view, 3, 4))
    assert max(levels) - min(levels) > 8


def test_an_unlit_light_burns_once_kindled(board):
    view = board(light={"lit": "false"})
    cold = brightness(view, 3, 4)
    view.show(Stage(kindled=frozenset({"lamp"})))
    view.settle()
    assert brightness(view, 3, 4) > cold + 20


@pytest.mark.parametrize("value", ["", "nan", "inf", "-3", "0", "1e9", "#12", "#00000000", "é\0", "mauve"])
def test_a_light_survives_any_property(board, value):
    frame(board(light={"radius": value, "color": value, "lit": value, "flame": value}))


def test_a_map_sets_its_own_ambient_light_unless_it_is_no_colour(board):
    red, _, blue = pixels(board(ambient="#ff8040"), Square(3, 3)).mean(axis=(0, 1))
    assert red > 2 * blue
    assert np.array_equal(pixels(board(ambient="#12")), pixels(board()))


def test_a_square_to_hide_on_is_darker(board):
    view = board(Stage(shadows=frozenset({Square(3, 3)})))
    assert brightness(view, 3, 3) < 0.7 * brightness(view, 3, 5)


def test_fog_dims_what_is_remembered_and_hides_the_rest(board):
    view = board(Stage(fog=Fog(WEST, frozenset(square for square in WEST if square.y < 4), ())))
    assert brightness(view, 3, 2) > brightness(view, 3, 5) + 10 > brightness(view, 9, 3) + 20


def test_nothing_unexplored_shows_through_the_fog(board):
    fogged = Stage(fog=Fog(frozenset(), frozenset(), ()))
    chest = Prop("chest", "chest_closed", Square(3, 3), "padlock", warded=True)
    assert np.array_equal(pixels(board(replace(fogged, props=(chest,)), light={})), pixels(board(fogged)))


def test_the_alarm_pulses_and_leaves_the_light_red(board):
    def redness():
        red, _, blue = pixels(view, Square(3, 3)).mean(axis=(0, 1))
        return red - blue

    view = board()
    calm = redness()
    view.show(Stage(alarm=True))
    pulse = redness()
    view.update(3)
    assert pulse > redness() > calm


@pytest.mark.parametrize("style", AreaStyle)
def test_an_area_covers_exactly_its_squares(board, style):
    squares = frozenset({Square(2, 2), Square(3, 2), Square(3, 3), Square(4, 4)})
    view = board()
    bare = pixels(view)
    view.mark([Area(squares, style)])
    changed = np.argwhere((pixels(view) != bare).any(axis=2))
    assert {view.camera.square_at(pixel) for pixel in changed} == squares


def test_a_walk_is_continuous_though_its_steps_overlap(board):
    view = board(Stage((HERO,)))
    track = [view.piece_centre("hero")[0]]
    for x in range(3, 6):
        view.show(Stage((replace(HERO, square=Square(x, 2)),)), 0.12)
        for _ in range(6):
            view.update(1 / 60)
            track.append(view.piece_centre("hero")[0])
    assert all(0 < after - before < view.camera.viewport.side / 4 for before, after in pairwise(track))
    view.skip()
    assert view.piece_centre("hero") == view.camera.centre_of(Square(5, 2))


def test_a_piece_fades_away_when_it_leaves(board):
    view = board(Stage((HERO,)))
    view.show(Stage())
    view.update(0.05)
    assert view.piece_centre("hero")
    view.update(1)
    assert view.piece_centre("hero") is None


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: type(effect).__name__)
def test_an_effect_plays_and_leaves_no_trace(board, effect):
    view = board(Stage((HERO,)))
    before = pixels(view)
    assert 0 < view.play(effect) < 1.5
    for _ in range(20):
        frame(view)
        view.update(0.1)
    assert np.array_equal(pixels(view), before)


@cache
def crowded_stage():
    here = Square(3, 3)
    pieces = (
        replace(HERO, life=(0, 0), hiding=True, badges=("key",) * 9),
        Piece("giant", Portrait("barbute", 9), here, 3, Facing.NORTH_WEST, (40, 900), alert=Tone.DANGER),
        Piece("body", Portrait("barbute", 1, "#336699"), here, life=(-2, 3), fallen=True),
        Piece("guard", Portrait("bowman", 1), Square(0, 0), life=(9, 3), alert=Tone.WARNING),
    )
    sprites = sorted((ASSETS / "art" / "props").glob("*.png"))
    props = tuple(Prop(path.stem, path.stem, Square(x, 7), "key", warded=True) for x, path in enumerate(sprites))
    walks = (), (here,), (here, here), (here, Square(4, 4), Square(4, 5))
    marks = (
        *(stage.Route(walk, Tone.FOE, intended, Facing.EAST) for walk in walks for intended in (False, True)),
        *(Area(WEST, style) for style in AreaStyle),
        stage.Line(here, here, Tone.GOOD),
        stage.Ring(here, 3, Tone.ACCENT),
        Tag(here, ""),
    )
    return Stage(pieces, props, marks, WEST, fog=Fog(WEST, WEST, (Square(9, 1),)), alarm=True)


@pytest.mark.parametrize("factor", [0.01, 100])
def test_everything_can_be_drawn_at_any_zoom(board, factor):
    view = board(crowded_stage(), size=(70, 50), light={})
    view.point_at(Square(1, 1))
    view.camera.frame([Square(3, 3)], at_once=True)
    view.camera.zoom(factor, view.camera.centre_of(Square(3, 3)))
    while view.camera.moving:
        view.update(0.05)
        frame(view)


def test_deferred_work_ends_in_the_picture_that_a_fresh_view_draws(board, monkeypatch):
    monkeypatch.setattr(ground, "MOST_PIXELS", 100_000)
    last = Stage(fog=Fog(WEST, WEST, ()), shadows=frozenset({Square(1, 1)}))
    travelled, fresh = board(size=(60, 40)), board(last, size=(60, 40))
    for view in travelled, fresh:
        view.camera.zoom(2, FOCUS.center)
    for step in range(12):
        for view in travelled, fresh:
            view.update(0.05)
            view.camera.pan(20 * step, 14 * step)
        frame(travelled)
        travelled.look_ahead()
    travelled.show(last)
    for _ in range(30):
        travelled.update(0.05)
        frame(travelled)
    assert travelled.camera.square_at(FOCUS.center) in WEST
    assert np.array_equal(pixels(travelled), pixels(fresh))


def test_a_signpost_points_at_a_square_that_is_out_of_view(board):
    view = board().camera.viewport
    far = [Tag(Square(200, 1), "Relic", signpost=True), Tag(Square(200, 2), "Guard")]
    (wedge, around), (_, place) = tags.lay_out(far, view, translator("en"))
    assert place.right < wedge.get_bounding_rect().move(around.topleft).right <= FOCUS.right


def test_tags_stay_inside_the_focus_and_apart(board):
    view = board().camera.viewport
    crowd = [Tag(Square(x, y), "Guard, 56%", icon="key") for x in range(3) for y in range(2)]
    places = [place for _, place in tags.lay_out(crowd, view, translator("en"))]
    assert len(places) == len(crowd)
    assert all(FOCUS.contains(place) for place in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
