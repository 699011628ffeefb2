import csv
import io
import re
import sys
from html.parser import HTMLParser

import pytest

from game.cli.commands import simulate
from game.cli.console import Console
from game.cli.progress import progress
from tests.cli.running import tocsin
from tests.storage.scenario.workshop import write_scenario
from tests.support import skirmish

NAME = "<b>[red]{x}%s{{ 7*7 }}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def simulated(path, *words):
    return tocsin("simulate", path, "--seed", 1, "--jobs", 1, *words)


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def test_a_planted_advantage_is_found_and_a_mere_name_is_not(tmp_path):
    path = skirmish.write(tmp_path)
    found = simulated(path, "--games", 40, "--compare", "--set", "profiles.spear.life=12", "--json").json
    (shift, *_), unchanged = found["comparison"]["sides"], found["comparison"]["unchanged"]
    assert (shift["side"], shift["beyond_chance"]) == ("west", True)
    assert shift["gained"] - shift["lost"] == found["wins"]["west"] - unchanged["wins"]["west"] > 0
    told = simulated(path, "--games", 10, "--compare", "--set", "title=Pikes").out
    assert all(words in told for words in ("No difference", "McNemar", "change: 0. Only without: 0", "bots’ play"))


def test_the_csv_has_a_row_for_each_game_of_each_version(tmp_path):
    words = "--games", 3, "--compare", "--set", "round_limit=1", "--csv", tmp_path / "games.csv", "--json"
    found, rows = simulated(write_scenario(tmp_path), *words).json, rows_of(tmp_path / "games.csv")
    assert [(row["version"], row["seed"]) for row in rows] == [(v, s) for v in ("unchanged", "changed") for s in "123"]
    assert sum(row["winner"] == "watch" for row in rows[3:]) == found["wins"]["watch"]
    assert sum(bool(row["alarm_cause"]) for row in rows[:3]) == found["comparison"]["unchanged"]["alarms"]


def test_names_stay_text_in_the_terminal_the_page_and_the_csv(tmp_path):
    edits = ("title: Spears", f"title: '{NAME}'"), ("name: Spear", f"name: '{NAME}'"), ("west:", "'=1+1':")
    path = skirmish.write(tmp_path, *edits, ("east:", "'@a;-b':"), ("id: ours", "id: 'x;=2'"))
    files = "--report", tmp_path / "report.html", "--csv", tmp_path / "games.csv"
    run = simulated(path, "--games", 8, "--compare", "--set", f"summary={NAME}", *files)
    page, rows = Page(tmp_path / "report.html"), rows_of(tmp_path / "games.csv")
    assert run.out.count(NAME) == 3
    assert page.text.count(NAME) == 5
    assert "b" not in page.tags
    assert {row["winner"] for row in rows} == {"'=1+1", "'@a;'-b"}
    assert "dealt:x;'=2" in rows[0]


def test_the_page_is_in_the_language_asked_and_needs_no_other_file(tmp_path):
    path = write_scenario(tmp_path, ("at: start", "at: [6, 1]"))
    assert simulated(path, "--games", 4, "--report", tmp_path / "report.html", "--lang", "fr").code == 0
    page = Page(tmp_path / "report.html")
    assert all(words in page.text for words in ("Le Caveau", "robots", "Colonne 6, ligne 1"))
    assert {link[:5] for link in page.links} == {"data:", "#map-"}
    assert set(re.findall(r"url\((.{5})", page.text)) == {"data:", "#hatc"}
    assert not page.tags & {"script", "link"}


@pytest.mark.parametrize("finished", [0, 2])
def test_ctrl_c_reports_the_games_that_were_finished(tmp_path, monkeypatch, finished):
    def cut_short(starts, bots, seeds, jobs, play=simulate.play_versions):
        yield from play(starts, bots, seeds[:finished], jobs)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulate, "play_versions", cut_short)
    run = simulated(skirmish.write(tmp_path), "--json")
    found = run._replace(code=0).json
    assert (run.code, found["games"], found["interrupted"]) == (130, finished, True)
    assert "was stopped" in run.err


@pytest.mark.parametrize("place", ["", "map.tmx/games.csv"])
def test_an_output_that_cannot_be_written_is_refused_before_any_game(tmp_path, place):
    run = simulated(skirmish.write(tmp_path), "--csv", tmp_path / place)
    assert (run.code, run.out, len(run.err.splitlines())) == (1, "", 1)


@pytest.mark.parametrize("words", ["--compare", "--report notes.yaml"])
def test_wrong_usage(tmp_path, words):
    assert simulated(skirmish.write(tmp_path), *words.split()).code == 2


def test_a_terminal_gets_a_bar_in_place_of_lines(monkeypatch):
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})()
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    with progress(4, Console("en")) as show:
        show(3)
    assert "3/4" in terminal.getvalue()
    assert "3 of 4" not in terminal.getvalue()
