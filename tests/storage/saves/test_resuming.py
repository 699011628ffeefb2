from dataclasses import replace

import pygame
import pytest

from game.bots.players import Player
from game.core.codec import digest
from game.core.terrain import Terrain
from game.match.history import EditKind
from game.paths import MAPS
from game.storage.saves import Seats, read_save, save_problems, write_save, writing
from game.storage.saves.plain_map import plain_map
from game.storage.saves.records import Place
from game.storage.saves.scenarios import is_stand_in, stored
from game.storage.scenario import load_scenario
from game.systems.registry import SYSTEMS
from game.ui.board.tiles import plain_picture
from game.ui.photographs import load_picture
from tests.contract.games import BUNDLED
from tests.storage.saves.games import forge, play, reloaded, started, worded
from tests.storage.saves.record import FIXTURES, SHAPE
from tests.storage.saves.resume import stops_and_resumes
from tests.storage.saves.shape import breaks, present_shape
from tests.ui.scenes.menus import bundled, write_duel


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


@pytest.mark.parametrize("name", BUNDLED)
def test_a_game_that_is_saved_and_resumed_is_the_same_game(path, name):
    stops_and_resumes(path, bundled(name), every=20, most=24)


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*/*.json")), ids=lambda it: f"{it.parent.name}/{it.stem}")
def test_a_save_of_every_format_opens_and_plays_on_to_an_end(fixture):
    saved = read_save(fixture)
    match = saved.match()
    assert match.digest == digest(saved.snapshot.checkpoint)
    assert play(match).over


def test_every_system_has_a_fixture():
    assert {path.stem for path in FIXTURES.glob("*/*.json")} >= {name for name, it in SYSTEMS.items() if it.has_rules}


def test_whatever_a_released_save_can_hold_is_still_understood():
    assert not breaks(SHAPE.read_text("utf-8").splitlines(), present_shape()), "See “Changing the format” in saves.md."


@pytest.mark.parametrize(
    ("change", "is_safe"),
    [(["a.c defaults to 0"], True), (["a.c is required"], False), (["a.c is a record", "a.c.d is required"], True)],
)
def test_only_growth_with_a_default_is_safe(change, is_safe):
    shape = ["a is a record", "a.b is required"]
    assert (not breaks(shape, shape + change)) == is_safe
    assert breaks(shape, shape[:1])


def test_seats_orders_dice_and_rewinds_come_back(path):
    scenario = bundled("crossroads")
    side = scenario.player_sides[0]
    match, seats = started(scenario, 12), Seats({side: Player.HUMAN}, 3, True, frozenset({side}))
    match.standing_orders.add((side, scenario.system.presenter.standing_orders[0].topics[0]))
    match.use_real_dice([side])
    match.rewind(10)
    write_save(path, scenario, seats, match, name="é{x}\n")
    saved = read_save(path)
    back = saved.match()
    assert (saved.seats, saved.label.name) == (seats, "é{x}\n")
    assert (back.standing_orders, back.cup, back.rewinds_used) == (match.standing_orders, match.cup, 1)


def test_a_changed_rule_costs_the_history_from_there_on_but_not_the_game(path):
    match = started(bundled("crossroads"), 12)
    reloaded(path, bundled("crossroads"), match)
    forge(path, lambda document: document["history"][7].update(digest="0" * 16))
    back = read_save(path).match()
    assert (back.history[:-1], back.history[-1].edit.kind) == (match.history[:7], EditKind.RESUMED)
    assert back.digest == match.digest
    assert "Action 8 of 12" in worded(save_problems(path))
    reloaded(path, bundled("crossroads"), back)
    assert not save_problems(path)


def test_an_unfinished_action_that_no_longer_fits_starts_afresh(path):
    reloaded(path, bundled("crossroads"), started(bundled("crossroads"), 12))
    forge(path, lambda document: document.update(tape=["fly"]))
    assert read_save(path).snapshot.tape == ()


def test_a_history_that_outgrows_the_limits_loses_its_start(path, monkeypatch):
    monkeypatch.setattr(writing, "LONGEST_HISTORY", 400)
    match = started(bundled("crossroads"), 20)
    match.concede(bundled("crossroads").player_sides[0])
    assert len(reloaded(path, bundled("crossroads"), match).steps) < 20
    assert not save_problems(path)


@pytest.mark.parametrize("mishap", ["deleted", "widened", "walled", "unpainted"])
def test_a_save_opens_after_its_scenario_and_its_map_have_changed(path, tmp_path, mishap):
    file = write_duel(tmp_path / "own")
    scenario, yard = load_scenario(file), file.with_name("yard.tmx")
    match, text = started(scenario, 3), yard.read_text()
    reloaded(path, scenario, match)
    file.write_text("format: 1\nsystem: chess\n")
    {
        "deleted": yard.unlink,
        "widened": lambda: yard.write_text(text.replace('width="3"', 'width="4"').replace("1,1,1", "1,1,1,1")),
        "walled": lambda: yard.write_text(text.replace("1,1,1", "1,0,1")),
        "unpainted": file.with_name("paving.png").unlink,
    }[mishap]()
    saved = read_save(path)
    assert is_stand_in(saved.scenario.tiled_map)
    assert play(saved.match()).digest == play(match).digest

    write_duel(tmp_path / "own")
    assert not is_stand_in(reloaded(path, saved.scenario, match).scenario.tiled_map)


def test_a_map_is_found_beside_its_save(tmp_path):
    scenario = load_scenario(write_duel(tmp_path / "here"))
    reloaded(tmp_path / "here" / "save.json", scenario, started(scenario))
    (tmp_path / "here").rename(tmp_path / "there")
    assert not is_stand_in(read_save(tmp_path / "there" / "save.json").scenario.tiled_map)


def test_bundled_art_is_found_wherever_the_game_is_installed(path):
    assert stored(bundled("crossroads")).scenery.place == Place("crossroads.tmx", bundled=True)
    reloaded(path, bundled("crossroads"), started(bundled("crossroads")))
    assert str(MAPS.parent) not in path.read_text()
    assert load_picture("C:\\Tocsin\\assets\\art\\props\\bundle.png")
    assert load_picture("/gone/hero.png") is None


def test_plain_tiles_tell_every_kind_of_ground_apart(path):
    scenario = bundled("crossroads")
    kinds = [Terrain.FLOOR, *(kind for kind in Terrain if kind is not Terrain.SHADOW)]
    pictures = set()
    for kind in kinds:
        board = replace(scenario.start.setup.board, rows=((kind,),), doorways=frozenset())
        pictures.add(pygame.image.tobytes(plain_picture(plain_map(board, path, {}))[0], "RGBA"))
    assert len(pictures) == len(kinds)
