import re
from dataclasses import fields
from pathlib import Path

import pytest

from game.core.figures import Status
from game.core.fixtures import Door, Pedestal
from game.core.geometry import Facing, Square
from game.core.setup import Phase
from game.stealth.heist import Heist, Traits
from game.storage.problems import FileError
from game.storage.scenario import load_scenario, schema
from game.systems.malhya import sheet
from game.systems.malhya.battle import Battle
from game.systems.malhya.dice import SymbolDie
from tests.storage.scenario.workshop import load, wording, write_scenario
from tests.storage.tiled.maps import chunked, tileset, write_map

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("scenarios.md", "lessons.md"))


def test_figures_stand_where_they_are_put_and_latecomers_wait(tmp_path):
    figures = load(tmp_path).start.figures.values()
    assert {figure.id: (figure.square, figure.status) for figure in figures} == {
        "thief": ((2, 1), Status.STANDING),
        "guard_1": ((5, 1), Status.STANDING),
        "late": ((4, 2), Status.WAITING),
        "guard_3": ((7, 1), Status.WAITING),
    }


def test_the_map_gives_fixtures_routes_and_turns(tmp_path):
    start = load(tmp_path).start
    assert start.setup.starts_in is Phase.INFILTRATION
    assert start.fixtures["gate"] == Door("gate", Square(3, 2), locked=True, key="iron_key")
    assert start.fixtures["idol"] == Pedestal("idol", Square(7, 3), ("idol",), warded=True, lever="handle")
    guards = start.part(Heist).guards
    assert guards["late"].route == ((4, 2), (5, 2), (6, 2), (5, 2))
    assert guards["guard_1"].turns == (Facing.EAST, Facing.SOUTH)


def test_a_flag_typed_as_text_in_tiled_counts(tmp_path):
    assert load(tmp_path, ('"locked" value="true"', '"locked" value=" Yes"')).start.fixtures["gate"].locked


@pytest.mark.parametrize(("picked", "lever"), [("64", "handle"), ("0", None)])
def test_a_lever_may_be_picked_in_tiled_as_an_object(tmp_path, picked, lever):
    assert load(tmp_path, ('value="handle"', f'value="{picked}"')).start.fixtures["idol"].lever == lever


def test_a_scenarios_profile_replaces_the_librarys(tmp_path):
    start = load(tmp_path, ("loot:", "profiles: {guard: {life: 9, weapon: {dice: red}}}\nloot:")).start
    assert start.part(Battle).fighters["late"].life == 9


def test_a_foreign_layer_can_be_given_a_terrain(tmp_path):
    start = load(tmp_path, ('name="walls"', 'name="Stone Work"'), ("loot:", "terrain: {stone work: wall}\nloot:")).start
    assert Square(3, 1) in start.setup.board.walls


def test_squares_of_an_infinite_map_are_counted_as_tiled_shows_them(tmp_path):
    path = write_scenario(tmp_path)
    write_map(tmp_path, tileset(), chunked((-5, 3, (1, 1, 1))), infinite=1)
    sides = "{a: {figures: {profile: thief, at: [-5, 3]}}, b: {seat: scripted, figures: {profile: guard, at: [-3, 3]}}}"
    path.write_text(f"format: 1\nsystem: malhya\nmap: map.tmx\nlibraries: folk.yaml\nsides: {sides}")
    assert [figure.square for figure in load_scenario(path).start.figures.values()] == [(0, 0), (2, 0)]


def test_a_map_is_not_taken_for_a_scenario(tmp_path):
    with pytest.raises(FileError) as caught:
        load_scenario(write_map(tmp_path))
    assert "not a scenario" in wording(caught.value.problems[0])


def test_the_manuals_example_loads(tmp_path):
    path = tmp_path / "example.yaml"
    path.write_text(re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0], encoding="utf-8")
    assert load_scenario(path).player_sides == ["thieves"]


def test_the_manual_names_every_key():
    records = [it for module in (schema, sheet) for it in vars(module).values() if isinstance(it, type)]
    own = [
        it
        for it in records
        if it.__module__ in (schema.__name__, sheet.__name__) and "__dataclass_fields__" in vars(it)
    ]
    keys = {field.name for record in (*own, Traits, SymbolDie) for field in fields(record)}
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()
