import errno
import os

import pytest

from game.storage.problems import FileError
from game.storage.saves import autosave, read_save, write_save
from game.storage.saves.autosave import Autosave, flush, read_autosave
from game.storage.saves.folder import AUTOSAVES, Origin, delete, files_in, list_slots, path_for, saves_folder
from game.storage.scenario import load_scenario
from tests.storage.saves.games import people, play, started, worded
from tests.ui.scenes.menus import write_duel


@pytest.fixture
def scenario(tmp_path):
    return load_scenario(write_duel(tmp_path))


def autosaved(scenario, match, actions):
    keeper = Autosave(scenario, people(scenario), match)
    for count in range(actions + 1):
        play(match, min(count, 1))
        keeper.keep()
        flush()
    return keeper


def origins():
    return [slot.origin for slot in list_slots()]


def test_three_files_hold_the_last_three_actions(scenario):
    autosaved(scenario, started(scenario), 5)
    assert {path.name: len(read_save(path).steps) for path in files_in(saves_folder())} == dict(
        zip(AUTOSAVES, (5, 4, 3), strict=True)
    )


def test_an_action_that_is_undone_leaves_the_autosave(scenario):
    keeper = autosaved(scenario, match := started(scenario), 5)
    match.back_to(3)
    keeper.keep()
    saved, _ = read_autosave()
    assert (saved.match().history, saved.disagreement(list(saved.retraced()))) == (match.history, None)


def test_a_damaged_autosave_falls_back_on_the_one_before_says_so_and_is_kept(scenario):
    autosaved(scenario, started(scenario), 4)
    (saves_folder() / AUTOSAVES[0]).write_bytes(b'{"format":7}')
    saved, skipped = read_autosave()
    assert len(saved.steps) == 3
    assert "the autosave before it" in worded(skipped)
    autosaved(scenario, saved.match(), 3)
    assert (saves_folder() / "unreadable-1.json").read_bytes() == b'{"format":7}'
    assert Origin.UNFINISHED not in origins()


def test_with_no_sound_autosave_each_is_named(scenario):
    autosaved(scenario, started(scenario), 1)
    for path in files_in(saves_folder()):
        path.write_bytes(b"")
    with pytest.raises(FileError) as caught:
        read_autosave()
    assert len(caught.value.problems) == 2


def test_another_game_sets_the_only_copy_of_an_unfinished_one_aside(scenario, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_UNFINISHED", 2)
    autosaved(scenario, first := started(scenario), 4)
    autosaved(scenario, second := started(scenario, seed=2), 4)
    assert read_save(list_slots()[1].path).match().digest == first.digest
    write_save(path_for("Mine"), scenario, people(scenario), second)
    autosaved(scenario, started(scenario, seed=3), 4)
    assert origins().count(Origin.UNFINISHED) == 1
    for seed in 4, 5:
        autosaved(scenario, started(scenario, seed=seed), 4)
    assert (origins().count(Origin.UNFINISHED), origins().count(Origin.NAMED)) == (2, 1)


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_leaves_the_last_autosave_and_is_tried_again(scenario, monkeypatch, number):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    keeper = autosaved(scenario, match := started(scenario), 2)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        play(match, 1)
        keeper.keep()
        assert len(read_autosave()[0].steps) == 2
    assert os.strerror(number) in worded([keeper.problem])
    play(match, 1)
    keeper.keep()
    assert (len(read_autosave()[0].steps), keeper.problem) == (4, None)


def test_any_name_gives_its_own_plain_file_in_the_folder():
    names = ("../../x", "CON", "autosave-1", "a/b", "a b", "é", "e", "城", "x" * 400, "\0\ud800", ".")
    paths = {path_for(name) for name in names}
    assert len(paths) == len(names)
    assert all(path.parent == saves_folder() and path.name.isascii() and len(path.name) < 60 for path in paths)
    assert path_for("Été") == path_for("été")


def test_deleting_the_autosave_deletes_its_earlier_copies(scenario):
    autosaved(scenario, started(scenario), 3)
    delete(list_slots()[0])
    assert not list_slots()
