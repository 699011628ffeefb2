import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.match.medals import Medal
from game.storage.records import load_records, record_win
from game.storage.shelf import find_scenario

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(scope="module")
def reliquary():
    return find_scenario("reliquary")


@pytest.fixture
def file(user_folder):
    user_folder.mkdir()
    return user_folder / "records.json"


def test_format_1_is_read(file, reliquary):
    shutil.copy(FIXTURES / "records-1.json", file)
    record = load_records().of(reliquary)
    assert (record.won, record.fewest_rounds) == ({Medal.ALL_LOOT, Medal.UNDER_PAR}, 12)


def test_every_medal_and_the_fewest_rounds_are_kept(reliquary):
    assert record_win(reliquary, frozenset({Medal.UNDER_PAR}), 9) is None
    assert record_win(reliquary, frozenset({Medal.UNSEEN}), 20) is None
    record = load_records().of(reliquary)
    assert (record.won, record.fewest_rounds) == ({Medal.UNSEEN, Medal.UNDER_PAR}, 9)


def test_a_copy_of_a_bundled_scenario_has_a_record_of_its_own(reliquary, tmp_path):
    record_win(replace(reliquary, path=tmp_path / "reliquary.yaml"), frozenset(Medal), 1)
    assert not load_records().of(reliquary).won


def test_unknown_keys_and_medals_survive(file, reliquary):
    file.write_text(json.dumps({"streak": 3, "scenarios": {"reliquary": {"medals": ["blindfold"], "by": "Zoé"}}}))
    record_win(reliquary, frozenset({Medal.UNSEEN}), 5)
    record = {"medals": ["blindfold", "unseen"], "by": "Zoé", "fewest_rounds": 5}
    assert json.loads(file.read_text()) == {"format": 1, "streak": 3, "scenarios": {"reliquary": record}}


@pytest.mark.parametrize("damage", [b"", b'{"form', b"\xff\xfe", b"[]", b"[" * 9999, b'{"scenarios": 3}'], ids=len)
def test_a_damaged_file_is_kept_aside_each_time(file, reliquary, damage):
    for number in 1, 2:
        file.write_bytes(damage)
        assert load_records().of(reliquary).fewest_rounds is None
        assert record_win(reliquary, frozenset(), 7).path == file
        assert file.with_name(f"records.damaged-{number}.json").read_bytes() == damage
        assert load_records().of(reliquary).fewest_rounds == 7


def test_a_newer_format_is_left_untouched(file, reliquary):
    file.write_text(newer := '{"format": 2, "scenarios": []}')
    assert "newer version" in record_win(reliquary, frozenset(), 7).cause.id
    assert [path.read_text() for path in file.parent.iterdir()] == [newer]


def test_a_folder_that_cannot_be_written_gives_a_problem(user_folder, reliquary):
    user_folder.write_text("A file in the folder's place stops even an administrator.")
    assert "cannot be written" in record_win(reliquary, frozenset(), 7).cause.id
    assert not load_records().scenarios
