import sys

import pytest

from game.ui.app import App
from game.ui.booth.attract import AttractScene
from game.ui.booth.flow import BoothFlow
from game.ui.scenes.dialogues import ProblemsScene
from tests.cli.running import tocsin

WINDOW = "--size", "1280x720"


@pytest.fixture
def opened(monkeypatch):
    scenes = []
    monkeypatch.setattr(App, "run", lambda app: scenes.extend(map(type, app.scenes)))
    monkeypatch.setattr(BoothFlow, "warm_up", lambda flow: None)
    return scenes


def test_the_usual_booth_opens_with_nothing_amiss(opened):
    run = tocsin("fair", "--idle", "30", *WINDOW)
    assert (run.code, opened) == (0, [AttractScene])
    assert "Ctrl+Shift+H" in run.err


def test_a_broken_scenario_is_reported_and_left_out(opened):
    run = tocsin("fair", "hiest", "crypt", *WINDOW)
    assert (run.code, opened) == (0, [AttractScene, ProblemsScene])
    assert "heist" in run.err


@pytest.mark.parametrize(("words", "code"), [("hiest", 1), ("fair.yaml", 1), ("fair.yaml crypt", 2), ("--idle 0", 2)])
def test_what_is_refused(opened, words, code):
    assert tocsin("fair", *words.split()).code == code


def test_check_opens_what_a_set_up_names(tmp_path):
    (tmp_path / "stand.yaml").write_text("title: Mine\nscenarios:\n  - crypt\n  - hiest\n")
    run = tocsin("check", tmp_path / "stand.yaml")
    assert run.code == 1
    assert "line 4" in run.err


@pytest.mark.parametrize(
    ("text", "scenes"), [("scenarios: crypt", [AttractScene]), ("idle: soon", [AttractScene, ProblemsScene])]
)
def test_a_build_opens_the_booth_that_lies_beside_it(opened, monkeypatch, tmp_path, text, scenes):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "tocsin"))
    (tmp_path / "designer").mkdir()
    (tmp_path / "designer/fair.yaml").write_text(text)
    assert tocsin(*WINDOW).code == 0
    assert opened == scenes
