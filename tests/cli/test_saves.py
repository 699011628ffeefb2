import json

import pygame
import pytest

from game.ui.app import App
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from tests.cli.running import tocsin
from tests.storage.saves.games import forge
from tests.ui.scenes.menus import write_duel


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path / "own")


@pytest.fixture
def save(duel, tmp_path):
    path = tmp_path / "game.json"
    stopped = tocsin("demo", duel, "--seed", 3, "--seat", "north=random", "--stop-after", 5, "--save", path, "--json")
    assert (stopped.json["actions"], stopped.json["finished"], stopped.json["winner"]) == (5, False, None)
    return path


def test_a_resumed_demo_keeps_its_seed_and_seats_and_ends_the_same(duel, save):
    straight = tocsin("demo", duel, "--seed", 3, "--seat", "north=random", "--json").json
    duel.unlink()
    duel.with_name("yard.tmx").unlink()
    assert tocsin("demo", save, "--stop-after", 2, "--save", save, "--json").json["actions"] == 7
    assert tocsin("demo", save, "--json").json == straight


def test_verify_says_where_the_history_parts_from_its_digests(save):
    assert tocsin("replay", save, "--verify", "--json").json["actions_verified"] == 5
    forge(save, lambda document: document["history"][3].update(digest="0"))
    run = tocsin("replay", save, "--verify", "--json")
    assert (run.code, json.loads(run.out)["verified"]) == (1, False)
    assert "Action 4 of 5" in run.err


@pytest.mark.parametrize(("command", "scene"), [("replay", ReplayScene), ("play", PlayScene)])
def test_a_save_opens_in_a_window(save, monkeypatch, command, scene):
    def run_a_little(app):
        for _ in range(10):
            app.frame(0.0)
        shown.append((app.running, type(app.scene)))

    shown = []
    monkeypatch.setattr(App, "run", run_a_little)
    assert tocsin(command, save, "--size", "1280x720", *["--seat", "north=human"] * (command == "play")).code == 0
    assert shown == [(True, scene)]


def test_render_takes_a_save(save, tmp_path):
    assert tocsin("render", save, "-o", tmp_path / "a.png", "--size", "1280x720", "--json").json["seed"] == 3
    assert pygame.image.load(tmp_path / "a.png").size == (1280, 720)


@pytest.mark.parametrize("command", ["demo", "play", "replay", "check", "render -o a.png"])
def test_each_command_refuses_a_truncated_save(save, command):
    save.write_bytes(save.read_bytes()[:300])
    run = tocsin(*command.split(), save)
    assert (run.code, "cut short" in run.err) == (1, True)


def test_a_save_that_cannot_be_written_is_an_error(duel):
    run = tocsin("demo", duel, "--stop-after", 1, "--save", duel / "game.json")
    assert (run.code, "cannot be written" in run.err) == (1, True)
