import pytest

from game.storage.scenario import Override
from game.systems.malhya.battle import Battle
from tests.storage.scenario.workshop import load, problems, wording


def start_with(folder, *settings):
    return load(folder, overrides=[Override(*setting.split("=")) for setting in settings]).start


def test_a_librarys_profile_is_changed_and_keeps_its_other_keys(tmp_path):
    start = start_with(tmp_path, "profiles.guard.life=3", "Profiles.guard.weapon.dice=[red, red]")
    sheet = start.part(Battle).fighters["late"].sheet
    assert (sheet.life, sheet.move, sheet.weapon.dice) == (3, 3, ("red", "red"))


def test_a_key_that_the_file_leaves_out_can_be_set(tmp_path):
    start = start_with(tmp_path, "profiles.guard.armour.melee=blue", "profiles.guard.colour=#102030")
    assert start.part(Battle).fighters["late"].sheet.armour.melee == ("blue",)
    assert start.setup.looks["late"].colour == "#102030"


def test_entries_of_a_list_count_from_one(tmp_path):
    start = start_with(tmp_path, "sides.watch.figures.3.arrives=5", "sides.watch.figures.1.carries.1=ring")
    assert start.figures["guard_3"].arrival == 5
    assert start.figures["guard_1"].carrying == ("ring",)


def test_the_last_setting_wins(tmp_path):
    assert start_with(tmp_path, "round_limit=7", "round limit=8").setup.round_limit == 8


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("round_limt", "3", "Did you mean “round_limit”?"),
        ("profile.guard.life", "3", "Did you mean “profiles”?"),
        ("profiles.gard.life", "3", "Did you mean “guard”?"),
        ("profiles.guard.lif", "3", "Did you mean “life”?"),
        ("items.potoin.heals", "3", "Did you mean “potion”?"),
        ("sides.wach.seat", "bot", "Did you mean “watch”?"),
        ("profiles.guard.life", "many", "whole number"),
        ("profiles.guard.life", "", "has no value"),
        ("profiles.guard.life.most", "3", "single value"),
        ("profiles.guard.weapon.dice", "[red", "close the bracket"),
        ("profiles.guard.weapon.dice", "[pink]", "no attack die"),
        ("profiles", "3", "cannot be “3”"),
        ("sides.watch.figures.0.at", "post", "Choose from: 1, 2, 3."),
        ("a." * 2000, "1", "limit of 50"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_setting_is_blamed_and_not_the_file(tmp_path, key, value, words):
    override = Override(key, value)
    (problem,) = problems(tmp_path, overrides=[override])
    assert words in wording(problem)
    assert problem.path == override.origin
