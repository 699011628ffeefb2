import json

import pytest

from game.paths import SCENARIOS
from tests.cli.running import tocsin
from tests.storage.scenario.workshop import write_scenario
from tests.storage.tiled.maps import element


def report(*paths):
    run = tocsin("check", *paths, "--json")
    document = json.loads(run.out)
    assert run.code == (0 if document["ok"] else 1)
    return document["files"]


def causes(path):
    return [problem["cause"] for problem in report(path)[0]["problems"]]


def barrier(kind, column, top=0, rows=5):
    """An edit that draws a strip of terrain down the workshop's map."""
    strip = element("object", id=900 + column + top, type=kind, x=column * 16, y=top * 16, width=16, height=rows * 16)
    return "</objectgroup>", f"{strip}</objectgroup>"


def test_every_bundled_file_passes():
    run = tocsin("check", *SCENARIOS.rglob("*.yaml"))
    assert (run.code, run.err) == (0, "")


def test_files_are_told_apart_by_what_they_hold(tmp_path):
    write_scenario(tmp_path)
    (tmp_path / "fight.txt").write_bytes((SCENARIOS / "duels" / "feint.yaml").read_bytes())
    (tmp_path / "plan.yaml").write_bytes((tmp_path / "map.tmx").read_bytes())
    (tmp_path / "cut").write_text('{"compressionlevel": -1, "height": 3, "layers": [{"da')
    (tmp_path / "slip.yaml").write_text("system: malhya\nattacker: [\ndefender:\n")
    names = ("vault.yaml", "folk.yaml", "fight.txt", "plan.yaml", "cut", "slip.yaml")
    files = report(*(tmp_path / name for name in names))
    assert [file["kind"] for file in files] == ["scenario", "library", "duel", "map", "map", "duel"]
    assert [len(file["problems"]) for file in files] == [0, 0, 0, 0, 1, 1]


def test_a_missing_file_hides_no_other(tmp_path):
    assert [len(file["problems"]) for file in report(tmp_path / "gone.tmx", tmp_path, "crosroads", "crossroads")] == [
        1,
        1,
        1,
        0,
    ]


def test_every_error_comes_at_once_and_as_the_game_words_it(tmp_path):
    path = write_scenario(
        tmp_path,
        ("format: 1\n", ""),
        ("title:", "titel:"),
        ("round_limit: 4", "round_limit: 4\nround_limit: 5"),
        ("at: start", "at: strat"),
        ("seat: scripted", "seat: scripted\n    motto: Onward"),
        ("life: 2", "life: two\n    colour: #ff0000"),
    )
    checked = tocsin("check", path)
    assert (checked.code, checked.err) == (1, tocsin("play", path).err)
    words = ("“two”", "# starts a comment", "“format”", "“titel”", "written twice", "“strat”", "“motto”")
    assert [sum(word in line for line in checked.err.splitlines()) for word in words] == [1] * checked.err.count("\n")


def test_a_library_is_held_to_the_system_that_it_suits(tmp_path):
    text = (SCENARIOS / "library" / "muthos.yaml").read_text(encoding="utf-8")
    (path := tmp_path / "greeks.yaml").write_text(text.replace("bravery:", "bravey:", 1), encoding="utf-8")
    assert causes(path) == ["The key “bravey” is unknown here."]


def test_objectives_behind_a_wall_are_named_at_their_lines(tmp_path):
    path = write_scenario(tmp_path, barrier("wall", 3, top=2, rows=1), ('type="door"', 'type=""'))
    problems = report(path)[0]["problems"]
    assert [(it["line"], it["cause"].partition("cannot reach ")[2]) for it in problems] == [
        (21, "the item “idol”."),
        (23, "the zone “shrine”."),
        (24, "the figure “late”."),
    ]
    assert causes(tmp_path / "map.tmx") == []


def test_an_enemy_beyond_a_pit_can_still_be_shot(tmp_path):
    path = write_scenario(tmp_path, barrier("pit", 3, top=2, rows=1), ('type="door"', 'type=""'))
    assert [cause for cause in causes(path) if "figure" in cause] == []


def test_a_large_figure_needs_a_wide_way(tmp_path):
    path = write_scenario(tmp_path, ("life: 5", "life: 5\n    size: 2"), ("at: start", "at: [1, 1]"))
    assert "The side “thieves” cannot reach the item “idol”." in causes(path)


def test_a_map_is_checked_with_no_scenario(tmp_path):
    write_scenario(tmp_path, barrier("wall", 5))
    words = ("The spawn “post”", "The patrol “round”", "“idol” cannot be reached")
    assert all(word in cause for word, cause in zip(words, causes(tmp_path / "map.tmx"), strict=True))


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_every_difficulty_is_checked(tmp_path, difficulty):
    path = write_scenario(tmp_path, ("loot:", f"difficulty: {{{difficulty}: {{profiles.guard.life: 0}}}}\nloot:"))
    assert causes(path) == [f"On {difficulty}: “life” cannot be “0”."]


def test_an_image_is_decoded(tmp_path):
    path = write_scenario(tmp_path)
    (image,) = tmp_path.glob("*.png")
    image.write_bytes(image.read_bytes()[:40])
    assert [[problem["path"] for problem in file["problems"]] for file in report(path, tmp_path / "map.tmx")] == [
        [str(image)]
    ] * 2
