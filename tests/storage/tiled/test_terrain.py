import pytest

from game.core.terrain import Terrain
from game.storage.tiled import terrain_of
from tests.storage.tiled.maps import MIRROR_X, element, layer, load, properties, tileset

FLOOR, WALL, PIT, SHADOW, NOISY = Terrain.FLOOR, Terrain.WALL, Terrain.PIT, Terrain.SHADOW, Terrain.NOISY
GROUND = layer(1, 1, 1, 1)
FIRST_SQUARE = {"width": 16, "height": 16}


def test_a_square_with_no_tile_is_outside_the_map(tmp_path):
    assert terrain_of(load(tmp_path, tileset(), layer(1, 0, 0, 0), layer(0, 2, 0, 0))) == ((FLOOR, FLOOR), (WALL, WALL))


def test_a_tile_gives_its_class_and_its_true_properties(tmp_path):
    tiles = [
        element("tile", id=0, class_=" Wall"),
        element("tile", properties(Noisy="true", shadow="true", wall="false"), id=1),
        element("tile", properties(terrain="Pit"), id=2),
    ]
    tiled_map = load(tmp_path, tileset(*tiles), layer(1 | MIRROR_X, 2, 3, 4))
    assert terrain_of(tiled_map) == ((WALL, NOISY | SHADOW), (PIT, FLOOR))


@pytest.mark.parametrize(
    "source",
    [
        layer(2, 0, 0, 0, name="Walls "),
        layer(2, 0, 0, 0, name="MURS"),
        layer(2, 0, 0, 0, name="collision", visible=0),
        layer(2, 0, 0, 0, class_="wall"),
        layer(2, 0, 0, 0, inside=properties(wall="true")),
        layer(0, 0, 0, 2, name="walls", offsetx=-16, offsety=-16),
        layer(2, 0, 0, 0, name="walls", offsety=-8),
        element("group", layer(2, 0, 0, 0), name="walls"),
        element("objectgroup", element("object", type="wall", **FIRST_SQUARE)),
        element("objectgroup", element("object", **FIRST_SQUARE), name="Collisions"),
    ],
)
def test_each_way_to_draw_a_wall(tmp_path, source):
    assert terrain_of(load(tmp_path, tileset(), GROUND, source)) == ((WALL, FLOOR), (FLOOR, FLOOR))


def test_a_door_among_the_walls_is_no_wall(tmp_path):
    door = element("objectgroup", element("object", type="door", **FIRST_SQUARE), name="walls")
    assert terrain_of(load(tmp_path, tileset(), GROUND, door))[0][0] == FLOOR


def test_a_scenario_says_what_layer_names_mean(tmp_path):
    tiled_map = load(tmp_path, tileset(), GROUND, layer(2, 0, 0, 0, name="Deep Water"), layer(0, 2, 0, 0, name="walls"))
    assert terrain_of(tiled_map, {"deep water": PIT, "Walls": FLOOR})[0] == (PIT, FLOOR)


def test_an_image_is_the_floor_only_of_a_map_that_has_no_other(tmp_path):
    image = element("imagelayer", element("image", source="sheet.png"))
    painted = load(tmp_path, tileset(), image, layer(2, 0, 0, 0, name="walls"))
    assert terrain_of(painted) == ((WALL, FLOOR), (FLOOR, FLOOR))
    backdrop = load(tmp_path, tileset(), image, layer(2, 0, 0, 0))
    assert terrain_of(backdrop) == ((FLOOR, WALL), (WALL, WALL))
