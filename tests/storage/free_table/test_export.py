from collections import Counter
from dataclasses import replace

import pytest

from game.core.fixtures import Door
from game.core.geometry import Facing, Square
from game.match.carrying import member_of
from game.match.free_table import casting, handling
from game.match.free_table.tabletop import RefusedError, by_hand, laid_out
from game.stealth.heist import Heist
from game.storage.free_table.bare import bare_scenario, map_paths
from game.storage.free_table.export import save_as_scenario
from game.storage.scenario import load_scenario
from game.systems.registry import SYSTEMS
from tests.contract.games import SHELF
from tests.match.free_table.positions import bare, face_to_face, moulds


def cast(state):
    """Each figure that stands, without its id. A patrol goes back to its start, where these all are."""
    members = (member_of(state, figure.id) for figure in state.standing())
    return Counter((it.figure.side, it.figure.footprint, it.sheet, it.look.icon, it.traits) for it in members)


@pytest.mark.parametrize("name", ["reliquary", "ash-gate", "museum", "lerna", "crypt", "last-lantern"])
def test_a_scenario_comes_back_as_it_was(name):
    scenario = load_scenario(SHELF[name])
    state, again = scenario.start, load_scenario(save_as_scenario(scenario, laid_out(scenario.start), "Again")).start
    assert cast(again) == cast(state)
    assert len(again.figures) == len(state.figures)
    assert by_hand(again).rules(again) == by_hand(state).rules(state)
    assert [len(it.objectives) for it in again.setup.sides.values()] == [
        len(it.objectives) for it in state.setup.sides.values()
    ]
    if heist := state.find_part(Heist):
        assert list(again.part(Heist).guards.values()) == list(heist.guards.values())


def test_the_file_is_what_a_designer_would_write():
    state, hero, enemy = face_to_face("malhya")
    state = casting.rewrite(state, enemy, replace(member_of(state, enemy.id).sheet, life=9)).state
    state = handling.turn(state, hero, Facing.EAST).state
    state = handling.swing(state, state.fixture("study_door", Door)).state
    path = save_as_scenario(bare("malhya"), state, "A tough guard")
    text = path.read_text(encoding="utf-8")
    assert path.name == "a-tough-guard.yaml"
    assert text.startswith("format: 1\nsystem: malhya\nmap: crossroads.tmx\nlibraries: library/malhya.yaml\n")
    assert "doors: {study_door: open}" in text
    assert "      - {profile: maelle, at: [7, 6], facing: east}\n" in text
    assert "  guard_edited:\n" in text
    assert cast(load_scenario(path).start) == cast(state)


def test_a_group_keeps_the_formation_that_it_was_given():
    group = next(mould for mould in moulds("muthos").values() if mould.count > 2)
    state = casting.add(face_to_face("muthos")[0], group, "blue", Square(3, 6)).state
    state = handling.move(state, state.standing()[-1], Square(1, 7)).state
    assert cast(load_scenario(save_as_scenario(bare("muthos"), state, "Ranks")).start) == cast(state)


def test_no_title_escapes_the_folder_or_replaces_a_scenario(user_folder):
    state = face_to_face("muthos")[0]
    paths = [save_as_scenario(bare("muthos"), state, title) for title in ("../Lerna", "Lerna", "***")]
    assert [path.name for path in paths] == ["lerna-2.yaml", "lerna-3.yaml", "table.yaml"]
    assert set((user_folder / "scenarios").iterdir()) == set(paths)


def test_one_side_alone_makes_no_scenario():
    state, _, enemy = face_to_face("muthos")
    with pytest.raises(RefusedError):
        save_as_scenario(bare("muthos"), casting.remove(state, enemy).state, "Alone")


def test_a_bare_map_opens_whatever_keys_and_prizes_it_names():
    (path,) = (path for path in map_paths() if path.stem == "reliquary")
    assert {"iron_key", "relic"} <= bare_scenario(path, SYSTEMS["nephilim"]).start.setup.items.keys()
