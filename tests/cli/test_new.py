import json
import re
import shlex
from pathlib import Path

import pytest

from game.paths import MAPS
from game.storage.shelf import scenario_paths
from game.storage.starter import STARTERS
from game.systems.registry import SYSTEMS
from tests.cli.running import tocsin
from tests.storage.tiled.maps import element, load


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_a_starter_that_checks_clean_and_that_bots_finish(system):
    made = tocsin("new", "games/first", "--system", system, "--json").json
    assert (made["system"], Path(made["scenario"])) == (system, Path("games/first/first.yaml"))
    assert f"system: {system}\n" in Path(made["scenario"]).read_text("utf-8")
    assert tocsin("check", made["scenario"], made["map"], "--json").json["ok"]
    assert not SYSTEMS[system].has_rules or tocsin("demo", made["scenario"], "--seed", 1, "--json").json["finished"]


def test_the_folder_holds_every_file_that_its_files_name():
    made = tocsin("new", "vault", "--json").json
    named = [
        path.parent / name
        for path in Path("vault").rglob("*.*")
        if path.suffix != ".png"
        for name in re.findall(r'(?:source="|template="|\$schema=|^map: )([^"\s]+)', path.read_text("utf-8"), re.M)
    ]
    assert {path.suffix for path in named} == {".json", ".tmx", ".tsx", ".tx", ".png"}
    assert [path for path in named if not path.is_file()] == []
    assert Path(made["project"]).is_file()


def test_the_commands_that_it_prints_can_be_pasted():
    lines = tocsin("new", "my vault", "--system", "Hell-Dorado").out.splitlines()
    assert tocsin(*shlex.split(lines[-1].partition("tocsin ")[2])).code == 0


def test_nothing_is_written_if_one_file_is_in_the_way(tmp_path):
    (tmp_path / "vault").mkdir()
    (tmp_path / "vault" / "cellar.tmx").write_text("mine")
    before = contents(tmp_path)
    run = tocsin("new", "vault")
    assert (run.code, contents(tmp_path)) == (1, before)
    assert "cellar.tmx: This file already exists." in run.err


def test_the_present_folder_gives_its_name(tmp_path):
    assert tocsin("new", ".", "--json").json["scenario"] == f"{tmp_path.name}.yaml"


@pytest.mark.parametrize("folder", ["file", "file/inside", "x" * 300], ids=["a file", "under a file", "too long"])
def test_a_folder_that_cannot_be_made_is_refused(tmp_path, folder):
    (tmp_path / "file").touch()
    assert tocsin("new", folder).code == 1


def test_an_unknown_system_gets_the_nearest():
    run = tocsin("new", "vault", "--system", "malya")
    assert (run.code, "malhya" in run.err, Path("vault").exists()) == (2, True, False)


def test_the_starters_are_not_on_the_shelf():
    assert not any(path.is_relative_to(STARTERS) for path in scenario_paths())


@pytest.mark.parametrize("template", sorted((MAPS / "templates").glob("*.tx")), ids=lambda path: path.stem)
def test_a_template_has_a_class_of_the_project_and_only_its_properties(tmp_path, template):
    classes = json.loads((MAPS / "tocsin.tiled-project").read_text("utf-8"))["propertyTypes"]
    members = {kind["name"]: {member["name"] for member in kind.get("members", ())} for kind in classes}
    (thing,) = load(tmp_path, element("objectgroup", element("object", template=template))).objects
    assert thing.kind == template.stem
    assert set(thing.properties) <= members[thing.kind]
