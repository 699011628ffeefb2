import pygame
import pytest

from game.core.geometry import Square
from game.match.history import EditKind
from game.storage.free_table.bare import bare_scenario
from game.storage.saves import read_save
from game.storage.saves.autosave import read_autosave
from game.storage.saves.folder import kept_slots, saves_folder
from game.systems.registry import SYSTEMS
from game.ui.input import Command
from game.ui.saving import resumed, save_session
from game.ui.scenes.dialogues import ProblemsScene, QuestionScene
from game.ui.session import Seating, Session
from game.ui.tokens import token
from game.view.cast import portrait
from tests.screens.usher import Usher
from tests.storage.tiled.maps import layer
from tests.support import hotseat
from tests.support.skirmish import edit, write
from tests.ui.watching import Bench

THEIRS = "      - {profile: rival, id: theirs, at: [3, 2]}\n"


@pytest.fixture
def path(tmp_path):
    return write(tmp_path / "files")


@pytest.fixture
def usher():
    return Usher((1280, 720), "en")


def odds(bench):
    controls = bench.scene.controls
    foe = next(it for it in controls.request.state.standing() if it.side != controls.request.seat)
    return controls.deed_at(foe.square).forecast.chances


def reloads(bench):
    return sum(entry.edit is not None and entry.edit.kind is EditKind.RELOADED for entry in bench.match.history)


def test_an_edited_die_changes_the_odds_and_a_broken_file_loses_nothing(usher, path):
    bench = Bench(usher, path)
    usher.play_until(lambda: any(it.life < 3 for it in bench.match.checkpoint.parts[0].fighters.values()))
    before, position = odds(bench), bench.match.checkpoint
    edit(path, "[HD, HD, HDD, D, blank, blank]", "[HDD, HDD, HDD, HDD, HDD, HDD]")
    bench.wait()
    assert odds(bench) != before
    assert max(odds(bench)) == pytest.approx(1)
    assert bench.match.checkpoint.parts[0].fighters == position.parts[0].fighters
    assert bench.app.translate(bench.scene.playback.log[-1]) == "Reloaded: hotseat.yaml."

    snapshot, history, edited = bench.match.snapshot, list(bench.match.history), odds(bench)
    edit(path, "sides:", "sides: [")
    bench.wait()
    assert isinstance(bench.app.scene, ProblemsScene)
    assert (bench.match.snapshot, bench.match.history) == (snapshot, history)
    edit(path, "sides: [", "sides:")
    bench.wait()
    assert bench.app.scene is bench.scene
    assert (bench.match.digest, odds(bench)) == (read_autosave()[0].match().digest, edited)
    assert bench.match.checkpoint.parts == snapshot.checkpoint.parts
    assert not kept_slots(saves_folder())


def test_a_file_saved_by_renaming_or_in_two_steps_shows_no_panel(usher, path):
    bench, library = Bench(usher, path), path.with_name("folk.yaml")
    text = library.read_text().replace("life: 3", "life: 8")
    library.rename(path.with_name("folk.yaml~"))
    bench.wait(0.25)
    library.write_text(text[:30])
    bench.wait(0.25)
    assert bench.app.scene is bench.scene
    library.write_text(text)
    bench.wait()
    assert (bench.app.scene, reloads(bench)) == (bench.scene, 1)
    assert bench.match.checkpoint.parts[0].fighters["ours"].life == 8


def test_a_missing_file_is_awaited(usher, path):
    bench = Bench(usher, path)
    edit(path, "folk.yaml", "people.yaml")
    bench.wait()
    assert isinstance(bench.app.scene, ProblemsScene)
    path.with_name("people.yaml").write_text(hotseat.LIBRARY)
    bench.wait()
    assert bench.app.scene is bench.scene


def test_a_slip_that_is_taken_back_costs_no_wound(usher, path):
    bench = Bench(usher, path)
    usher.play_until(lambda: bench.match.checkpoint.parts[0].fighters["theirs"].life < 3)
    position = bench.match.checkpoint
    for old, new in ("id: theirs", "id: thiers"), ("id: thiers", "id: theirs"):
        edit(path, old, new)
        bench.wait()
    assert (bench.match.checkpoint.figures, bench.match.checkpoint.parts) == (position.figures, position.parts)


def test_the_camera_stays_and_a_menu_holds_the_change_back(usher, path):
    bench = Bench(usher, path)
    camera = bench.scene.theatre.board.camera
    camera.zoom(2, (640, 300))
    camera.arrive()
    camera.pan(-2000, 0)
    view = camera.viewport
    usher.keyboard(Command.PAUSE)
    edit(path, "title: Spears", "title: Pikes")
    bench.wait()
    assert not reloads(bench)
    bench.app.pop()
    bench.wait()
    bench.scene.theatre.board.settle()
    assert (reloads(bench), bench.scene.theatre.board.camera.viewport) == (1, view)


def test_a_repainted_portrait_is_shown(usher, tmp_path):
    path = write(tmp_path / "files", ("name: Spear", "image: face.png"))
    bench, picture, seen = None, pygame.Surface((8, 8)), []
    for colour in "red", "blue":
        picture.fill(colour)
        pygame.image.save(picture, path.with_name("face.png"))
        bench = bench or Bench(usher, path)
        bench.wait()
        seen.append(token(portrait(bench.match.checkpoint, "ours"), 40).get_at((20, 20)))
    assert [(it.r > 200, it.b > 200) for it in seen] == [(True, False), (False, True)]


def test_the_table_follows_its_scenario_and_its_map_and_cannot_undo_that(usher, path):
    bench = Bench(usher, path, table=True)
    edit(path, THEIRS, THEIRS.replace("[3, 2]", "[4, 4]"))
    walls = layer(*(2 * (n == 4 * 16 + 4) for n in range(16 * 7)), name="walls")
    bench.wait()
    assert bench.scene.player.state.figures["theirs"].square == (4, 4)
    edit(path.with_name("map.tmx"), "</map>", walls + "</map>")
    bench.wait()
    assert isinstance(bench.app.scene, ProblemsScene)
    edit(path, "[4, 4]", "[3, 2]")
    bench.wait()
    assert Square(4, 4) in bench.scene.player.state.setup.board.walls
    assert not bench.scene.desk.can_undo


def test_a_bare_map_is_watched_too(usher, path):
    scenario = bare_scenario(path.with_name("map.tmx"), SYSTEMS["malhya"])
    bench = Bench(usher, session=Session(scenario, Seating({}), 1), table=True)
    edit(scenario.path, 'name="walls"', 'name="rugs"')
    bench.wait()
    assert not bench.scene.player.state.setup.board.walls


def test_a_save_catches_up_with_its_files(usher, path, tmp_path):
    save_session(tmp_path / "save.json", Bench(usher, path).session)
    edit(path, "life: 3", "life: 6")
    saved = read_save(tmp_path / "save.json")
    bench = Bench(usher, session=resumed(saved, saved.match()))
    assert bench.match.checkpoint.parts[0].fighters["theirs"].life == 6


def test_other_sides_need_a_new_game_which_is_offered(usher, path):
    bench = Bench(usher, path)
    edit(path, "east:", "north:")
    bench.wait()
    assert (type(bench.app.scene), reloads(bench)) == (QuestionScene, 0)
    usher.press("confirm")
    assert list(bench.app.scene.session.scenario.seats) == ["west", "north"]
