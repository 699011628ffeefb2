import shutil
from pathlib import Path

from game.storage.lists import keep_list, kept_list
from tests.support.hotseat import SKIRMISH, load


def test_a_file_of_format_1_is_read(tmp_path, user_folder):
    user_folder.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures" / "lists-1.json", user_folder / "lists.json")
    assert kept_list(load(tmp_path, SKIRMISH), "west") == ("spear", "ogre")


def test_each_side_keeps_its_own_list(tmp_path):
    scenario = load(tmp_path, SKIRMISH)
    assert kept_list(scenario, "west") is None
    assert keep_list(scenario, "west", ()) is keep_list(scenario, "east", ("ogre",)) is None
    assert (kept_list(scenario, "west"), kept_list(scenario, "east")) == ((), ("ogre",))
