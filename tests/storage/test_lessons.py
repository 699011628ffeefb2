"""Lessons as a designer writes them."""

import re
from pathlib import Path

import pytest

from game.storage.inspection.verdict import inspect
from game.storage.shelf import load_lessons, load_shelf
from game.text.translator import translator

EXAMPLE = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8"), re.S)[0]


def problems_of(folder, text):
    (path := folder / "cut.yaml").write_text(text, "utf-8")
    problems = inspect(path, lambda art: None).problems
    return [(it.line and text.splitlines()[it.line - 1].strip(), translator("en")(it.text)) for it in problems]


def test_the_manuals_example_is_sound_and_goes_with_the_lessons(user_folder):
    (folder := user_folder / "scenarios").mkdir(parents=True)
    assert problems_of(folder, EXAMPLE) == []
    ids = [scenario.id for scenario in load_lessons()]
    assert (ids[0], ids[-1]) == ("first-steps", "cut")
    assert "cut" not in [scenario.id for scenario in load_shelf()[0]]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        (
            "attack_1",
            "cut",
            "- text: Cut",
            "Step 2 cannot be done. There is no button “cut” at this point. The buttons",
        ),
        ("attack_1", "cut", "- text: Cut", "The questions before it offer: "),
        ("click: near", "click: far", "- text: Cut", "Step 2 cannot be done."),
        ("[[1, 2], [5]]", "[[1, 7], [5]]", "- text: Cut", "Its dice do not match"),
        ("[[1, 2], [5]]", "[[1, 2, 5]]", "- text: Cut", "Its dice do not match"),
        ("click: near", "click: neer", "click: neer", "Did you mean “near”?"),
        ("click: near", "click: [40, 2]", "click: [40, 2]", "off the map"),
        ("    click: near\n", "", "- text: Cut", "does not say what to do"),
        ("panel: track", "panel: trak", "panel: trak", "track"),
        ("panel: track", "board: {gards: {profile: guard, at: [6, 3]}}", "board:", "Did you mean “guards”?"),
        ("panel: track", "board: {guards: {profile: guard, at: [0, 0]}}", "board:", ""),
        ("  heroes:\n", "  heroes:\n    seat: bot\n", "lesson:", "Nobody is there"),
    ],
    ids=range(12),
)
def test_a_mistake_is_told_at_its_line(tmp_path, old, new, line, said):
    assert old in EXAMPLE
    found = problems_of(tmp_path, EXAMPLE.replace(old, new))
    assert any(at.startswith(line) and said in text for at, text in found), found


def test_a_game_that_ends_before_the_last_step_is_told(tmp_path):
    alone = EXAMPLE.replace("      - {profile: guard, id: far, at: [14, 5]}\n", "").replace("    show: far\n", "")
    ((_, text),) = problems_of(tmp_path, alone)
    assert "Step 3 cannot be done. The game is over by then." in text
