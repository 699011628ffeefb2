"""A map made for another game plays unedited."""

import pygame
import pytest

from game.core.terrain import Terrain
from game.storage.scenario import load_scenario
from tests.cli.running import tocsin
from tests.storage.tiled.maps import chunked, element, tileset, write_map

SCENARIO = """
format: 1
system: malhya
map: map.tmx
libraries: library/malhya.yaml
terrain: {Cliffs: wall, Swamp: difficult, Events: floor}
sides:
  heroes:
    figures: [{profile: aldric, at: [-3, -1]}]
  watch:
    seat: scripted
    figures: [{profile: guard, at: [2, 1]}]
"""


@pytest.fixture
def scenario(tmp_path):
    """On an infinite map of green ground, with no light, and with spawns that mean something else."""
    spawn = element("object", element("properties", '<property name="facing" value="left"/>'), name="bat", type="spawn")
    write_map(
        tmp_path,
        tileset(),
        chunked(*((-3, y, [2] * 6) for y in (-1, 0, 1)), name="Ground"),
        element("group", chunked((0, -1, [3]), name="North"), name="Cliffs"),
        element("objectgroup", element("object", x=-32, width=16, height=16), name="Swamp"),
        element("objectgroup", spawn, spawn, name="Events"),
        infinite=1,
    )
    (tmp_path / "visit.yaml").write_text(SCENARIO)
    return tmp_path / "visit.yaml"


def test_its_layers_mean_what_the_scenario_says(scenario):
    rows = load_scenario(scenario).start.setup.board.rows
    special = {(x, y): kind for y, row in enumerate(rows) for x, kind in enumerate(row) if kind}
    assert special == {(3, 0): Terrain.WALL, (1, 1): Terrain.DIFFICULT}


def test_bots_finish_a_game_on_it(scenario):
    assert tocsin("demo", scenario, "--seed", 1, "--json").json["winner"]


def test_it_keeps_its_colours_with_no_light(scenario, tmp_path):
    assert tocsin("render", scenario, "-o", tmp_path / "screen.png", "--size", "1280x720", "--seed", 1).code == 0
    green = pygame.mask.from_threshold(pygame.image.load(tmp_path / "screen.png"), (20, 230, 30), (30, 60, 30))
    assert green.count() > 10 * 64 * 64
