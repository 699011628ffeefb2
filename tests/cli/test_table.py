import pygame
import pytest

from game.paths import MAPS
from game.ui.app import App
from game.ui.scenes.table import TableScene
from game.ui.scenes.table.choice import TableChoiceScene
from tests.cli.running import tocsin

CELLAR = MAPS / "cellar.tmx"


@pytest.mark.parametrize(
    ("words", "scene"),
    [
        (("table", CELLAR, "--system", "none"), TableScene),
        (("table", CELLAR), TableChoiceScene),
        (("play", "last-lantern"), TableScene),
    ],
    ids=["map", "map-with-no-system", "game-with-no-rules"],
)
def test_what_opens_on_the_table(monkeypatch, words, scene):
    opened = []
    monkeypatch.setattr(App, "run", lambda app: opened.extend(app.scenes))
    assert tocsin(*words).code == 0
    assert isinstance(opened[0], scene)


def test_only_a_map_takes_a_system():
    assert tocsin("table", "lerna", "--system", "muthos").code == 2


@pytest.mark.parametrize("words", ["demo", "simulate", "play --seat all=bot"])
def test_bots_refuse_a_game_with_no_rules(words):
    run = tocsin(*words.split(), "last-lantern")
    assert run.code == 1
    assert "no rules for bots" in run.err


def test_a_game_with_no_rules_is_rendered(tmp_path):
    assert tocsin("render", "last-lantern", "-o", tmp_path / "table.png", "--size", "1280x720").code == 0
    assert pygame.image.load(tmp_path / "table.png").size == (1280, 720)
