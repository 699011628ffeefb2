import json

import pytest

from game.storage.tiled import Shape, read_map
from tests.storage.tiled.fuzz import SAMPLES
from tests.storage.tiled.maps import MIRROR_X, chunked, element, load, properties, tileset


@pytest.fixture
def place(tmp_path):
    """Reads one object on a map of 6 × 6 squares."""

    def read(*children, sheet=None, **values):
        group = element("objectgroup", element("object", *children, **values))
        return load(tmp_path, sheet or tileset(), group, width=6, height=6).objects[0]

    return read


def test_a_point_stands_on_one_square(place):
    spawn = place("<point/>", id=4, name="Ysolde", class_=" Spawn ", x=40, y=20)
    assert (spawn.id, spawn.name, spawn.kind, spawn.shape, spawn.line) == (4, "Ysolde", "spawn", Shape.POINT, 3)
    assert (spawn.centre, spawn.square, spawn.squares, spawn.points) == ((2.5, 1.25), (2, 1), {(2, 1)}, ())


def test_a_rectangle_covers_the_squares_whose_centre_it_holds(place):
    assert place(x=14, y=15, width=37, height=20).squares == {(1, 1), (2, 1)}


def test_a_shape_too_small_to_hold_a_centre_keeps_its_square(place):
    assert place(x=17, y=17, width=3, height=3).squares == {(1, 1)}


def test_an_ellipse_leaves_out_its_corners(place):
    corners = {(0, 0), (3, 0), (0, 3), (3, 3)}
    ellipse = place("<ellipse/>", width=64, height=64)
    assert ellipse.squares == {(x, y) for x in range(4) for y in range(4)} - corners
    assert ellipse.centre == (2, 2)


def test_a_shape_turns_clockwise_about_its_anchor(place):
    assert place(x=32, y=16, width=48, height=16, rotation=90).squares == {(1, 1), (1, 2), (1, 3)}


def test_a_bent_polygon_takes_no_square_in_its_hollow(place):
    bend = place(element("polygon", points="0,0 48,0 48,16 16,16 16,48 0,48"))
    assert bend.squares == {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}


def test_a_polyline_gives_its_vertices_and_the_squares_that_it_crosses(place):
    patrol = place(element("polyline", points="0,0 32,32 32,0"), x=8, y=8)
    assert patrol.points == ((0, 0), (2, 2), (2, 0))
    assert patrol.squares == {(0, 0), (1, 1), (2, 2), (2, 1), (2, 0)}


def test_a_vast_shape_stops_at_the_edge_of_the_grid(place):
    assert len(place(x=-1e8, y=-1e8, width=2e8, height=2e8).squares) == 36


@pytest.mark.parametrize(
    ("alignment", "rotation", "square"),
    [("unspecified", 0, (2, 1)), ("unspecified", 90, (2, 2)), ("unspecified", 180, (1, 2)), ("topleft", 0, (2, 2))],
)
def test_a_tile_object_stands_where_it_is_seen(place, alignment, rotation, square):
    chest = place(sheet=tileset(objectalignment=alignment), gid=1 | MIRROR_X, x=32, y=32, rotation=rotation)
    assert (chest.shape, chest.squares) == (Shape.TILE, {square})


def test_an_object_moves_with_its_layer_and_its_groups(tmp_path):
    group = element("group", element("objectgroup", element("object", x=1, y=1), offsetx=16), offsety=16)
    assert load(tmp_path, group).objects[0].square == (1, 1)


def test_own_values_win_over_the_templates_and_those_over_the_tiles(tmp_path, place):
    tile = element("tile", properties(a="tile", b="tile", c="tile"), id=2, type="Chest")
    (tmp_path / "props.tsx").write_text(tileset(tile))
    model = element("object", properties(b="template", c="template"), name="Coffer", gid=12, width=16, height=16)
    (tmp_path / "chest.tx").write_text(element("template", '<tileset firstgid="10" source="props.tsx"/>', model))

    chest = place(properties(C="own"), template="chest.tx", x=16, y=32)

    assert (chest.name, chest.kind, chest.square) == ("Coffer", "chest", (1, 1))
    assert chest.properties == {"a": "tile", "b": "template", "c": "own"}


def test_an_instance_takes_its_templates_shape(tmp_path, place):
    model = element("object", element("polyline", points="0,0 16,0"), type="patrol")
    (tmp_path / "round.tx").write_text(element("template", model))
    patrol = place(template="round.tx", x=8, y=24)
    assert (patrol.kind, patrol.points) == ("patrol", ((0, 1), (1, 1)))


def test_a_capsule_has_round_ends_and_straight_sides(place):
    capsule = place("<capsule/>", width=96, height=64)
    corners = {(0, 0), (5, 0), (0, 3), (5, 3)}
    assert (capsule.shape, capsule.squares) == (Shape.CAPSULE, {(x, y) for x in range(6) for y in range(4)} - corners)


def test_a_text_is_its_box(place):
    text = place(element("text", "Beware"), x=16, width=32, height=16)
    assert (text.shape, text.squares) == (Shape.TEXT, {(1, 0), (2, 0)})


def test_a_turned_polyline_turns_its_vertices(place):
    patrol = place(element("polyline", points="0,0 32,0 32,16"), x=40, y=8, rotation=90)
    assert patrol.points == ((2, 0), (2, 2), (1, 2))


def test_a_tile_object_moves_by_its_tilesets_offset_at_its_own_scale(place):
    thing = place(sheet=tileset(element("tileoffset", x=8, y=16)), gid=1, y=32, width=32, height=32)
    assert thing.squares == {(1, 2), (2, 2), (1, 3), (2, 3)}


def test_squares_need_not_be_square(tmp_path):
    group = element("objectgroup", element("object", x=32, y=8, width=32, height=16))
    assert load(tmp_path, group, tilewidth=32, tileheight=8, width=4, height=4).objects[0].squares == {(1, 1), (1, 2)}


def test_on_an_infinite_map_everything_counts_from_the_first_tile(tmp_path):
    (tmp_path / "bar.tx").write_text(element("template", element("object", width=32, height=16, rotation=90)))
    bars = element("objectgroup", element("object", template="bar.tx", x=-64, y=-48), offsetx=32)
    floor = chunked((-5, -3, [1] * 4), (-5, 0, [1]))
    tiled_map = load(tmp_path, tileset(), floor, element("group", element("group", bars), offsety=16), infinite=1)
    assert (tiled_map.first_square, tiled_map.objects[0].squares) == ((-5, -3), {(2, 1), (2, 2)})


def test_an_instance_may_change_its_templates_size_turn_and_tile(tmp_path, place):
    (tmp_path / "props.tsx").write_text(tileset(element("tile", id=0, type="chest")))
    model = element("object", gid=1, width=16, height=16, rotation=90)
    (tmp_path / "a.tx").write_text(element("template", '<tileset firstgid="1" source="props.tsx"/>', model))
    lever = place(
        sheet=tileset(element("tile", id=0, type="lever")), template="a.tx", gid=1, y=16, width=32, rotation=0
    )
    assert (lever.kind, lever.squares) == ("lever", {(0, 0), (1, 0)})


def test_a_json_template_in_a_folder_finds_its_own_tileset(tmp_path, place):
    (tmp_path / "props.tsx").write_text(tileset(element("tile", properties(locked="true"), id=1, type="door")))
    model = {"gid": 8, "width": 16, "height": 16, "properties": [{"name": "key", "type": "string", "value": "iron"}]}
    template = {"type": "template", "tileset": {"firstgid": 7, "source": "../props.tsx"}, "object": model}
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "door.tj").write_text(json.dumps(template))
    door = place(template="Models\\door.tj", x=32, y=32)
    assert (door.kind, door.square, door.properties) == ("door", (2, 1), {"locked": "true", "key": "iron"})


def test_an_instance_can_empty_a_property_of_its_template(tmp_path, place):
    (tmp_path / "door.tx").write_text(element("template", element("object", properties(key="iron"))))
    assert place(properties(key=""), template="door.tx").properties == {}


def test_a_map_that_tiled_exported_to_json_has_the_same_objects():
    xml, exported = (
        [(it.name, it.kind, it.shape, it.outline, it.properties) for it in read_map(SAMPLES / name).objects]
        for name in ("everything.tmx", "everything.tmj")
    )
    assert len(xml) == 6
    assert exported == xml
