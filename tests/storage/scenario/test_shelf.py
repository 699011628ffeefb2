import pytest

from game.storage.problems import FileError
from game.storage.shelf import FEATURED, Shelf, find_scenario, load_shelf
from tests.storage.scenario.workshop import wording, write_scenario
from tests.ui.scenes.menus import write_duel


@pytest.fixture
def own(user_folder):
    """The user's folder, holding the scenario `vault`."""
    folder = user_folder / "scenarios"
    (folder / "parts").mkdir(parents=True)
    path = write_scenario(folder, ("folk.yaml", "parts/folk.yaml"))
    (folder / "folk.yaml").rename(folder / "parts" / "folk.yaml")
    return path.parent


def test_the_bundled_scenarios_load_with_the_featured_one_first():
    scenarios, problems = load_shelf()
    assert (scenarios[0].id, problems) == (FEATURED, [])


def test_a_broken_file_or_a_taken_id_hides_no_other_scenario(own):
    (own / "broken.yaml").write_text("[")
    (own / "._vault.yaml").write_bytes(b"\0\5")
    (own / f"{FEATURED}.yml").write_bytes((own / "vault.yaml").read_bytes())
    scenarios, problems = load_shelf()
    assert scenarios[-1].id == "vault"
    assert [problem.path.name for problem in problems] == ["broken.yaml", f"{FEATURED}.yml"]


def test_a_scenario_is_found_by_its_id_or_its_path(own):
    assert find_scenario("vault").path == find_scenario(str(own / "vault.yaml")).path


def test_a_misspelt_id_gets_the_nearest_one():
    with pytest.raises(FileError) as caught:
        find_scenario("reliquery")
    assert "Did you mean “reliquary”?" in wording(caught.value.problems[0])


def test_a_scenario_is_read_again_only_when_one_of_its_files_has_changed(own):
    first = load_shelf()[0][-1]
    assert load_shelf()[0][-1] is first
    library = own / "parts" / "folk.yaml"
    text = library.read_text()
    library.write_text("[")
    assert {problem.path.name for problem in load_shelf()[1]} >= {"folk.yaml"}
    library.write_text(text)
    scenarios, problems = load_shelf()
    assert (scenarios[-1].id, problems) == ("vault", [])
    assert scenarios[-1] is not first


def test_a_bundled_scenario_is_read_when_it_is_reached_and_the_users_at_once(own, tmp_path, monkeypatch):
    (bundled := tmp_path / "bundled").mkdir()
    monkeypatch.setattr("game.storage.shelf.SCENARIOS", bundled)
    for name in "sound", "whole":
        write_duel(bundled, name)
    (bundled / "torn.yaml").write_text("[")
    (own / "broken.yaml").write_text("[")
    shelf = Shelf()
    assert next(iter(shelf)).id == "sound"
    assert (len(shelf), [problem.path.stem for problem in shelf.problems]) == (4, ["broken"])
    assert [scenario.id for scenario in shelf] == ["sound", "whole", "vault"]
    assert (len(shelf), [problem.path.stem for problem in shelf.problems]) == (3, ["broken", "torn"])
