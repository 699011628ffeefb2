import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.core.geometry import Square
from game.ui.board.camera import Camera

SCREEN, FOCUS = Rect(0, 0, 1280, 720), Rect(250, 80, 780, 550)
CORNERS = Square(0, 0), Square(39, 29)


def camera_on(width=40, height=30):
    camera = Camera(width, height)
    camera.place(SCREEN, FOCUS, 1)
    camera.frame([Square(width // 2, height // 2)], at_once=True)
    return camera


def in_focus(camera, square):
    return FOCUS.contains(camera.viewport.rect(square))


def test_a_small_map_is_framed_whole():
    camera = camera_on(15, 11)
    assert in_focus(camera, Square(0, 0))
    assert in_focus(camera, Square(14, 10))


def test_a_tiny_map_is_not_blown_up():
    assert camera_on(3, 3).viewport.side == 64


def test_a_large_map_is_framed_on_the_squares_asked_for():
    camera = camera_on()
    camera.frame([Square(25, 12)], at_once=True)
    assert camera.viewport.side == 46
    assert camera.square_at(FOCUS.center) == Square(25, 12)


def test_no_square_lies_beyond_the_map():
    assert camera_on(3, 3).square_at((5, 5)) is None


def test_a_zoom_keeps_the_square_under_the_pointer():
    camera = camera_on()
    pointer = camera.centre_of(Square(24, 12))
    camera.zoom(1.8, pointer)
    while camera.moving:
        camera.update(1 / 60)
        assert camera.square_at(pointer) == Square(24, 12)
    assert camera.viewport.side == 82


def test_the_zoom_runs_from_the_whole_map_to_a_close_view():
    camera = camera_on()
    camera.zoom(0.01, FOCUS.center)
    camera.arrive()
    assert 30 * camera.viewport.side <= FOCUS.height < 30 * (camera.viewport.side + 1)
    camera.zoom(100, FOCUS.center)
    camera.arrive()
    assert camera.viewport.side == 110


def test_the_camera_stays_still_for_what_is_in_view():
    camera = camera_on()
    camera.keep_in_view([Square(21, 15)])
    camera.keep_in_view([])
    assert not camera.moving


@pytest.mark.parametrize("corner", CORNERS)
def test_the_camera_glides_to_what_is_out_of_view(corner):
    camera = camera_on()
    camera.keep_in_view([corner])
    camera.update(1 / 60)
    assert not in_focus(camera, corner)
    camera.update(5)
    assert in_focus(camera, corner)
    assert not camera.moving


def test_a_pan_drags_the_map_and_cancels_a_glide():
    camera = camera_on()
    x, y = camera.centre_of(Square(0, 0))
    camera.keep_in_view([Square(0, 0)])
    camera.pan(30, -20)
    assert not camera.moving
    assert camera.centre_of(Square(0, 0)) == (x + 30, y - 20)


@given(st.lists(st.tuples(st.integers(-9000, 9000), st.integers(-9000, 9000), st.floats(0.1, 10)), max_size=6))
def test_the_map_is_never_lost(moves):
    camera = camera_on()
    for dx, dy, factor in moves:
        camera.pan(dx, dy)
        camera.zoom(factor, (dx % 1280, dy % 720))
        camera.arrive()
    first, last = map(camera.viewport.rect, CORNERS)
    assert first.union(last).inflate(4, 4).collidepoint(FOCUS.center)
    assert [camera.square_at(camera.centre_of(corner)) for corner in CORNERS] == list(CORNERS)


def test_two_armies_are_framed_together_unless_that_would_make_them_tiny():
    camera, near, far = camera_on(), (Square(10, 12), Square(30, 20)), (Square(2, 12), Square(38, 20))
    camera.frame(near, at_once=True)
    assert all(in_focus(camera, square) for square in near)
    camera.frame(far, at_once=True)
    assert camera.viewport.side == 46


@pytest.mark.parametrize("zoomed", [False, True])
def test_it_closes_in_from_a_wide_view_unless_the_player_has_zoomed(zoomed):
    camera = camera_on()
    camera.frame([Square(10, 12), Square(30, 20)], at_once=True)
    if zoomed:
        camera.zoom(0.9, FOCUS.center)
    camera.close_in(Square(20, 15))
    camera.arrive()
    assert (camera.viewport.side == 46) != zoomed
