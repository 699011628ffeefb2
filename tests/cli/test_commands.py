import pygame
import pytest

from game.bots.players import Player
from game.cli.commands import play
from game.ui.launch import Display
from tests.cli.running import tocsin
from tests.storage.scenario.workshop import write_scenario


@pytest.fixture
def vault(tmp_path):
    return write_scenario(tmp_path)


def test_list_gives_json_and_warns_of_a_broken_file(user_folder):
    (user_folder / "scenarios").mkdir(parents=True)
    (user_folder / "scenarios" / "broken.yaml").write_text("format: 1\n")
    run = tocsin("--json", "list", "--lang", "fr")
    first = run.json[0]
    assert first.pop("path").endswith("reliquary.yaml")
    assert first == {
        "id": "reliquary",
        "title": "Le Reliquaire",
        "system": "malhya",
        "starts_in": "infiltration",
        "kind": "solo",
        "sides": ["heroes", "guards"],
    }
    assert "broken.yaml" in run.err


def test_list_aligns_its_columns():
    heading, first, *_ = tocsin("list").out.splitlines()
    assert heading.index("Title") == first.index("The Reliquary")


def test_flags_work_on_either_side_of_the_command(vault):
    game = tocsin("--seed", 4, "--json", "demo", vault).json
    assert game == tocsin("demo", "--json", vault, "--seed=4").json
    assert game["finished"]
    assert game.keys() >= {"winner", "rounds", "actions", "alarm_round", "state_digest"}


def test_a_picked_seed_is_reported_and_gives_the_same_log_again(vault):
    run = tocsin("demo", vault)
    seed = run.err.split("--seed ")[1].split("”")[0]
    assert tocsin("demo", vault, "--seed", seed) == (0, run.out, "")
    assert run.out.startswith("The Vault\n")
    assert run.out.count("\n") > 5


def test_a_seat_changes_the_game_unless_its_side_is_scripted(vault):
    def demo(*seats):
        return tocsin("demo", vault, "--json", "--seed", 1, *(f"--seat={seat}" for seat in seats))

    assert demo("all=random").json == demo("all=simple", "thieves=random").json != demo().json
    scripted = demo("watch=random")
    assert scripted.json == demo().json
    assert "scripted" in scripted.err


def test_simulate_counts_the_games_that_demo_plays(vault):
    games = [tocsin("demo", vault, "--json", "--seed", seed).json for seed in (7, 8, 9)]
    run = tocsin("simulate", vault, "--json", "--seed", 7, "--games", 3, "--jobs", 1)
    assert run.json["wins"] == {side: sum(game["winner"] == side for game in games) for side in ("thieves", "watch")}
    assert run.json["alarms"] == sum(game["alarm_round"] is not None for game in games)
    assert run.json["mean_rounds"] == pytest.approx(sum(game["rounds"] for game in games) / 3)
    assert "3 of 3" in run.err


def test_simulate_applies_its_settings_and_prints_a_table(vault):
    changes = "--set", "round_limit=1", "--set", "winner_at_limit=null"
    run = tocsin("simulate", vault, "--games", 2, "--jobs", 1, "--seed", 1, *changes)
    assert ["Drawn", "2", "100%", "34%", "to", "100%"] in [line.split() for line in run.out.splitlines()]


def test_play_opens_the_game_as_asked(vault, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_game", lambda *arguments: opened.extend(arguments))
    assert tocsin("play", vault, "--seed", 3, "--size", "1920x1080", "--fullscreen", "--lang", "fr").code == 0
    display, session = opened
    assert display == Display("fr", (1920, 1080), fullscreen=True)
    assert (session.match.seed, session.seating.players) == (3, {"thieves": Player.HUMAN})


@pytest.mark.parametrize("words", [("map.tmx",), ("map.tmx", "--plain"), ("vault.yaml", "--plain")])
def test_render_draws_a_map_at_its_own_size(vault, monkeypatch, words):
    monkeypatch.chdir(vault.parent)
    assert tocsin("render", *words, "-o", "new/map.png", "--json").json["origin"] == [0, 0]
    assert pygame.image.load("new/map.png").size == (9 * 16, 5 * 16)


def test_render_draws_the_game_screen(vault, tmp_path):
    assert tocsin("render", vault, "-o", tmp_path / "screen.png", "--size", "1280x800", "--seed", 1).code == 0
    assert pygame.image.load(tmp_path / "screen.png").size == (1280, 800)


def test_render_reports_an_output_that_cannot_be_written(vault):
    run = tocsin("render", vault, "--plain", "--json", "-o", vault / "inside-a-file.png")
    assert (run.code, run.out) == (1, "")
    assert "cannot be written" in run.err


@pytest.mark.parametrize("command", ["play", "demo", "simulate", "render -o unwritten.png"])
@pytest.mark.parametrize("name", ["gone.yaml", "gone", "", "sheet.png", "folk.yaml", "x" * 5000], ids=lambda it: it[:9])
def test_a_missing_or_wrong_file_exits_with_1_and_is_named(vault, monkeypatch, command, name):
    monkeypatch.chdir(vault.parent)
    run = tocsin(*command.split(), name)
    assert (run.code, run.out) == (1, "")
    assert run.err.startswith(name)


def test_every_problem_of_a_file_has_its_own_line(tmp_path):
    path = write_scenario(tmp_path, ("at: start", "at: strat"), ("target: idol", "target: idle"))
    assert [line.split(": ")[0] for line in tocsin("demo", path).err.splitlines()] == [
        f"{path}, line 21",
        f"{path}, line 26",
    ]
