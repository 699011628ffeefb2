"""Follows the guide from its own page: runs each command, makes each edit, and expects each output."""

import re
import shlex
import shutil
from pathlib import Path

from game.core.geometry import Square
from game.storage.scenario import load_scenario
from game.ui.app import App
from tests.cli.running import tocsin

GUIDE = Path(__file__).parents[2] / "docs" / "first-scenario.md"
SAVED_BY_TILED = Path(__file__).with_name("cellar_edited.tmx")
"""Stands in for the steps in Tiled. Its wall, door and spawn were made in Tiled 1.8.2, as the guide says."""
SCENARIO = Path("vault/vault.yaml")


def edit(diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("\n" + "".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = SCENARIO.read_text("utf-8")
    assert text.count(old) == 1, diff
    SCENARIO.write_text(text.replace(old, new), "utf-8")


def run(command, complaint):
    program, *words = shlex.split(command)
    if program == "tiled":
        assert Path(*words).is_file()
        shutil.copy(SAVED_BY_TILED, "vault/cellar.tmx")
        return
    result = tocsin(*words)
    assert result.code == (1 if complaint else 0), result.err
    assert complaint in result.err.replace("\\", "/")


def test_the_guide_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: app.frame(0))  # The reader closes the window at once.
    blocks = re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    for (kind, body), (next_kind, next_body) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        if kind == "diff":
            edit(body)
        elif kind == "sh":
            for command in body.splitlines():
                run(command, next_body if next_kind == "text" else "")

    start = load_scenario(SCENARIO).start
    assert {"maelle", "ogre"} <= start.figures.keys()
    assert Square(7, 7) in {figure.square for figure in start.figures.values()}
    assert {Square(5, row) for row in (5, 6, 7)} <= start.setup.board.walls
    assert Square(5, 8) in start.setup.board.doorways
